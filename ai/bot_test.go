package ai_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/madeup"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

var (
	thinkers = []ai.Bot{ai.Heuristic{}, ai.Expectimax{}, ai.MCTS{Playouts: 300}, ai.Expert{}}
	quick    = []ai.Bot{ai.Random{}, ai.Easy, ai.Heuristic{}, ai.MCTS{Playouts: 5}, ai.Expert{Depth: 1}}
)

func rulesOf(t testing.TB, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func stateOf(t testing.TB, r variant.Rules, text string) variant.State {
	t.Helper()
	s, err := variant.ParseState(r, text)
	require.NoError(t, err)
	return s
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func turnAt(r variant.Rules, s variant.State) ai.Turn {
	return ai.Turn{Rules: r, State: s, Moves: r.AppendMoves(nil, s), Rand: seeded(1)}
}

// choices returns the first n positions of random games that have more than one move.
func choices(r variant.Rules, seed uint64, n int) (states []variant.State) {
	rng := seeded(seed)
	for s, steps := r.Start(), 0; len(states) < n && steps < 100*n; steps++ {
		switch moves := r.AppendMoves(nil, s); s.Phase() {
		case variant.Over:
			s = r.Start()
		case variant.Rolling:
			s = search.Roll(r, s, rng)
		default:
			if len(moves) > 1 {
				states = append(states, s)
			}
			s = r.Move(s, moves[rng.IntN(len(moves))], nil)
		}
	}
	return states
}

func TestBotsFindPlainMoves(t *testing.T) {
	for _, c := range []struct {
		why, rules, position string
		roll                 dice.Roll
		to                   board.Place
	}{
		{"capture the rival about to win", "ludo/classic players=2 tokens=2", "red=20,5 blue=49,56", dice.Of(3), 23},
		{"fly over the rival's last plane", "aeroplane players=2 tokens=2", "red=14,40 blue=52,56", dice.Of(3), 33},
		{"save the token in danger", "ludo/maedn players=2 tokens=2", "red=37,2 blue=15,13", dice.Of(4), 41},
	} {
		r := rulesOf(t, c.rules)
		s := r.Roll(stateOf(t, r, c.position+" turn=red"), c.roll, nil)
		for _, bot := range thinkers {
			turn := turnAt(r, s)
			require.Len(t, turn.Moves, 2, c.why)
			m, err := bot.Choose(hurried{context.Background()}, turn)
			require.NoError(t, err)
			assert.Equal(t, c.to, m.To(), "%v: %s", bot, c.why)
		}
	}
}

func TestBotsSpareTheirPartner(t *testing.T) {
	// The flight would hit blue, were it not a partner; the other move captures green.
	r := rulesOf(t, "aeroplane teams=on tokens=2")
	s := r.Roll(stateOf(t, r, "red=14,31 yellow=56,56 blue=52,56 green=47,56 turn=red"), dice.Of(3), nil)
	for _, bot := range thinkers {
		m, err := bot.Choose(hurried{context.Background()}, turnAt(r, s))
		require.NoError(t, err)
		assert.Equal(t, board.Place(34), m.To(), bot)
	}
}

// hurried always has a millisecond left. It never ends, but it keeps the bots
// from spending seconds on adapting to each of many games.
type hurried struct{ context.Context }

func (hurried) Deadline() (time.Time, bool) { return time.Now().Add(time.Millisecond), true }

// checkBots has every bot and the analyst judge some positions of a game.
func checkBots(t require.TestingT, r variant.Rules, seed uint64) {
	ctx := hurried{context.Background()}
	states := choices(r, seed, 200)
	for i := len(states) - 1; i >= 0; i -= 50 {
		for _, bot := range quick {
			turn := turnAt(r, states[i])
			m, err := bot.Choose(ctx, turn)
			require.NoError(t, err)
			require.Contains(t, turn.Moves, m)
		}
		chances, err := ai.Analyst{}.Chances(ctx, r, states[i])
		require.NoError(t, err)
		total := 0.0
		for seat, chance := range chances {
			if _, teams := r.Partner(board.Seat(seat)); teams {
				chance /= 2
			}
			require.GreaterOrEqual(t, chance, 0.0)
			total += chance
		}
		require.InDelta(t, 1, total, 1e-9)
	}
}

func TestBotsPlayAnyRules(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		if rapid.Uint64().Draw(t, "skip")*0x9e3779b97f4a7c15>>61 != 1 {
			return // each new game has to be measured; -rapid.checks tries more
		}
		checkBots(t, proptest.Rules(t), rapid.Uint64().Draw(t, "seed"))
	})
}

