package ai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/selfplay"
	"github.com/homeward-go/homeward/variant"
)

const maxEffort = 1e6

// A Trainer teaches a game to an [Expert], by letting a network play itself. The
// zero Trainer is ready to use. It uses a few cores, and equal Trainers give equal
// weights on any machine.
type Trainer struct {
	// Effort is how long to train, up to a million. Zero means 1, which
	// takes a few minutes of CPU time. A tenth of that often does well.
	Effort float64
	// Seed settles all that is random.
	Seed uint64
	// From holds networks to keep beside the new one. Training starts from
	// the network of the most similar other game: one of these, or else a
	// built-in one.
	From *Weights
	// Afresh starts from random weights instead.
	Afresh bool
	// Report, if set, is called a hundred times at most, on the caller's
	// goroutine, and last when Done is 1.
	Report func(TrainProgress)
}

// TrainProgress says how far a [Trainer] has come.
type TrainProgress struct {
	Done float64 `json:"done"` // from 0 to 1
	// Error is how far the network's chances have lately been from those
	// that it is taught, as the root of the mean square.
	Error float64 `json:"error"`
}

// Train returns weights with a network for a game, which may have any rules. The
// network serves every number of players, and if the game is a preset, the
// house rules that it fits. If ctx ends first, Train returns its error, wrapped.
func (t Trainer) Train(ctx context.Context, r variant.Rules) (*Weights, error) {
	if err := t.check(r); err != nil {
		return nil, err
	}
	known := maps.Clone(builtInWeights().library)
	if !t.From.empty() && t.From.library[neural.General] != nil {
		clear(known) // so that the built-in weights do not depend on themselves
	}
	maps.Copy(known, t.kept())
	start := known.Nearest(r)
	course := selfplay.For(r, t.effort(), start != nil && !t.Afresh)
	rng := course.Random(t.Seed)
	if start = cmp.Or(start, known[neural.General]); t.Afresh {
		start = neural.Random(rng)
	}
	net := start.ForGame(r)
	return t.finish(course, net, course.Run(ctx, net, rng, t.reporter()))
}

// TrainGeneral returns weights with a general network, which plays the races
// that have none of their own. It always starts afresh, and learns from the given
// games, of which one that is listed twice gets twice the work.
func (t Trainer) TrainGeneral(ctx context.Context, games ...variant.Rules) (*Weights, error) {
	if err := t.check(games...); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(games, func(r variant.Rules) bool { return !neural.GeneralFits(r) }); i >= 0 {
		return nil, fmt.Errorf("ai: a general network learns only races to bring every token home by a way without forks, and %q is none", games[i])
	}
	course := selfplay.General(games, t.effort())
	rng := course.Random(t.Seed)
	net := neural.Random(rng)
	return t.finish(course, net, course.Run(ctx, net, rng, t.reporter()))
}

func (t Trainer) check(games ...variant.Rules) error {
	switch {
	case len(games) == 0:
		return errors.New("ai: there is no game to train on")
	case slices.Contains(games, variant.Rules{}):
		return errNoRules
	case !(t.Effort >= 0 && t.Effort <= maxEffort):
		return fmt.Errorf("ai: the effort must be from 0 to a million, not %v", t.Effort)
	}
	return nil
}

func (t Trainer) effort() float64 { return cmp.Or(t.Effort, 1) }

// kept returns a new library with the networks of From.
func (t Trainer) kept() neural.Library {
	if t.From.empty() {
		return neural.Library{}
	}
	return maps.Clone(t.From.library)
}

// reporter sums up a course's rounds for each hundredth of it.
func (t Trainer) reporter() func(done, distance float64) {
	var shown int
	var sum, rounds float64
	return func(done, distance float64) {
		sum, rounds = sum+distance, rounds+1
		if percent := int(done * 100); percent > shown && t.Report != nil {
			t.Report(TrainProgress{Done: done, Error: math.Sqrt(sum / rounds)})
			shown, sum, rounds = percent, 0, 0
		}
	}
}

// finish rounds the weights as a file does, so that saving them changes nothing.
func (t Trainer) finish(course *selfplay.Course, net *neural.Network, err error) (*Weights, error) {
	if err != nil {
		return nil, fmt.Errorf("ai: training stopped: %w", err)
	}
	library := t.kept()
	library[course.Subject] = net
	return LoadWeights(library.Encode())
}
