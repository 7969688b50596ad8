package term_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/term"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func TestPlainBoard(t *testing.T) {
	r, err := variant.Parse("ludo/classic players=3")
	require.NoError(t, err)
	s, err := variant.ParseState(r, "red=-,3,3,8 yellow=4,4,4,56 blue=-,-,34,53 turn=red")
	require.NoError(t, err)
	assert.Equal(t, `
                  .  .  .
    [R1 __]       .  y  y*      [__ __]
    [__ __]      R+B y  .       [__ __]
                  .  y  .
                  .  y  .
                  .  y Y:3
.  r* .  . R23 .    Y=1    .  .  .  *  .  .
.  r  r  r  r  r [r]   [b] b  b  B4 b  b  .
.  .  *  .  .  .    [g]    .  .  .  .  b* .
                  .  g  .
                  .  g  .
                  .  g  .       [B1 B2]
                  .  g  *       [__ __]
                  g* g  .
                  .  .  .
R+B  R4 (8), B3 (34)
Y:3  Y1, Y2, Y3 (4)
Y=1  Y4
`, "\n"+term.Board(r, s, false))
}

func TestRuledCellsAndPrintedLines(t *testing.T) {
	for text, want := range map[string]string{
		"chowka": `
     +-------+-------+-------+-------+-------+
     |       |       |       |       |       |
     |   .   |   .   |  R:4  |   .   |   .   |
     |       |       |       |       |       |
     +-------+-------+-------+-------+-------+
`,
		"yut": `
(o)----- o ----- o ----- o ----- o -----(o)      [R1 R2 R3 R4]
 | \                                   / |
`,
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		assert.Contains(t, "\n"+term.Board(r, r.Start(), false), want)
	}
}

func TestEveryTokenShowsOnEveryBoard(t *testing.T) {
	texts := []string{"ludo arms=6", "ludo/classic arms=6", "ludo/maedn arms=6", "ludo tokens=6", "aeroplane tokens=6"}
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			texts = append(texts, preset.Name)
		}
	}
	codes, pair := regexp.MustCompile("\x1b\\[[0-9;]*m"), regexp.MustCompile(`([A-Z])(\d)(\d)`)
	for _, text := range texts {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		for i := range 20 {
			s, _ := r.Playout(r.Start(), uint64(i), 30*i)
			plain, coloured := term.Board(r, s, false), codes.ReplaceAllString(term.Board(r, s, true), "")
			require.NotContains(t, plain, "\x1b")
			require.Equal(t, strings.Fields(plain), strings.Fields(coloured), text)
			named := pair.ReplaceAllString(plain, "$1$2 $1$3")
			for _, seat := range r.Seats() {
				for token := range r.Tokens() {
					name := strings.ToUpper(seat.String()[:1]) + string(rune('1'+token))
					require.Equal(t, 1, strings.Count(named, name), "%s in %s:\n%s", name, text, plain)
				}
			}
			for _, line := range strings.Split(coloured, "\n") {
				require.True(t, len(line) <= 80 || r.Board().Seats() > 4, "%s is too wide", text)
			}
		}
	}
}
