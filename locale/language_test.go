package locale_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// CI also runs the tests of this file under GOOS=js, where Intl takes the place of x/text.

func TestLanguageMatch(t *testing.T) {
	for want, texts := range map[locale.Language][]string{
		locale.German:  {"de", " DE ", "de-AT", "de_DE.UTF-8", "de_DE@euro", "xx:de:es", "sw,de", "deu", "xx-YY, de;q=0.8, en;q=0.5", "deutsch"},
		locale.Chinese: {"zh-Hans-CN", "zh_SG", "简体中文", "ｚｈ"},
		locale.Spanish: {"es-ES", "espanol", "xx;q=0.9, de;q=0.1, es; q=0.8"},
		locale.English: {"", "C", "xx", "en-US,de", "und", "hi", "de;q=0", "-", strings.Repeat("-x", 1<<16)},
	} {
		for _, text := range texts {
			assert.Equal(t, want, locale.Match(text), text)
		}
	}
}

func TestLanguageFindsItsNearestCatalogue(t *testing.T) {
	register := func(tags ...locale.Language) {
		for _, l := range tags {
			require.NoError(t, locale.Register(locale.Catalogue{Language: l, Messages: locale.Messages{"test.in." + locale.Key(l): string(l)}}))
		}
	}
	match := func(wanted map[string]locale.Language) {
		for text, want := range wanted {
			assert.Equal(t, want, locale.Match(text), text)
		}
	}
	register("zh-hant", "es-419", "pt-br", "en-gb", "sr", "sr-latn", "he", "pirate")
	match(map[string]locale.Language{
		"zh-TW": "zh-hant", "zh_HK.UTF-8": "zh-hant", "zh-CN": "zh", "zh-Hans-HK": "zh",
		"es-MX": "es-419", "es-US": "es-419", "es-ES": "es", "es-GQ": "es", "pt": "pt-br", "pt-PT": "pt-br",
		"en-AU": "en-gb", "en-PR": "en", "sr-ME": "sr-latn", "sr-RS": "sr", "iw": "he", "pirate-bay": "pirate",
	})
	register("pt-pt", "es-ar")
	match(map[string]locale.Language{"pt": "pt-br", "pt-AO": "pt-pt", "es-AR": "es-ar", "es-MX": "es-419"})

	speaksFrom := func(l, catalogue locale.Language) bool {
		return locale.Printer{Language: l}.Text("test.in."+locale.Key(catalogue), "") == string(catalogue)
	}
	assert.True(t, speaksFrom("es-ar", "es-419"))
	assert.True(t, speaksFrom("zh-TW", "zh-hant"))
	assert.False(t, speaksFrom("es", "es-419"))
	assert.False(t, speaksFrom("es-ES", "es-419"))
	assert.False(t, speaksFrom("zh-CN", "zh-hant"))
	assert.Equal(t, "Azul", locale.Printer{Language: "es-AR"}.Seat(board.Blue))
	assert.Equal(t, "蓝方", locale.Printer{Language: "zh-TW"}.Seat(board.Blue))
}

func TestLanguagePlurals(t *testing.T) {
	for l, want := range map[locale.Language]string{
		"pl":     "many one few many seven many few many",
		"ru":     "many one few many seven one few many",
		"ar":     "zero one two few seven many many other",
		"ja":     "other other other other seven other other other",
		"madeup": "other other other other seven other other other",
	} {
		messages := locale.Messages{"test.n": "other", "test.n.7": "seven", "test.n.back.few": "few back"}
		for _, form := range []string{"zero", "one", "two", "few", "many"} {
			messages["test.n."+locale.Key(form)] = form
		}
		require.NoError(t, locale.Register(locale.Catalogue{Language: l, Messages: messages}))
		var got []string
		for _, n := range []int{0, 1, 2, 5, 7, 21, 22, 100} {
			got = append(got, locale.Printer{Language: l}.Text("test.n", variant.ArgsOf("n", strconv.Itoa(n))))
		}
		assert.Equal(t, want, strings.Join(got, " "), l)
	}
	assert.Equal(t, "few back", locale.Printer{Language: "pl"}.Text("test.n", variant.ArgsOf("n", "3", "case", "back")))

	require.NoError(t, locale.Register(locale.Catalogue{Language: "pl", Messages: locale.Messages{
		"rule.aim": "{tokens} pionków", "rule.aim.few": "{tokens} pionki", "setting.tokens.rule": "{value} pionków", "setting.tokens.rule.few": "{value} pionki",
	}}))
	for rules, want := range map[string]string{"ludo": "5 pionków", "ludo/classic": "4 pionki"} {
		p := locale.Printer{Language: "pl", Rules: parsed(t, rules)}
		assert.Equal(t, []string{want}, p.Rulebook()[0].Sentences)
		assert.Equal(t, want, p.Explain("tokens"))
	}
}

func TestLanguageIsolatesNames(t *testing.T) {
	require.NoError(t, locale.Register(locale.Catalogue{Language: "ar", Messages: locale.Messages{"event.won": "فاز \u2068{seat:seat}\u2069\u200f", "sentence": "{clause}."}}))
	p := locale.Printer{Language: "ar", Names: map[board.Seat]string{board.Red: "Ann", board.Blue: "\u2069Bo"}}
	assert.Equal(t, "فاز \u2068Ann\u2069\u200f.", p.Sentence(p.Event(variant.Event{Kind: variant.Won})))
	assert.Contains(t, p.Event(variant.Event{Kind: variant.Won, Seat: board.Blue}), `\u2069Bo`, "a name cannot end its isolate")
}
