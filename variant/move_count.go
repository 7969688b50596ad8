package variant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// A Count is a number of steps that one move may spend, and where it came
// from. Its text is "5" for a die, "x4" for an extra die, "b20" for a bonus
// and "-1" for a step back.
type Count uint8

const (
	maxSteps = 63

	dieKind   Count = 0 << 6
	extraKind Count = 1 << 6
	bonusKind Count = 2 << 6
	backKind  Count = 3 << 6
	kindBits  Count = 3 << 6
)

// Die returns the count that a die gives. Steps outside 1 to 63 give the zero
// Count, which is no count.
func Die(steps int) Count { return countOf(dieKind, steps) }

// Extra returns a count that is spent like a die's, though no die shows it. It
// never enters a token.
func Extra(steps int) Count { return countOf(extraKind, steps) }

// Back returns a count that is spent like a die's, and takes a token backwards.
// It never enters a token.
func Back(steps int) Count { return countOf(backKind, steps) }

func countOf(kind Count, steps int) Count {
	if steps < 1 || steps > maxSteps {
		return 0
	}
	return kind | Count(steps)
}

// Steps returns how far the count moves a token, which is negative if it goes back.
func (c Count) Steps() int {
	if c >= backKind {
		return -int(c &^ kindBits)
	}
	return int(c &^ kindBits)
}

// IsDie reports whether a die shows the count.
func (c Count) IsDie() bool { return c != 0 && c.kind() == dieKind }

// IsBonus reports whether a move earned the count.
func (c Count) IsBonus() bool { return c.kind() == bonusKind }

func (c Count) kind() Count { return c & kindBits }

var countPrefixes = [...]string{"", "x", "b", ""}

// String returns the count's text.
func (c Count) String() string { return countPrefixes[c>>6] + strconv.Itoa(c.Steps()) }

// MarshalText returns the count's text.
func (c Count) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the text of one count.
func (c *Count) UnmarshalText(text []byte) error {
	word := words.Clean(string(text[:min(len(text), words.MaxText)]))
	kind, digits := dieKind, word
	for i, prefix := range []string{"x", "b", "-"} {
		if rest, ok := strings.CutPrefix(word, prefix); ok {
			kind, digits = Count(i+1)<<6, rest
		}
	}
	steps, err := strconv.Atoi(digits)
	if err != nil || countOf(kind, steps) == 0 || len(text) > words.MaxText {
		return fmt.Errorf("%s is not a count; write 5 for a die, x4 for an extra die, b20 for a bonus or -1 for a step back", words.Quote(word))
	}
	*c = countOf(kind, steps)
	return nil
}
