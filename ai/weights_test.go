package ai_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
)

func TestLoadEvaluator(t *testing.T) {
	weights, err := os.ReadFile("expert.weights")
	require.NoError(t, err)
	assert.Less(t, len(weights), 400<<10, "the browser game downloads them")
	loaded, err := ai.LoadEvaluator(weights)
	require.NoError(t, err)
	r := rulesOf(t, "aeroplane")
	s, _ := r.Playout(r.Start(), 1, 100)
	assert.Equal(t, ai.Expert{}.Evaluate(r, s), loaded.Evaluate(r, s))

	_, err = ai.LoadEvaluator(weights[:1000])
	assert.ErrorContains(t, err, "cut short")
}
