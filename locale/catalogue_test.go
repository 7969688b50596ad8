package locale_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

func TestLoadNamesTheFault(t *testing.T) {
	for want, text := range map[string]string{
		"empty or cut short":                        `{"language": "fr", "messages": {`,
		"line 2: invalid character":                 "{\"language\": \"fr\",\r\n}",
		"line 2: a JSON number does not belong":     "{\"language\": \"fr\",\n\"messages\": {\"a\": 1}}",
		`unknown field "mesages"`:                   `{"language": "fr", "mesages": {}}`,
		"there is more after":                       `{"language": "fr"} {}`,
		`the language is ""`:                        `{"messages": {}}`,
		"line 1: the byte 0xe7 is not UTF-8":        "{\"language\": \"fr\", \"name\": \"Fran\xe7ais\"}",
		`"a": a { has no }`:                         `{"language": "fr", "messages": {"a": "{seat"}}`,
		`"a" of "ludo": a { } has no name`:          `{"language": "fr", "games": {"ludo": {"a": "{}"}}}`,
		`"a": "colour" is not a format`:             `{"language": "fr", "messages": {"a": "{seat:colour}"}}`,
		`"a": it has a control character`:           `{"language": "fr", "messages": {"a": "\u001b[2J"}}`,
		`"a": its isolates do not pair`:             `{"language": "ar", "messages": {"a": "\u2067{seat}"}}`,
		`"b": its isolates do not pair`:             `{"language": "ar", "messages": {"b": "\u2069\u2067"}}`,
		`"b": it has a control character`:           `{"language": "ar", "messages": {"b": "\u202e"}}`,
		"the catalogue has more than 4194304 bytes": strings.Repeat(" ", 5<<20),
	} {
		_, err := locale.Load(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
}

func TestARefusedFolderAddsNothing(t *testing.T) {
	err := locale.RegisterFS(fstest.MapFS{"a.json": {Data: []byte(`{"language": "nl"}`)}, "b/c.JSON": {Data: []byte(`{`)}})
	require.ErrorContains(t, err, "b/c.JSON: ")
	assert.NotContains(t, locale.Languages(), locale.Language("nl"))
}

func TestARegionAddsToItsLanguage(t *testing.T) {
	require.NoError(t, locale.Register(locale.Catalogue{Language: "de_CH", Messages: locale.Messages{
		"word.token": "Töggeli", "test.left": "noch {n} {{{@Token}}", "test.left.1": "noch eines", "test.left.none": "keines",
	}}))
	p := locale.Printer{Language: locale.Match("de-ch")}
	assert.Equal(t, "Töggeli 1 von Rot ist im Ziel", p.Event(variant.Event{Kind: variant.CameHome}))
	assert.Equal(t, "noch 2 {Töggeli}", p.Text("test.left", variant.ArgsOf("n", "2")))
	assert.Equal(t, "noch eines", p.Text("test.left", variant.ArgsOf("n", "1")))
	assert.Equal(t, "keines", p.Text("test.left", variant.ArgsOf("n", "1", "case", "none")))
	assert.Equal(t, "test.absent", p.Text("test.absent", ""))
}

func TestWordsThatReferToThemselvesEnd(t *testing.T) {
	require.NoError(t, locale.Register(locale.Catalogue{Language: "loop", Messages: locale.Messages{
		"word.token": strings.Repeat("{@token}", 200), "list.and": strings.Repeat("{first:and}", 150), "seat.red": "{@token}",
	}}))
	p := locale.Printer{Language: "loop"}
	text := p.Event(variant.Event{Kind: variant.CameHome}) + p.Text("option.no-game", variant.ArgsOf("known", strings.Repeat("a,", 999)))
	assert.Less(t, len(text)+len(p.Messages("word.")["word.token"]), 4<<20)
}

func FuzzLoad(f *testing.F) {
	f.Add(`{"language": "fuzz", "messages": {"event.won": "{seat:seat} {@Token} {{", "word.token": "{@token}"}, "games": {"ludo": {}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		c, err := locale.Load(strings.NewReader(text))
		if err != nil {
			return
		}
		c.Language = "fuzz"
		require.NoError(t, locale.Register(c))
		assert.NotContains(t, locale.Printer{Language: "fuzz"}.Event(variant.Event{Kind: variant.Won}), "\x1b")
	})
}

func TestVersion1Opens(t *testing.T) {
	require.NoError(t, locale.RegisterFS(os.DirFS("testdata")))
	p := locale.Printer{Language: locale.Match("Italiano"), Rules: parsed(t, "aeroplane")}
	assert.Equal(t, "vince Rosso", p.Event(variant.Event{Kind: variant.Won}))
	assert.Equal(t, "Hangar: si esce con 5 o 6", p.Error(variant.Because(variant.ErrCannotEnter, "", "case", "faces", "faces", "5,6")))
}

func TestAPrinterForNoGame(t *testing.T) {
	assert.Equal(t, locale.Printer{Language: locale.German}, locale.For(locale.German, nil))
}