func TestBotsPlayMadeUpGames(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		if seed := rapid.Uint64().Draw(t, "seed"); seed*0x9e3779b97f4a7c15>>61 == 1 { // as above
			r, about := madeup.Rules(seeded(seed))
			t.Log(about)
			checkBots(t, r, seed)
		}
	})
}

func TestARollOffChangesNoJudgement(t *testing.T) {
	const position = "red=3,20,-,- blue=9,41,-,- turn=blue"
	plain, rollOff := rulesOf(t, "ludo/quick players=2"), rulesOf(t, "ludo/quick players=2 roll-off=on")
	for _, e := range []ai.Evaluator{ai.Heuristic{}, ai.Expert{}} {
		assert.Equal(t, e.Evaluate(plain, stateOf(t, plain, position)), e.Evaluate(rollOff, stateOf(t, rollOff, position)), e)
	}
}

func TestBotsTakeOffers(t *testing.T) {
	for _, c := range []struct {
		offer, rules, position string
		roll                   dice.Roll
	}{
		{"swap", "cardrace players=2 tokens=2", "red=2,- blue=22,64", dice.Of(11)},
		{"split", "cardrace players=2 tokens=2", "red=61,60 blue=62,64", dice.Of(7)},
		{"decline", "ludo/classic players=2 tokens=1 decline=on", "red=34 blue=7", dice.Of(1)},
	} {
		r := rulesOf(t, c.rules)
		s := r.Roll(stateOf(t, r, c.position+" turn=red"), c.roll, nil)
		for _, bot := range thinkers {
			m, err := bot.Choose(hurried{context.Background()}, turnAt(r, s))
			require.NoError(t, err)
			assert.Equal(t, c.offer, m.Offer(), bot)
		}
	}
}

func TestSearchKnowsWhatIsLeftOfTheDeck(t *testing.T) {
	// Only the four 3s are left, and one takes red home.
	r := rulesOf(t, "cardrace players=2 tokens=1")
	s := stateOf(t, r, "red=61 blue=63 turn=red drawn-1=5 drawn-2=4 drawn-4=4 drawn-5=4 drawn-7=4 drawn-8=4 drawn-10=4 drawn-11=4 drawn-12=4 drawn-13=4")
	chances, err := ai.Analyst{Evaluator: ai.Heuristic{}, Depth: 2}.Chances(context.Background(), r, s)
	require.NoError(t, err)
	assert.Equal(t, ai.Chances{board.Red: 1}, chances)
}

func TestBotsPlayCountsThatGoBack(t *testing.T) {
	r, err := ludo.New(ludo.Classic, ludo.With(variant.Rule{
		Counts: func(_ variant.Rules, _ variant.State, roll dice.Roll, counts variant.Counts) variant.Counts {
			if roll.Face(0) == 4 {
				return variant.CountsOf(variant.Back(2))
			}
			return counts
		},
	}))
	require.NoError(t, err)
	checkBots(t, r, 1)
}

func TestBotsRepeat(t *testing.T) {
	r := rulesOf(t, "ludo/parcheesi")
	for _, s := range choices(r, 1, 60)[55:] {
		for _, bot := range quick {
			m, _ := bot.Choose(context.Background(), turnAt(r, s))
			again, _ := bot.Choose(context.Background(), turnAt(r, s))
			require.Equal(t, m, again, bot)
		}
	}
}

