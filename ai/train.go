package ai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/ai/internal/selfplay"
	"github.com/homeward-go/homeward/variant"
)

const (
	maxEffort = 1e6
	// usualWork is the work of an effort of 1.
	usualWork = 1e9
)

// A Trainer teaches a game to an [Expert], by letting a network play itself. The
// zero Trainer is ready to use. It uses one core, and equal Trainers give equal
// weights on any machine.
type Trainer struct {
	// Effort is how long to train, up to a million. Zero means 1, which
	// takes about a minute.
	Effort float64
	// Seed settles all that is random.
	Seed uint64
	// From holds networks to keep beside the new one. Training starts from
	// the game's own network or else the nearest: one of these, or else a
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
// network serves every number of players, and if the game is a preset, it is
// what an Expert adapts to house rules. If ctx ends first, Train returns its error, wrapped.
func (t Trainer) Train(ctx context.Context, r variant.Rules) (*Weights, error) {
	if err := t.check(r); err != nil {
		return nil, err
	}
	start := cmp.Or(t.kept().Own(r), t.kept().Nearest(r), builtInWeights().library.Own(r), builtInWeights().library.Nearest(r))
	if t.Afresh {
		start = t.randomNetwork()
	}
	return t.run(ctx, neural.Key(r), start.ForGame(r), selfplay.EverySeating(r))
}

// TrainGeneral returns weights with a general network, which an [Expert] adapts
// to the games that have none of their own. It learns from the given games, of
// which one that is listed twice gets twice the work.
func (t Trainer) TrainGeneral(ctx context.Context, games ...variant.Rules) (*Weights, error) {
	if err := t.check(games...); err != nil {
		return nil, err
	}
	start := cmp.Or(t.kept()[neural.General], builtInWeights().library[neural.General])
	if t.Afresh {
		start = t.randomNetwork()
	}
	return t.run(ctx, neural.General, start.Clone(), games)
}

func (t Trainer) randomNetwork() *neural.Network {
	return neural.Random(rand.New(rand.NewPCG(t.Seed, 0)))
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

// kept returns a new library with the networks of From.
func (t Trainer) kept() neural.Library {
	if t.From.empty() {
		return neural.Library{}
	}
	return maps.Clone(t.From.library)
}

// run trains a network, and returns it among those of From. It rounds the weights
// as a file does, so that saving them changes nothing.
func (t Trainer) run(ctx context.Context, key string, net *neural.Network, games []variant.Rules) (*Weights, error) {
	training := selfplay.New(net, games, int64(usualWork*cmp.Or(t.Effort, 1)), t.Seed)
	for shown := 0; shown < 100; {
		if err := search.Expired(ctx); err != nil {
			return nil, fmt.Errorf("ai: training stopped: %w", err)
		}
		training.Step()
		if percent := int(training.Done() * 100); percent > shown {
			if shown = percent; t.Report != nil {
				t.Report(TrainProgress{Done: training.Done(), Error: math.Sqrt(training.Error())})
			}
		}
	}
	library := t.kept()
	library[key] = net
	return LoadWeights(library.Encode())
}
