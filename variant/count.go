package variant

import (
	"fmt"
	"math/bits"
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

	badCount = backKind // what too many steps give
)

// Die returns the count that a die gives, of up to 63 steps. No steps give the
// zero Count, which is no count.
func Die(steps int) Count { return countOf(dieKind, steps) }

// Extra returns a count that is spent like a die's, though no die shows it. It
// never enters a token.
func Extra(steps int) Count { return countOf(extraKind, steps) }

// Back returns a count that is spent like a die's, and takes a token backwards.
// It never enters a token.
func Back(steps int) Count { return countOf(backKind, steps) }

func countOf(kind Count, steps int) Count {
	switch {
	case steps < 1:
		return 0
	case steps > maxSteps:
		return badCount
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
	if err != nil || steps < 1 || steps > maxSteps || len(text) > words.MaxText {
		return fmt.Errorf("%s is not a count; write 5 for a die, x4 for an extra die, b20 for a bonus or -1 for a step back", words.Quote(word))
	}
	*c = countOf(kind, steps)
	return nil
}

// Counts is a sorted list of up to four counts, as a comparable value. Its text
// joins them with "+". The zero Counts is empty.
type Counts struct {
	bytes uint32
}

const maxCounts = 4

// tooManyCounts is what a list becomes that cannot hold a count, so that the
// engine can say that it is lost.
var tooManyCounts = Counts{1<<32 - 1}

// CountsOf returns a list of the given counts.
func CountsOf(counts ...Count) Counts {
	var list Counts
	for _, c := range counts {
		list = list.With(c)
	}
	return list
}

// Len returns the number of counts.
func (l Counts) Len() int { return (bits.Len32(l.bytes) + 7) / 8 }

// At returns count i, or the zero Count if there is none.
func (l Counts) At(i int) Count {
	if uint(i) >= maxCounts {
		return 0
	}
	return Count(l.bytes >> (8 * uint(i) & 31))
}

// With returns the list with one more count. A fifth, or one of more than 63
// steps, spoils the list: a roll that gives it loses its counts, and says why.
func (l Counts) With(c Count) Counts {
	switch {
	case c == badCount || c != 0 && l.bytes>>24 != 0:
		return tooManyCounts
	case c&^kindBits == 0:
		return l
	}
	shift := uint(0)
	for rest := l.bytes; rest != 0 && Count(rest) < c; rest >>= 8 {
		shift += 8
	}
	low := l.bytes & (1<<shift - 1)
	return Counts{low | uint32(c)<<shift | (l.bytes-low)<<8}
}

// without removes one count equal to c, if there is one.
func (l Counts) without(c Count) Counts {
	for shift := uint(0); shift < 32; shift += 8 {
		if Count(l.bytes>>shift) == c {
			return Counts{l.bytes&(1<<shift-1) | l.bytes>>8>>shift<<shift}
		}
	}
	return l
}

func (l Counts) has(c Count) bool { return c != 0 && l.without(c) != l }

// hasDice reports whether any count is not a bonus. Bonuses sort after dice,
// and before counts that go back.
func (l Counts) hasDice() bool {
	return l.bytes != 0 && !Count(l.bytes).IsBonus() || l.goesBack()
}

// goesBack reports whether any count does.
func (l Counts) goesBack() bool { return l.bytes&(l.bytes<<1)&0x80808080 != 0 }

// spendable reports whether one move could spend the whole list.
func (l Counts) spendable() bool {
	return l.Len() == 1 || l.Len() == 2 && l.At(1).IsDie() && l.steps() <= maxSteps
}

// steps returns how far a spendable list moves a token.
func (l Counts) steps() int { return Count(l.bytes).Steps() + int(l.bytes>>8) }

// asOne returns a byte that stands for a spendable list: its count, or for two
// dice their sum in the bytes of the counts that go back. A game with both
// cannot tell them apart by it.
func (l Counts) asOne() uint8 {
	if l.bytes > 0xff {
		return uint8(l.bytes) + uint8(l.bytes>>8) | uint8(backKind)
	}
	return uint8(l.bytes)
}

// less returns what is left after a move that spends some of the list.
func (l Counts) less(spent Counts) Counts {
	switch {
	case l.bytes <= 0xff || spent.bytes > 0xff:
		return Counts{}
	case l.bytes <= 0xffff:
		return Counts{uint32(uint8(l.bytes) ^ uint8(l.bytes>>8) ^ uint8(spent.bytes))} // the other of the two
	}
	return l.without(Count(spent.bytes))
}

// String returns the list's text.
func (l Counts) String() string { return l.join("+") }

func (l Counts) join(sep string) string {
	texts := make([]string, l.Len())
	for i := range texts {
		texts[i] = l.At(i).String()
	}
	return strings.Join(texts, sep)
}

// MarshalText returns the list's text.
func (l Counts) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads counts joined by "+" or ",".
func (l *Counts) UnmarshalText(text []byte) error {
	if len(text) > words.MaxText {
		return fmt.Errorf("counts %s are too long", words.Quote(string(text)))
	}
	var list Counts
	texts := strings.FieldsFunc(words.Clean(string(text)), func(r rune) bool { return r == '+' || r == ',' })
	if len(texts) > maxCounts {
		return fmt.Errorf("%s has more than %d counts", words.Quote(string(text)), maxCounts)
	}
	for _, word := range texts {
		var c Count
		if err := c.UnmarshalText([]byte(word)); err != nil {
			return err
		}
		list = list.With(c)
	}
	*l = list
	return nil
}
