package solve

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/cli/internal/draw"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

var (
	drawSeed  = flag.Uint64("draw.seed", 1, "settles which games BenchmarkDrawnGames draws")
	drawRules = flag.Int("draw.rules", 10, "how many sets of rules it draws")
	drawGames = flag.Int("draw.games", 200, "the games that each bot plays under each")
	drawMiB   = flag.Int64("draw.memory", 400, "the MiB in which a game must be solved")
	drawCache = flag.String("draw.cache", "", "a folder to keep the solutions in")
)

// BenchmarkDrawnGames draws small games that no built-in network was trained on,
// solves each, and reports the points that the bots give up in a game against
// perfect play. It takes the variants in turn, and passes over a game that is too
// large. Run it with -benchtime 1x.
func BenchmarkDrawnGames(b *testing.B) {
	rng, variants := rand.New(rand.NewPCG(*drawSeed, 0)), variant.Variants()
	rng.Shuffle(len(variants), func(i, j int) { variants[i], variants[j] = variants[j], variants[i] })
	var expert, heuristic []float64
	var drawn []variant.Rules
	for turn := 0; len(expert) < *drawRules; turn++ {
		r, ok := drawSmall(rng, variants[turn%len(variants)])
		if !ok || slices.Contains(drawn, r) {
			continue
		}
		drawn = append(drawn, r)
		solution, err := solveOrLoad(b, r)
		if errors.Is(err, ai.ErrTooLarge) {
			fmt.Printf("too large: %v\n", r)
			continue
		}
		require.NoError(b, err)
		measure := func(bot ai.Bot) float64 {
			losses, err := trial{r, solution, bot, *drawSeed}.losses(b.Context(), *drawGames)
			require.NoError(b, err)
			mean, margin := meanWithMargin(losses)
			fmt.Printf("%v %5.2f ± %.2f  ", bot, 100*mean, 100*margin)
			return 100 * mean
		}
		expert, heuristic = append(expert, measure(ai.Expert{})), append(heuristic, measure(ai.Heuristic{}))
		fmt.Println(r)
	}
	var mean, worstShare float64
	for i, loss := range expert {
		mean, worstShare = mean+loss/float64(len(expert)), max(worstShare, loss/max(heuristic[i], 1e-9))
	}
	b.ReportMetric(mean, "mean-points")
	b.ReportMetric(slices.Max(expert), "worst-points")
	b.ReportMetric(worstShare, "worst-share-of-heuristic")
}

// mostPositions is the size of a small game.
const mostPositions = 4e6

// drawSmall draws a game for two seats with two to four tokens each, and few
// positions.
func drawSmall(rng *rand.Rand, v *variant.Variant) (variant.Rules, bool) {
	const tries = 200
	for range tries {
		tokens := 2 + rng.IntN(3)
		r, ok := draw.Rules(rng, v, variant.Set("players", "2"), variant.Set("tokens", strconv.Itoa(tokens)))
		if !ok || !draw.HeldOut(r) {
			continue
		}
		if roughPositions(r) <= mostPositions {
			return r, true
		}
	}
	return variant.Rules{}, false
}

// roughPositions multiplies the ways to place the tokens by the states of all
// else that random games show. Kept counts count three times, since there are so
// many ways to spend them.
func roughPositions(r variant.Rules) float64 {
	lineups := 1.0
	for token := range r.Tokens() {
		lineups *= float64(r.Board().Places()+1+token) / float64(token+1)
	}
	if bank := r.Value("bank"); bank == "on" || bank == "all" {
		lineups *= math.Sqrt(3)
	}
	others := map[variant.State]bool{}
	for s, seed := r.Start(), uint64(0); seed < 100_000 && lineups*lineups*float64(len(others))/2 <= mostPositions; seed++ {
		if s, _ = r.Playout(s, seed, 1); s.Phase() != variant.Rolling {
			s = r.Start()
		}
		others[r.Cleared(s)] = true
	}
	return lineups * lineups * float64(len(others)) / 2
}

func solveOrLoad(b *testing.B, r variant.Rules) (*ai.Solution, error) {
	path := filepath.Join(*drawCache, strings.NewReplacer("/", "-", " ", "_").Replace(r.String())+".solution")
	if data, err := os.ReadFile(path); err == nil && *drawCache != "" {
		return ai.LoadSolution(bytes.NewReader(data))
	}
	options := []ai.SolveOption{ai.SolveWithin(*drawMiB << 20)}
	if r.Value("rounds") == "off" { // otherwise the order of the seats matters
		options = append(options, ai.SolveMirrored())
	}
	solution, err := ai.Solve(b.Context(), r, options...)
	if err != nil || *drawCache == "" {
		return solution, err
	}
	var file bytes.Buffer
	require.NoError(b, solution.Save(&file))
	return solution, os.WriteFile(path, file.Bytes(), 0o600)
}
