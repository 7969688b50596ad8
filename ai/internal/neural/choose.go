package neural

import (
	"context"
	"math"
	"strings"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

var activations = sync.Pool{New: func() any { return new(Activations) }}

// A Fit is a network applied to a game. It is safe for concurrent use.
type Fit struct {
	Evaluate search.Evaluator
	// Error is how far its chances are from its own chances one roll later, as
	// the root of the mean square. For the true chances that is 0.
	Error float64
}

// Evaluator applies the network to a game. It is safe for concurrent use.
func (n *Network) Evaluator(r variant.Rules) search.Evaluator {
	model := n.For(GameOf(r))
	return func(s variant.State) search.Chances {
		a := activations.Get().(*Activations)
		defer activations.Put(a)
		return model.Evaluate(a, s)
	}
}

// Fit applies the network to a game, and measures its error in positions of
// random games. That takes about ten milliseconds.
func (n *Network) Fit(r variant.Rules) Fit {
	const work, mostPositions = 150_000, 1000
	start := features.Opening(r)
	fit, race := Fit{Evaluate: n.Evaluator(r)}, search.RaceAt(r, start)
	x := search.Open(context.Background(), r, start, fit.Evaluate)
	defer x.Close()
	x.Exact = true
	var sum float64
	var positions uint64
	for s := start; x.Work() < work && positions < mostPositions; positions++ {
		s, _ = r.Playout(s, positions, 13)
		if _, over := race.Result(s); over || s.Phase() != variant.Rolling {
			s = start
		}
		miss := x.Value(s, 0)[s.Turn()] - x.Value(s, 1)[s.Turn()]
		sum += float64(miss * miss)
	}
	fit.Error = math.Sqrt(sum / float64(positions))
	return fit
}

// Own returns the network that was trained for a game, or nil.
func (l Library) Own(r variant.Rules) *Network {
	if n := l[Key(r)]; n != nil && n.knowsPlaces(r) {
		return n
	}
	return nil
}

// Nearest returns the network to learn a game from: that of its preset, unless
// the house rules change the board, the dice, the tokens or the way to win, and
// otherwise the general one. It is nil if the library has neither.
func (l Library) Nearest(r variant.Rules) *Network {
	name, _, hasMore := strings.Cut(Key(r), " ")
	if n := l[name]; n != nil && hasMore && n.knowsPlaces(r) {
		preset, err := variant.Parse(name)
		if err == nil && preset.Dice() == r.Dice() && preset.Tokens() == r.Tokens() && features.EndingOf(preset) == features.EndingOf(r) {
			return n
		}
	}
	return l[General]
}
