package vector_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/bind/internal/python/vector"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// Every move earns another, and a token that overshoots the goal comes back.
var _ = ludo.Register("ludo/endless", "Endless", ludo.Classic, ludo.Finish(ludo.Bounce), ludo.With(variant.Rule{
	AfterMove: func(variant.Rules, variant.State, variant.Path) variant.Change { return variant.Change{Bonus: 2} },
}))

func config(t *testing.T, text string, games int, seats ...string) vector.Config {
	rules, err := variant.Parse(text)
	require.NoError(t, err)
	return vector.Config{Rules: rules, Games: games, Seats: seats, Opponents: []ai.Bot{ai.Heuristic{}}, MaxRolls: 10_000, Strict: true}
}

// A run is a vector and its last batch.
type run struct {
	*vector.Vector
	vector.Batch
	t *testing.T
}

func begin(t *testing.T, c vector.Config, seed uint64) *run {
	v, err := vector.New(c)
	require.NoError(t, err)
	r := &run{v, vector.NewBatch(v.Shape()), t}
	r.reset(&seed)
	return r
}

func (r *run) reset(seed *uint64) {
	require.NoError(r.t, r.Reset(context.Background(), seed, nil))
	require.NoError(r.t, r.Look(&r.Batch))
}

// firsts returns each game's first action that is legal, or illegal.
func (r *run) firsts(legal bool) []int64 {
	actions := make([]int64, r.Shape().Games)
	for i := range actions {
		actions[i] = int64(slices.Index(r.Masks[i*r.Shape().Actions:], legal))
	}
	return actions
}

func (r *run) step(actions ...int64) {
	require.NoError(r.t, r.Step(context.Background(), actions, &r.Batch))
}

func (r *run) states() []variant.State {
	states, err := r.States()
	require.NoError(r.t, err)
	return states
}

func (r *run) ended() bool { return r.Terminated[0] || r.Truncated[0] }

// finish plays the only game to its end by first actions, and counts the steps.
func (r *run) finish() (steps int) {
	for ; !r.ended(); steps++ {
		r.step(r.firsts(true)...)
	}
	return steps
}

func TestAnEpisodeIsTheGameThatPlayPlays(t *testing.T) {
	texts := []string{
		"ludo/classic teams=on", "ludo/classic play-on=on tokens=2", "ludo/classic rounds=1", "ludo/classic rounds=20",
		"ludo players=2 enter=2,4,5,6", // gets stuck
		"ludo/endless tokens=1",
	}
	for _, v := range variant.Variants() {
		texts = append(texts, v.Name())
	}
	for _, text := range texts {
		for _, seat := range []string{"first", "all"} {
			for seed := range uint64(3) {
				t.Run(text+" "+seat, func(t *testing.T) { compareWithPlay(t, begin(t, config(t, text, 1, seat), seed), seed, seat == "all") })
			}
		}
	}
}

// compareWithPlay has ai.Play play with the run's dice, and steps the run at each of the agent's moves.
func compareWithPlay(t *testing.T, r *run, seed uint64, selfPlay bool) {
	seats, encoding := r.Rules().Seats(), ai.NewEncoding(r.Rules())
	agent := ai.BotFunc(func(_ context.Context, turn ai.Turn) (variant.Move, error) {
		require.False(t, r.ended())
		require.Equal(t, make([]float32, len(seats)), r.SeatRewards)
		require.Equal(t, turn.State.Turn(), seats[r.Seats[0]])
		require.True(t, slices.Equal(encoding.AppendObservation(nil, turn.State, turn.State.Mover()), r.Observations))
		require.Equal(t, encoding.AppendMask(nil, turn.State), r.Masks)
		m := turn.Moves[turn.Rand.IntN(len(turn.Moves))]
		r.step(int64(encoding.Action(turn.State, m)))
		return m, nil
	})
	bots := slices.Repeat([]ai.Bot{agent}, len(seats))
	for i := 1; i < len(bots) && !selfPlay; i++ {
		bots[i] = ai.Heuristic{}
	}
	g, err := variant.NewGame(r.Rules(), variant.WithDice(dice.Seeded(seed)))
	require.NoError(t, err)
	chose, last := r.states()[0].Phase() == variant.Moving, ai.Play(context.Background(), g, rand.New(rand.NewPCG(seed, 0)), 10_000, bots...)
	if !chose {
		r.step(0)
	}

	require.Equal(t, g.State(), r.states()[0])
	if r.Truncated[0] {
		require.ErrorIs(t, last, ai.ErrLimit)
	} else {
		require.NoError(t, last)
	}
	assert.NotEqual(t, r.Terminated[0], r.Truncated[0])
	for i, seat := range seats {
		assert.Equal(t, g.State().Won(seat), r.SeatRewards[i] == 1, seat)
	}
	assert.Equal(t, r.SeatRewards[r.Seats[0]], r.Rewards[0])
	assert.Equal(t, append([]bool{true}, make([]bool, len(r.Masks)-1)...), r.Masks)
}

func TestEndlessBonusesAreTruncated(t *testing.T) {
	r := begin(t, config(t, "ludo/endless tokens=1 enter=1,2,3,4,5,6 head-start=on", 1, "all"), 0)
	for seed := uint64(0); !r.Truncated[0]; seed++ {
		require.Less(t, seed, uint64(20), "no game was truncated")
		r.reset(&seed)
		assert.Less(t, r.finish(), 2*variant.MaxMovesInRoll)
	}
}

