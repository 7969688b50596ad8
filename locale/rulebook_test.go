package locale_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func rulebookText(p locale.Printer) string {
	var lines []string
	for _, section := range p.Rulebook() {
		lines = append(lines, section.Title+": "+strings.Join(section.Sentences, " "))
	}
	return strings.Join(lines, "\n")
}

func TestTheRulebookFollowsTheOptions(t *testing.T) {
	for _, c := range []struct{ rules, says, omits string }{
		{"aeroplane", "ends on a ring cell of its own colour jumps", "token"},
		{"aeroplane board=cross", "dotted line", "column cell that it crosses"},
		{"wahoo", "from star to star", "partner"},
		{"wahoo rounds=9", "46 in the centre", "whole route"},
		{"yut", "must stop on the first or second corner", "score"},
		{"ludo/points", "Of equal scores, the one who plays later", "yard"},
		{"ludo/parcheesi safe=off", "No cell is safe.", "safe cell"},
		{"ludo/parcheesi", "are a blockade", "any number"},
		{"ludo/parcheesi", "The third doubles in a row", "third 6"},
		{"ludo/parcheesi again=never", "You roll two dice", "third"},
		{"ludo/parcheesi again=six,doubles", "The third roll in a row", "third doubles"},
		{"ludo/classic enter=1,6", "It takes a 1 or 6", "two dice"},
		{"ludo/quick", "bring 1 of your 4 tokens home", "all 4"},
		{"ludo/classic tokens=1 to-win=1", "bring your token home", "1 of"},
		{"ludo/classic seats=red,green", "Red and Green play.", "partner"},
		{"pachisi teams=on", "first team in which both partners have finished", "Be the first"},
	} {
		text := rulebookText(locale.Printer{Rules: parsed(t, c.rules)})
		assert.Contains(t, text, c.says, c.rules)
		assert.NotContains(t, text, c.omits, c.rules)
	}
	assert.Empty(t, locale.Printer{}.Rulebook())
}

func TestARuleOfYourOwnAddsAndReplacesSentences(t *testing.T) {
	r, err := ludo.New(ludo.Parcheesi, ludo.With(variant.Rule{Sentences: []variant.Sentence{
		{Code: "capture.never", Group: variant.GroupCapturing, Text: "None of your {tokens} tokens ever captures."},
		{Code: "capture-bonus"},
		{Code: "toll", Group: "Tolls", When: "dice=2", Text: "Pay\x1b up."},
		{Code: "solo", When: "dice!=2", Text: "Unsaid."},
	}}))
	require.NoError(t, err)
	text := rulebookText(locale.Printer{Rules: r})
	assert.Contains(t, text, "\nTolls: Pay\\x1b up.\nCapturing: None of your 4 pawns ever captures. The starts")
	assert.NotRegexp(t, "captures them|move of 20|Unsaid", text)
	assert.Contains(t, rulebookText(locale.Printer{Language: locale.German, Rules: r}), "Schlagen: None of your 4 pawns")
}

// A misspelt When would silently never hold.
func TestSentencesDependOnRealOptions(t *testing.T) {
	for _, v := range variant.Variants() {
		r := parsed(t, v.Name())
		for _, s := range r.Sentences() {
			for _, condition := range strings.Fields(s.When) {
				key, list, _ := strings.Cut(strings.Replace(condition, "!", "", 1), "=")
				require.NotEmpty(t, r.Value(key), "%s of %s", s.Code, v.Name())
				for value := range strings.SplitSeq(list, ",") {
					_, err := variant.Parse(v.Name() + " " + key + "=" + value)
					misspelt := err != nil && slices.ContainsFunc([]string{"unknown", "whole number"}, func(word string) bool { return strings.Contains(err.Error(), word) })
					assert.False(t, misspelt, "%s of %s: %v", s.Code, v.Name(), err)
				}
			}
		}
	}
}
