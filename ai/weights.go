package ai

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/ai/internal/thumb"
	"github.com/homeward-go/homeward/variant"
)

// expertWeights is made by the command train.
//
//go:embed expert.weights
var expertWeights []byte

var builtInWeights = sync.OnceValue(func() *Weights {
	w, err := LoadWeights(expertWeights)
	if err != nil {
		panic("expert.weights: " + err.Error())
	}
	return w
})

// Weights are trained networks, for an [Expert] to play with. They are also an
// [Evaluator], for [Expectimax] or an [Analyst]. A game that none of them fits
// is judged as the zero Expert judges it, and so is every game by nil Weights.
//
// They never change, and are safe for concurrent use. What they work out for a
// game stays in memory as long as its rules do, so load a file only once.
type Weights struct {
	library  neural.Library
	checksum uint32
	// evaluators gives nil for a game that no network fits.
	evaluators func(variant.Rules) search.Evaluator
}

// LoadWeights reads what [Weights.MarshalBinary] or the command train wrote,
// in this or any earlier release.
func LoadWeights(data []byte) (*Weights, error) {
	library, err := neural.Decode(string(data))
	if err != nil {
		return nil, fmt.Errorf("ai: %w", err)
	}
	return &Weights{library, neural.Checksum(data), variant.PerRules(library.Evaluator)}, nil
}

// LoadEvaluator is [LoadWeights] for a caller that needs only an [Evaluator].
func LoadEvaluator(weights []byte) (Evaluator, error) {
	w, err := LoadWeights(weights)
	if err != nil {
		return nil, err
	}
	return w, nil
}

// MarshalBinary returns the weights as a file, of some 25 KB for each network.
func (w *Weights) MarshalBinary() ([]byte, error) {
	if w.empty() {
		return nil, errors.New("ai: there are no weights to save")
	}
	return w.library.Encode(), nil
}

// Evaluate returns the estimate of the network that fits the game best.
func (w *Weights) Evaluate(r variant.Rules, s variant.State) Chances { return evaluate(w, r, s) }

func (w *Weights) empty() bool { return w == nil || w.library == nil }

func (w *Weights) evaluator(ctx context.Context, r variant.Rules) search.Evaluator {
	if !w.empty() {
		if own := w.evaluators(r); own != nil {
			return own
		}
	}
	if builtIn := builtInWeights().evaluators(r); builtIn != nil {
		return builtIn
	}
	return advisedPupils(r).Learn(ctx)
}

// advisedPupils judge the games that no network fits. Much of a race's wisdom
// holds in most of them, so they have the general network's advice.
var advisedPupils = variant.PerRules(func(r variant.Rules) *thumb.Pupil {
	return thumb.NewPupil(r, builtInWeights().library[neural.General].Scorer(r))
})
