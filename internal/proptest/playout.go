package proptest

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/variant"
)

// PlayoutIsLegal checks some rolls of a playout: with one roll more, it ends in a
// state that Roll and Move lead to.
func PlayoutIsLegal(t *rapid.T, r variant.Rules, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	_, length := r.Playout(r.Start(), seed, 400)
	for range min(length, 12) {
		rolls := random.IntN(length)
		before, _ := r.Playout(r.Start(), seed, rolls)
		after, _ := r.Playout(r.Start(), seed, rolls+1)
		found, seen := false, map[variant.State]bool{}
		for _, outcome := range r.DiceAt(before).Outcomes() {
			found = found || leadsTo(r, r.Roll(before, outcome.Roll, nil), after, seen)
		}
		if !found {
			t.Fatalf("no roll leads from %v to %v, as roll %d of the playout with seed %d does", before, after, rolls+1, seed)
		}
	}
}

func leadsTo(r variant.Rules, s, end variant.State, seen map[variant.State]bool) bool {
	if s == end || seen[s] {
		return s == end
	}
	seen[s] = true
	for _, m := range r.AppendMoves(nil, s) {
		if leadsTo(r, r.Move(s, m, nil), end, seen) {
			return true
		}
	}
	return false
}
