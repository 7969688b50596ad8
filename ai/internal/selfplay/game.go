package selfplay

import (
	"context"
	"math/rand/v2"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// exploring is the share of rolls that are played at random, so that the
// network also meets what follows from bad moves.
const exploring = 0.12

// maxRolls cuts short a game that a poor network drags out.
const maxRolls = 1000

// A source is one set of rules to learn from.
type source struct {
	rules variant.Rules
	game  *neural.Game
	share int64 // of the work, against other sources
	work  int64 // done so far
}

// A sample is a position between rolls, and the chances to learn for it.
type sample struct {
	game   *neural.Game
	state  variant.State
	target search.Chances
}

// A game is one of the network against itself, in play.
type game struct {
	*source
	model       *neural.Model
	activations neural.Activations
	race        search.Race
	state       variant.State
	work        int64
	// There is one of each for every roll so far.
	samples  []sample
	guesses  []search.Chances
	explored []bool
}

func (g *game) start(src *source, net *neural.Network) {
	g.source, g.model, g.state = src, net.For(src.game), features.Opening(src.rules)
	g.race, g.work = search.RaceAt(src.rules, g.state), 0
	g.samples, g.guesses, g.explored = g.samples[:0], g.guesses[:0], g.explored[:0]
}

func (g *game) over() bool {
	_, over := g.race.Result(g.state)
	return over || len(g.samples) >= maxRolls || g.state.Phase() == variant.Moving
}

// playRoll plays one roll, and returns the work that it took. Its sample's target
// is the mean over all rolls of the best play, and so holds no luck.
func (g *game) playRoll(rng *rand.Rand) (work int64) {
	r, s := g.rules, g.state
	x := search.Open(context.Background(), r, s, func(s variant.State) search.Chances { return g.model.Evaluate(&g.activations, s) })
	defer x.Close()
	x.Exact = true
	g.guesses = append(g.guesses, x.Value(s, 0))
	g.samples = append(g.samples, sample{g.game, s, x.Value(s, 1)})
	s = search.Roll(r, s, rng)
	explores := rng.Float64() < exploring && len(r.AppendMoves(nil, s)) > 1
	if g.explored = append(g.explored, explores); !explores {
		s, _ = x.Best(s, 0)
	}
	g.state = search.PlayRandomly(r, s, rng)
	return int64(x.Work())
}

// finish returns the game's samples. Each target takes in, fading by lambda, how
// far the network was from the targets of the positions that followed.
func (g *game) finish(lambda float64) []sample {
	for i := len(g.samples) - 2; i >= 0; i-- {
		if g.explored[i] {
			continue
		}
		for seat := range g.samples[i].target {
			g.samples[i].target[seat] += float64(lambda * (g.samples[i+1].target[seat] - g.guesses[i+1][seat]))
		}
	}
	return g.samples
}
