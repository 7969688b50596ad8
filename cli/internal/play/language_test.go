package play

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

func TestNoLanguageLacksAMessage(t *testing.T) {
	for _, l := range []locale.Language{locale.English, locale.Chinese, locale.Spanish, locale.German} {
		assert.NoError(t, locale.Check(l))
	}
}

func TestAGameInChineseHasNoEnglishWord(t *testing.T) {
	if testing.Short() {
		t.Skip("plays and reviews every preset")
	}
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			out, errs, status := play(t, "提示\n悔棋\n重做\n１\n悔棋\n重做\n9999\n"+firstChoices, "-rules", p.Name+" players=2", "-bot", "random", "-seed", "1", "-lang", "zh_CN.UTF-8")
			require.Zero(t, status, errs)
			// The opening has rule texts and the bot's name.
			_, afterOpening, found := strings.Cut(out, "是安全格。")
			require.True(t, found)
			assert.Empty(t, regexp.MustCompile(`.*[a-z]{3}.*`).FindString(afterOpening), p.Name)
			assert.Regexp(t, `方获胜\n$`, out)
		}
	}
}

func TestTheLanguageFollowsTheUserAndSwitches(t *testing.T) {
	var out strings.Builder
	c := command.Call{Args: []string{"-rules", "aeroplane players=2", "-seed", "4"}, In: strings.NewReader("Sprache\nsprache Español\nl en\nq\n"), Out: &out}
	assert.NoError(t, run(context.Background(), c, console{preferred: "it:de_AT.UTF-8"}))
	assert.Regexp(t, `(?s)^Flugzeugschach.*Flugzeug.*Hangar.*Rot, wähle.*zh \(简体中文\).*Rojo, elige.*red, choose.*Stopped after`, out.String())

	for want, env := range map[locale.Language]map[string]string{
		locale.German:  {"LANG": "de_DE.UTF-8"},
		locale.Chinese: {"LANG": "de_DE.UTF-8", "LC_ALL": "zh_CN.UTF-8"},
		locale.Spanish: {"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es"},
		locale.English: {"LC_ALL": "C.UTF-8", "LANGUAGE": "de"},
	} {
		assert.Equal(t, want, locale.Match(preferredLanguages(func(name string) string { return env[name] })), env)
	}
}

func TestRefusalsAreInTheLanguage(t *testing.T) {
	_, errs, _ := play(t, "", "-lang", "de", "-rules", "ludo/classic again=doubles tokns=2")
	assert.Equal(t, "-rules: unbekannte Option „tokns“; meintest du „tokens“?\nagain=doubles braucht zwei Würfel, nicht 1", errs)
	_, errs, status := play(t, "", "-lang", "klingon")
	assert.Equal(t, 2, status)
	assert.Contains(t, errs, `no language "klingon"`)
}

func TestAUserAddsALanguage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fr.json")
	require.NoError(t, os.WriteFile(path, []byte("\ufeff{\"language\": \"fr-CA\",\r\n\"messages\": {\"event.won\": \"{seat:seat} gagne\"}}\r\n"), 0o600))
	out, errs, _ := play(t, "", "-words", path, "-rules", quick, "-humans", "none", "-seed", "1")
	assert.Regexp(t, `(?s)Review.*(red|blue) gagne\n$`, out, errs)
}
