package selfplay

import (
	"context"
	"math/rand/v2"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

const (
	// exploring is the share of rolls that are played at random, so that the
	// network also meets what follows from bad moves.
	exploring = 0.03
	// maxRolls cuts short a game that a poor network drags out.
	maxRolls = 1500
)

// A lesson is one game to learn from.
type lesson struct {
	rules variant.Rules
	game  *neural.Game
	share int   // of the work, against other lessons
	work  int64 // done so far
}

// A sample is a position between rolls, and the chances to learn for it.
type sample struct {
	lesson *lesson
	state  variant.State
	target search.Chances
}

// play plays one game with a network in every seat. It returns a sample for
// each roll, and how many positions the network judged.
//
// A target starts as the mean over all rolls of the best play, and so holds no
// luck. Then it takes in, fading by lambda, how far the network was from the
// targets of the positions that followed.
func play(net *neural.Network, l *lesson, lambda float64, rng *rand.Rand) (samples []sample, work int64) {
	r, judge, pass := l.rules, net.Judge(l.game), new(neural.Pass)
	x := search.Open(context.Background(), r, r.Start(), func(s variant.State) search.Chances { return judge.Evaluate(pass, s) })
	defer x.Close()
	race, cup := search.RaceAt(r, r.Start()), search.CupOf(r)
	var guesses []search.Chances
	var strayed []bool
	for s := r.Start(); len(samples) < maxRolls; {
		if _, over := race.Result(s); over {
			break
		}
		guesses = append(guesses, x.Value(s, 0))
		samples = append(samples, sample{l, s, x.Value(s, 1)})
		s = cup.Roll(s, rng)
		stray := rng.Float64() < exploring && len(r.AppendMoves(nil, s)) > 1
		strayed = append(strayed, stray)
		if !stray {
			s, _ = x.Best(s, 0)
		}
		s = search.Stray(r, s, rng)
	}
	for i := len(samples) - 2; i >= 0; i-- {
		if strayed[i] {
			continue
		}
		for seat := range samples[i].target {
			samples[i].target[seat] += float64(lambda * (samples[i+1].target[seat] - guesses[i+1][seat]))
		}
	}
	return samples, int64(x.Judged())
}
