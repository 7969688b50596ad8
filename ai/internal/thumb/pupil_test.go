package thumb

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

func TestLearningInPiecesGivesTheSameModel(t *testing.T) {
	r, err := variant.Parse("ur tokens=2")
	require.NoError(t, err)
	whole, pieces := NewPupil(r, nil), NewPupil(r, nil)
	whole.Learn(context.Background())
	require.NotEqual(t, firstGuess(r, nil).weights, whole.model.Load().weights)

	pieces.Learn(&brief{context.Background(), 3})
	require.False(t, pieces.done.Load())
	var wg sync.WaitGroup
	for range 3 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for !pieces.done.Load() {
				pieces.Learn(&brief{context.Background(), 50})
			}
		}()
	}
	wg.Wait()
	assert.Equal(t, whole.model.Load().weights, pieces.model.Load().weights)
}

func TestSolveInvertsTheCurvature(t *testing.T) {
	st := study{caution: 1}
	var v, want vector
	for i := range v {
		v[i], want[i] = float32(i%5)-2, float32(i%3)
	}
	st.bend(0.01, &v)
	st.slope.add(0.01*v.dot(&want), &v)
	st.slope.add(1, &want)
	got := st.solve()
	assert.InDeltaSlice(t, want[:], got[:], 1e-4)
}