func TestBotsSurviveEndlessBonuses(t *testing.T) {
	r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Finish(ludo.Bounce), ludo.With(variant.Rule{
		AfterMove: func(variant.Rules, variant.State, variant.Path) variant.Change { return variant.Change{Bonus: 2} },
	}))
	require.NoError(t, err)
	turn := turnAt(r, r.Roll(stateOf(t, r, "red=1,3,5,55 blue=-,-,-,- turn=red"), dice.Of(2), nil))
	for _, bot := range quick {
		m, err := bot.Choose(hurried{context.Background()}, turn)
		require.NoError(t, err)
		assert.Contains(t, turn.Moves, m)
	}

	// From 55 a 2 bounces back to 55, and earns another 2.
	g, err := variant.NewGame(r, variant.WithStart(stateOf(t, r, "red=56,56,56,55 blue=-,-,-,- turn=red")))
	require.NoError(t, err)
	_, err = g.RollAs(dice.Of(2))
	require.NoError(t, err)
	assert.ErrorIs(t, ai.Play(context.Background(), g, nil, 10, ai.Random{}), ai.ErrLimit)
	assert.Equal(t, 1, g.Rolls())
}

// untimed has a deadline but no timer, as a context on one thread has.
type untimed struct {
	context.Context
	deadline time.Time
}

func (c untimed) Deadline() (time.Time, bool) { return c.deadline, true }

// Each of these would think for hours.
func TestBotsAnswerAtTheDeadline(t *testing.T) {
	r := rulesOf(t, "ludo")
	s := choices(r, 1, 40)[39]
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	for _, bot := range []ai.Bot{
		ai.Expectimax{Depth: 16}, ai.Expert{Depth: 16}, ai.MCTS{Playouts: 10_000_000},
		ai.Expectimax{Evaluator: ai.Rollout{Playouts: 10_000_000}},
	} {
		for _, ctx := range []context.Context{cancelled, untimed{context.Background(), time.Now().Add(20 * time.Millisecond)}} {
			turn := turnAt(r, s)
			m, err := bot.Choose(ctx, turn)
			require.NoError(t, err)
			assert.Contains(t, turn.Moves, m)
		}
	}
}

func TestSearchKeepsTheLastFinishedDepth(t *testing.T) {
	r := rulesOf(t, "ludo/classic")
	for _, s := range choices(r, 2, 60)[40:] {
		turn := turnAt(r, s)
		ctx, cancel := context.WithCancel(context.Background())
		calls := 0
		m, err := ai.Expectimax{Depth: 3, Evaluator: ai.EvaluatorFunc(func(r variant.Rules, s variant.State) ai.Chances {
			if calls++; calls > len(turn.Moves)+1 {
				cancel()
			}
			return ai.Heuristic{}.Evaluate(r, s)
		})}.Choose(ctx, turn)
		cancel()
		require.NoError(t, err)
		shallow, _ := ai.Heuristic{}.Choose(context.Background(), turn)
		assert.Equal(t, shallow, m)
	}
}

func TestBotsRefuseBadTurns(t *testing.T) {
	r := rulesOf(t, "aeroplane")
	turn := turnAt(r, choices(r, 1, 1)[0])
	for _, bot := range append(thinkers, quick...) {
		for _, bad := range []ai.Turn{{}, {Rules: r, State: r.Start()}} {
			_, err := bot.Choose(context.Background(), bad)
			assert.Error(t, err, bot)
		}
		_, err := bot.Choose(context.Background(), ai.Turn{Rules: r, State: turn.State, Moves: turn.Moves})
		assert.NoError(t, err, "%v with no Rand", bot)
	}
	for _, bot := range []ai.Bot{ai.Expectimax{Depth: -1}, ai.Expert{Depth: 17}, ai.MCTS{Playouts: -1}, ai.Level("silly")} {
		_, err := bot.Choose(context.Background(), turn)
		assert.Error(t, err, bot)
	}
}

func TestBotsAreSafeToShare(t *testing.T) {
	r := rulesOf(t, "aeroplane/cross players=3")
	s := choices(r, 1, 20)[19]
	for _, bot := range thinkers {
		var moves [4]variant.Move
		var wg sync.WaitGroup
		for i := range moves {
			wg.Add(1)
			go func() {
				defer wg.Done()
				moves[i], _ = bot.Choose(context.Background(), turnAt(r, s))
			}()
		}
		wg.Wait()
		want, _ := bot.Choose(context.Background(), turnAt(r, s))
		assert.Equal(t, [4]variant.Move{want, want, want, want}, moves, bot)
	}
}
