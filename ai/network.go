package ai

import (
	_ "embed"
	"fmt"
	"sync"

	"github.com/homeward-go/homeward/internal/chart"
	"github.com/homeward-go/homeward/internal/neural"
	"github.com/homeward-go/homeward/variant"
)

// expertWeights is made by the command cmd/train.
//
//go:embed expert.weights
var expertWeights string

var expertNetworks = sync.OnceValue(func() *networks {
	library, err := neural.Decode(expertWeights)
	if err != nil {
		panic("ai: expert.weights: " + err.Error())
	}
	return &networks{library: library}
})

// LoadEvaluator reads a file of weights that the command cmd/train wrote, and
// returns an evaluator for [Expectimax] or an [Analyst].
func LoadEvaluator(weights []byte) (Evaluator, error) {
	library, err := neural.Decode(string(weights))
	if err != nil {
		return nil, fmt.Errorf("ai: %w", err)
	}
	return &networks{library: library}, nil
}

// networks evaluates each game by the network that suits it best.
type networks struct {
	library neural.Library
	judges  chart.Cache[*neural.Judge]
}

var passes = sync.Pool{New: func() any { return new(neural.Pass) }}

func (n *networks) Evaluate(r variant.Rules, s variant.State) Chances {
	judge := n.judges.Get(r, func(r variant.Rules) *neural.Judge { return n.library.For(r).Judge(neural.NewGame(r)) })
	pass := passes.Get().(*neural.Pass)
	defer passes.Put(pass)
	return judge.Evaluate(pass, s)
}