func TestAnEpisodeWithNoChoiceTakesOneStep(t *testing.T) {
	c := config(t, "ludo/classic", 1, "green")
	c.MaxRolls = 1
	r := begin(t, c, 0)
	assert.False(t, r.ended())
	assert.Equal(t, 1, r.finish())
	assert.Equal(t, []bool{true}, r.Truncated)
	assert.Equal(t, []int64{3}, r.Seats)
	assert.Equal(t, make([]float32, 4), r.SeatRewards)
}

func TestTheStepAfterTheEndIsAReset(t *testing.T) {
	c := config(t, "ludo/classic tokens=1", 1, "random")
	played, skipped := begin(t, c, 5), begin(t, c, 5)
	first := slices.Clone(played.Observations)
	played.finish()
	played.step(-1)
	skipped.reset(nil)
	assert.Equal(t, skipped.Batch, played.Batch)
	assert.NotEqual(t, first, played.Observations)
}

func TestAFailedStepChangesNothing(t *testing.T) {
	c := config(t, "ludo/classic", 3, "first")
	c.Opponents = []ai.Bot{ai.Random{}}
	r, untouched := begin(t, c, 1), begin(t, c, 1)
	stopped, stop := context.WithCancel(context.Background())
	stop()
	for range 20 {
		legal := r.firsts(true)
		for _, bad := range []int64{r.firsts(false)[2], -1, 20} {
			err := r.Step(context.Background(), []int64{legal[0], legal[1], bad}, &r.Batch)
			require.ErrorIs(t, err, vector.ErrIllegal)
			require.ErrorContains(t, err, "game 2: ")
		}
		require.NoError(t, r.Look(&r.Batch))
		require.Equal(t, untouched.Batch, r.Batch)
		r.step(legal...)
		untouched.step(legal...)
	}
	require.ErrorIs(t, r.Step(stopped, r.firsts(true), &r.Batch), context.Canceled)
	assert.Equal(t, untouched.states(), r.states())
}

func TestALenientVectorReplacesAnIllegalAction(t *testing.T) {
	c := config(t, "ludo/classic", 2, "first")
	c.Strict = false
	r := begin(t, c, 1)
	before := r.states()
	r.step(r.firsts(true)[0], r.firsts(false)[1])
	assert.Equal(t, []bool{false, true}, r.Replaced)
	assert.NotEqual(t, before[1], r.states()[1])
	assert.ErrorIs(t, r.Step(context.Background(), []int64{0, 20}, &r.Batch), vector.ErrIllegal)
}

func TestSeats(t *testing.T) {
	for want, names := range map[[4]bool][]string{
		{true}:                     {"first"},
		{false, false, true}:       {" Blue\r\n"},
		{false, true, false, true}: {"green", "yellow"},
		{true, true, true, true}:   {"RANDOM"},
	} {
		var acted [4]bool
		r := begin(t, config(t, "ludo/classic", 20, names...), 1)
		for range 10 {
			for _, seat := range r.Seats {
				acted[seat] = true
			}
			r.step(r.firsts(true)...)
		}
		assert.Equal(t, want, acted, names)
	}
}

func TestOpponentsSitClockwiseFromTheAgent(t *testing.T) {
	c := config(t, "ludo/classic", 200, "random")
	c.Opponents = []ai.Bot{ai.Random{}, ai.Random{}, ai.Heuristic{}}
	r := begin(t, c, 1)
	var wins [4]float32
	for range 300 {
		r.step(r.firsts(true)...)
		for i, seat := range r.Seats {
			for away := range wins {
				wins[away] += r.SeatRewards[4*i+(int(seat)+away)%4]
			}
		}
	}
	assert.Greater(t, wins[3], 2*max(wins[1], wins[2]), wins)
}

func TestCanonicalSortsTheTokens(t *testing.T) {
	c := config(t, "ludo/classic", 1, "all")
	c.Canonical = true
	r := begin(t, c, 1)
	for ; !r.ended(); r.step(r.firsts(true)...) {
		places := r.states()[0].Places(board.Red)
		require.True(t, slices.IsSorted(places[:4]), places)
	}
}

func TestStepAllocatesOnlyForNewEpisodes(t *testing.T) {
	r := begin(t, config(t, "ludo/classic", 1, "all"), 1)
	actions := []int64{0}
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		actions[0] = int64(slices.Index(r.Masks, true))
		assert.NoError(t, r.Step(context.Background(), actions, &r.Batch))
	}))
}

func TestNewNamesTheFault(t *testing.T) {
	for want, spoil := range map[string]func(*vector.Config){
		"one for all: got 2 for 1 games":    func(c *vector.Config) { c.Starts = make([]variant.State, 2) },
		"num_envs must be from 1 to ":       func(c *vector.Config) { c.Games = 1 << 30 },
		"observations, not 0":               func(c *vector.Config) { c.Games = 0 },
		"max_rolls must be at least 1":      func(c *vector.Config) { c.MaxRolls = 0 },
		"seat: the agent needs at least":    func(c *vector.Config) { c.Seats = nil },
		`seat in this game "purple"`:        func(c *vector.Config) { c.Seats = []string{"purple"} },
		`seat in this game "all"`:           func(c *vector.Config) { c.Seats = []string{"red", "all"} },
		"seat: red is given twice":          func(c *vector.Config) { c.Seats = []string{"red", "Red"} },
		"got 2 bots for 3 other seats":      func(c *vector.Config) { c.Opponents = []ai.Bot{ai.Easy, ai.Easy} },
		"opponents: got 0 bots for 3 other": func(c *vector.Config) { c.Opponents = nil },
	} {
		c := config(t, "ludo/classic", 1, "first")
		spoil(&c)
		_, err := vector.New(c)
		assert.ErrorContains(t, err, want)
	}
}
