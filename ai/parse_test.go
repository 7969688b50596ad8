package ai_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
)

func TestParseBot(t *testing.T) {
	for text, want := range map[string]ai.Bot{
		"random":                              ai.Random{},
		"heuristic":                           ai.Heuristic{},
		"easy":                                ai.Easy,
		"medium":                              ai.Medium,
		"hard":                                ai.Hard,
		"expectimax":                          ai.Expectimax{},
		"expectimax depth=3 evaluator=expert": ai.Expectimax{Depth: 3, Evaluator: ai.Expert{}},
		"expectimax evaluator=rollout playouts=9": ai.Expectimax{Evaluator: ai.Rollout{Playouts: 9}},
		"mcts playouts=50":                        ai.MCTS{Playouts: 50},
		"expert":                                  ai.Expert{},
		"expert depth=1":                          ai.Expert{Depth: 1},
	} {
		assert.Equal(t, text, fmt.Sprint(want))
		for _, typed := range []string{text, "\ufeff " + strings.ToUpper(strings.ReplaceAll(text, "=", " = ")) + "\r\n"} {
			bot, err := ai.Parse(typed)
			require.NoError(t, err)
			assert.Equal(t, want, bot)
		}
	}
}

func TestParseBotErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "starts with its name",
		"depth=2":                        "starts with its name",
		"exprt":                          `did you mean "expert"?`,
		"expert dept=2":                  `did you mean "depth"?`,
		"expert depth":                   "depth needs a value",
		"expert depth=0":                 "from 1 to 16",
		"expert depth=1 depth=2":         "depth is given twice",
		"mcts playouts=1e99":             `not "1e99"`,
		"random depth=2":                 "no options",
		"expectimax playouts=2":          "needs evaluator=rollout",
		"expectimax depth=x evaluator=y": `not "x"` + "\nunknown evaluator",
		fmt.Sprint(ai.Expectimax{Evaluator: ai.EvaluatorFunc(nil)}): "unknown evaluator",
	} {
		bot, err := ai.Parse(text)
		assert.ErrorContains(t, err, want, text)
		assert.Nil(t, bot)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"easy", "Expert depth = 2", "expectimax depth=1 evaluator=rollout playouts=9", "mcts playouts=-1", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bot, err := ai.Parse(text)
		if err != nil {
			return
		}
		again, err := ai.Parse(fmt.Sprint(bot))
		require.NoError(t, err)
		assert.Equal(t, fmt.Sprint(bot), fmt.Sprint(again))
	})
}
