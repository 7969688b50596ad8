package selfplay

import (
	"context"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai/internal/neural"
	_ "github.com/homeward-go/homeward/examples/ur"
	"github.com/homeward-go/homeward/variant"
)

// brief is a context that ends after it has been asked so many times.
type brief struct {
	context.Context
	asks int
}

func (c *brief) Err() error {
	if c.asks--; c.asks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAdaptingInPiecesGivesTheSameNetwork(t *testing.T) {
	r, err := variant.Parse("ur tokens=1")
	require.NoError(t, err)
	from := neural.Random(rand.New(rand.NewPCG(1, 1)))
	whole := NewAdapter(r, from).Fit(context.Background())
	require.NotEqual(t, from.Evaluator(r)(r.Start()), whole.Evaluate(r.Start()))

	pieces := NewAdapter(r, from)
	pieces.Fit(&brief{context.Background(), 3})
	require.False(t, pieces.done.Load())
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			for !pieces.done.Load() {
				pieces.Fit(&brief{context.Background(), 50})
			}
		})
	}
	wg.Wait()
	assert.Equal(t, whole.Evaluate(r.Start()), pieces.Fit(context.Background()).Evaluate(r.Start()))
}

func TestAdaptingStopsForADeadline(t *testing.T) {
	r, err := variant.Parse("ur")
	require.NoError(t, err)
	a := NewAdapter(r, neural.Random(rand.New(rand.NewPCG(1, 1))))
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	chances := a.Fit(ctx).Evaluate(r.Start())
	assert.False(t, a.done.Load())
	assert.InDelta(t, 1, chances[0]+chances[1], 1e-9)
}
