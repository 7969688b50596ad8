package features

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	// factRolls is how many rolls of random games show whose the facts are.
	factRolls = 20_000
	// longestClock is the most turns that a clock is watched for.
	longestClock = 256 * board.MaxSeats
)

// Facts reads what the rules keep in a state beside the tokens, without knowing
// what it means. What changes while every seat passes is a clock, such as a
// count of rounds. What only one seat's play changes is that seat's own, such as
// whether it has captured.
type Facts struct {
	factBits factBits
	clock    field
	own      [board.MaxSeats]field
	// topScore is the highest score of random games.
	topScore float32
}

// Clock returns how much of the game's time is gone, from 0 to 1.
func (f *Facts) Clock(s *variant.State) float32 { return f.read(f.clock, s) }

// Own returns how far a seat's own facts have come since the start, from 0 to 1.
func (f *Facts) Own(s *variant.State, seat board.Seat) float32 {
	return f.read(f.own[seat], s)
}

func (f *Facts) read(g field, s *variant.State) float32 {
	if g.top == 0 {
		return 0
	}
	return min(float32(g.number(f.factBits.read(s)))/float32(g.top), 1)
}

// HasOwn reports whether any seat has facts of its own.
func (f *Facts) HasOwn() bool { return f.own != [board.MaxSeats]field{} }

// Score returns a seat's score, scaled to about 1 at most.
func (f *Facts) Score(r variant.Rules, s *variant.State, seat board.Seat) float32 {
	return float32(r.Score(*s, seat)) / max(f.topScore, 1)
}

// factBits are the facts of a game, which it reads as one row of bits.
type factBits []variant.Fact

func (l factBits) read(s *variant.State) uint64 {
	var row uint64
	for _, f := range l {
		width := bits.Len(uint(f.Max))
		if f.Max == 0 {
			width = board.MaxSeats
		}
		row = row<<width | uint64(s.Facts().Get(f))
	}
	return row
}

// A field reads some bits as one number, over the highest that it has seen.
type field struct{ mask, top uint64 }

func (g field) number(facts uint64) (n uint64) {
	for rest, bit := g.mask, uint64(1); rest != 0; rest, bit = rest&(rest-1), bit<<1 {
		if facts&rest&-rest != 0 {
			n |= bit
		}
	}
	return n
}

func newField(mask uint64, seen []uint64) field {
	g := field{mask: mask}
	for _, facts := range seen {
		g.top = max(g.top, g.number(facts))
	}
	return g
}

type clock struct {
	field
	runsOut bool
}

func watchClock(r variant.Rules) clock {
	s, l := Opening(r), factBits(factsInPlay(r))
	var mask uint64
	var seen []uint64
	for len(seen) < longestClock && s.Phase() != variant.Over {
		s = r.Pass(s, nil)
		mask |= l.read(&s)
		seen = append(seen, l.read(&s))
	}
	return clock{newField(mask, seen), s.Phase() == variant.Over}
}

// A departure is a token's place, and what it spends.
type departure struct {
	from   board.Place
	counts variant.Counts
}

// watchFacts plays random games to find the facts. It also returns the paths
// that seats took once their own facts had changed, since that may open ways
// that an empty board does not show.
func watchFacts(r variant.Rules) (Facts, map[departure][]variant.Path) {
	start := Opening(r)
	s := start
	f := Facts{factBits: factsInPlay(r), clock: watchClock(r).field}
	paths := map[departure][]variant.Path{}
	var changedBy [board.MaxSeats]uint64
	var seen []uint64
	var moves []variant.Move
	rng := rand.New(rand.NewPCG(1, 1))
	for rolls, steps := 0, 0; rolls < factRolls; steps++ {
		before, seat := f.factBits.read(&s), s.Mover()
		switch moves = r.AppendMoves(moves[:0], s); {
		case s.Phase() == variant.Over || steps > 2*longGame:
			score := r.Score(s, seat)
			f.topScore = max(f.topScore, float32(score), float32(-score))
			s, steps, rolls = start, 0, rolls+1
			continue
		case s.Phase() == variant.Rolling:
			s = search.Roll(r, s, rng)
			rolls++
		default:
			for _, m := range moves {
				d := departure{m.From(), m.Counts()}
				if m.Offer() == "" && before&changedBy[seat] != 0 && !slices.ContainsFunc(paths[d], endsAt(m.To())) {
					paths[d] = append(paths[d], r.Path(s, m))
				}
			}
			s = r.Move(s, moves[rng.IntN(len(moves))], nil)
		}
		if changed := (before ^ f.factBits.read(&s)) &^ f.clock.mask; changed != 0 {
			changedBy[seat] |= changed
			seen = append(seen, f.factBits.read(&s))
		}
	}
	for seat, own := range changedBy {
		for other, theirs := range changedBy {
			if other != seat {
				own &^= theirs
			}
		}
		f.own[seat] = newField(own, seen)
	}
	return f, paths
}

func endsAt(to board.Place) func(variant.Path) bool {
	return func(p variant.Path) bool { return p.To() == to }
}
