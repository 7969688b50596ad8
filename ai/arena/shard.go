package arena

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

const maxShards = 1_000_000

// A Shard is part Index, from 1, of a match cut into Count nearly equal parts.
// Its text is "2/4". The zero Shard is the whole match, and prints as "1/1".
type Shard struct{ Index, Count int }

// String returns the shard's text.
func (s Shard) String() string {
	if s == (Shard{}) {
		return "1/1"
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Count)
}

// MarshalText returns the shard's text.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), s.check() }

// UnmarshalText reads a shard's text.
func (s *Shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	i, _ := strconv.Atoi(strings.TrimSpace(index))
	n, _ := strconv.Atoi(strings.TrimSpace(count))
	if read := (Shard{i, n}); n == 0 || read.check() != nil {
		return badShard(string(text))
	}
	if *s = (Shard{i, n}); n == 1 {
		*s = Shard{}
	}
	return nil
}

func (s Shard) check() error {
	if s != (Shard{}) && (s.Index < 1 || s.Index > s.Count || s.Count > maxShards) {
		return badShard(s.String())
	}
	return nil
}

func badShard(text string) error {
	return fmt.Errorf("a shard is i/n, with i from 1 to n and n at most %d, not %s", maxShards, words.Quote(text))
}

// of returns the shard's games, which may be none.
func (s Shard) of(games int) Span {
	if s == (Shard{}) {
		return Span{1, games}
	}
	cut := func(i int) int { return int(int64(games) * int64(i) / int64(s.Count)) }
	return Span{cut(s.Index-1) + 1, cut(s.Index)}
}

// A Span is the games from First to Last. A match's games are numbered from 1.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

// String returns "7" or "1-250".
func (s Span) String() string {
	if s.First == s.Last {
		return strconv.Itoa(s.First)
	}
	return fmt.Sprintf("%d-%d", s.First, s.Last)
}

func (s Span) len() int { return max(0, s.Last-s.First+1) }

func (s Span) shared(t Span) Span { return Span{max(s.First, t.First), min(s.Last, t.Last)} }

// joined sorts spans that do not overlap, and makes one of those that touch.
func joined(spans []Span) []Span {
	slices.SortFunc(spans, func(a, b Span) int { return cmp.Compare(a.First, b.First) })
	out := spans[:0]
	for _, s := range spans {
		if last := len(out) - 1; last >= 0 && out[last].Last+1 == s.First {
			out[last].Last = s.Last
		} else {
			out = append(out, s)
		}
	}
	return out
}

// gaps returns the games of a match that sorted spans leave out.
func gaps(spans []Span, games int) (missing []Span) {
	next := 1
	for _, s := range append(slices.Clip(spans), Span{games + 1, games}) {
		if s.First > next {
			missing = append(missing, Span{next, s.First - 1})
		}
		next = s.Last + 1
	}
	return missing
}
