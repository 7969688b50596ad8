package neural

import (
	"context"
	"strings"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// auditionWork is how many positions a network judges to show how well it fits.
const auditionWork = 4000

// Evaluator applies the best network to a game. It returns nil if none fits.
func (l Library) Evaluator(r variant.Rules) search.Evaluator {
	if n := l.For(r); n != nil {
		return n.evaluator(r)
	}
	return nil
}

var passes = sync.Pool{New: func() any { return new(Pass) }}

func (n *Network) evaluator(r variant.Rules) search.Evaluator {
	judge := n.Judge(GameOf(r))
	return func(s variant.State) search.Chances {
		pass := passes.Get().(*Pass)
		defer passes.Put(pass)
		return judge.Evaluate(pass, s)
	}
}

// Scorer returns a function that gives the scores behind a network's chances.
func (n *Network) Scorer(r variant.Rules) func(variant.State) chart.Scores {
	judge := n.Judge(GameOf(r))
	return func(s variant.State) chart.Scores {
		pass := passes.Get().(*Pass)
		defer passes.Put(pass)
		return judge.score(pass, s)
	}
}

// For returns the best network for a game, or nil if none fits it.
func (l Library) For(r variant.Rules) *Network {
	if n := l[Subject(r)]; n != nil && n.knowsPlaces(r) {
		return n
	}
	return l.Nearest(r)
}

// Nearest is For among the networks of other games: that of the game's preset,
// and the general one.
func (l Library) Nearest(r variant.Rules) *Network {
	preset, general := l.presetOf(r), l[General]
	if !GeneralFits(r) || general == nil {
		return preset
	}
	if preset != nil && preset.unrest(r) < general.unrest(r) {
		return preset
	}
	return general
}

// GeneralFits reports whether a game is of the kind that a general network learns.
func GeneralFits(r variant.Rules) bool { return !r.Forks() && chart.EndingOf(r).IsRace() }

// presetOf returns the network of the preset that a game adds house rules to,
// unless they change the board, the dice or the way to win.
func (l Library) presetOf(r variant.Rules) *Network {
	name, _, hasMore := strings.Cut(Subject(r), " ")
	n := l[name]
	if n == nil || !hasMore || !n.knowsPlaces(r) {
		return nil
	}
	preset, err := variant.Parse(name)
	if err != nil || preset.Dice() != r.Dice() || chart.EndingOf(preset) != chart.EndingOf(r) {
		return nil
	}
	return n
}

// unrest measures how far a network's chances are from its own chances one roll
// later, in positions of random games. For the true chances it is 0.
func (n *Network) unrest(r variant.Rules) (sum float64) {
	x := search.Open(context.Background(), r, r.Start(), n.evaluator(r))
	defer x.Close()
	race := search.RaceAt(r, r.Start())
	// The work does not depend on the network, so each sees the same positions.
	for s, seed := r.Start(), uint64(0); x.Judged() < auditionWork && seed < auditionWork; seed++ {
		s, _ = r.Playout(s, seed, 7)
		if _, over := race.Result(s); over {
			s = r.Start()
		}
		now, next := x.Value(s, 0), x.Value(s, 1)
		for seat := range now {
			sum += float64((now[seat] - next[seat]) * (now[seat] - next[seat]))
		}
	}
	return sum
}
