package ai

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/selfplay"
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
// [Evaluator], for [Expectimax] or an [Analyst]. For a game that has no network
// of its own they adapt the nearest, as Expert says. A game that none is near is
// judged as the zero Expert judges it, and so is every game by nil Weights.
//
// They never change, and are safe for concurrent use. What they work out for a
// game stays in memory as long as its rules do, so load a file only once.
type Weights struct {
	library  neural.Library
	checksum uint32
	sources  func(variant.Rules) fitSource
}

// LoadWeights reads what [Weights.MarshalBinary] or the command train wrote,
// in this or any earlier release.
func LoadWeights(data []byte) (*Weights, error) {
	library, err := neural.Decode(string(data))
	if err != nil {
		return nil, fmt.Errorf("ai: %w", err)
	}
	sources := variant.PerRules(func(r variant.Rules) fitSource { return sourceFor(library, r) })
	return &Weights{library, neural.Checksum(data), sources}, nil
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

func (w *Weights) fit(ctx context.Context, r variant.Rules) neural.Fit {
	if !w.empty() {
		if source := w.sources(r); source != nil {
			return source(ctx)
		}
	}
	return builtInWeights().sources(r)(ctx)
}

// A fitSource gives the network for one game, which it may have to adapt first.
type fitSource func(context.Context) neural.Fit

// sourceFor returns nil if the library has no network to start from.
func sourceFor(library neural.Library, r variant.Rules) fitSource {
	if own := library.Own(r); own != nil {
		fit := own.Fit(r)
		return func(context.Context) neural.Fit { return fit }
	}
	if nearest := library.Nearest(r); nearest != nil {
		return selfplay.NewAdapter(r, nearest).Fit
	}
	return nil
}
