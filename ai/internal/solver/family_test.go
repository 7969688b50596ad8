package solver_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/ai/internal/solver"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// The mechanisms of the wider family, each on a board small enough for the oracle.
func TestMechanismsAgreeWithTheOracle(t *testing.T) {
	fork := variant.Rule{Forks: true, Step: func(_ variant.Rules, _ variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
		if p.To() == 0 {
			next = next.With(2)
		}
		return next, nil
	}}
	lap := variant.Rule{Forks: true, Step: func(_ variant.Rules, _ variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
		if p.To() == 3 {
			next = next.With(0)
		}
		return next, nil
	}}
	back := variant.Rule{Counts: func(_ variant.Rules, s variant.State, roll dice.Roll, counts variant.Counts) variant.Counts {
		if roll.Face(0) == 1 && !s.Waiting(s.Turn()) && s.Turn() == board.Red {
			return variant.CountsOf(variant.Back(1))
		}
		return counts
	}}
	join := variant.Rule{Joins: func(variant.Rules, variant.State, variant.Path) bool { return true }}
	keep := stock.Repeats(2)
	ending := func(ranks variant.Ranks) variant.Option {
		return variant.With(variant.Rule{AfterTurn: func(r variant.Rules, s variant.State, seat board.Seat) (c variant.Change) {
			if r.TokensAt(s, seat, 2)&r.TokensOf(seat) != 0 {
				c.Then, c.Ranks = variant.EndGame, ranks
			}
			return c
		}})
	}
	loaded := variant.Rule{Dice: func(_ variant.Rules, s variant.State, set dice.Set) dice.Set {
		if s.Waiting(s.Turn()) {
			set.Weights = dice.WeightsOf(3, 1)
		}
		return set
	}}
	swap := variant.NewOffer("swap", "swap", variant.PickRival, func(r variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
		rival, token := p.Move().Target()
		change := variant.Change{}.Put(r.TokenOf(rival, token), p.From())
		return variant.Plan{Motion: variant.Jump, To: s.Place(rival, token), Change: change}, p.From() == 1
	})
	handOn := afterMove(func(_ variant.State, p variant.Path) variant.Change {
		return when(p.To() == 2, variant.Change{Then: variant.HandTurn, Turn: board.Red})
	})
	for name, opts := range map[string][]variant.Option{
		"changing dice":  {variant.With(loaded)},
		"a swap":         {variant.With(variant.Rule{Offers: []variant.Offer{swap}})},
		"a handed turn":  {variant.With(handOn)},
		"declining":      {variant.Set("decline", "on")},
		"a roll-off":     {variant.Set("roll-off", "on")},
		"rolls at once":  {variant.With(keep), variant.Set("bank", "all"), variant.Set("again", "capture")},
		"forks":          {variant.With(fork)},
		"laps":           {variant.With(lap)},
		"steps back":     {variant.With(back)},
		"joined tokens":  {variant.With(join)},
		"kept counts":    {variant.With(keep), variant.Set("bank", "on")},
		"a shared win":   {ending(variant.Ranks{1, 1})},
		"a win on score": {ending(variant.Ranks{})},
		"leaving home": {variant.Set("parking", "on"), variant.With(onLanding(func(_ variant.State, p variant.Path, l *variant.Landing) {
			if p.From() == 4 && p.To() == 5 {
				l.Next, l.To = variant.Return, 1
			}
		}))},
	} {
		t.Run(name, func(t *testing.T) { agreesWithOracle(t, newTiny(t, opts...)) })
	}
}

func TestAMillionWaysToRoll(t *testing.T) {
	// Red wins at once unless it throws the rare 1, and then yellow does.
	r := newTiny(t, variant.Set("tokens", "1"), variant.Set("weight", "1000000"), variant.Set("finish", "any"))
	p := problem(r)
	var err error
	p.Start, err = variant.ParseState(r, "red=2 yellow=3 turn=red")
	require.NoError(t, err)
	assert.InDelta(t, 1e-6, solveProblem(t, p).Chance(p.Start, board.Yellow), solver.Tolerance)
}

// These are too large for the oracle. Loading checks the chances against the
// rules, and play by them must win as often as they say.
func TestTheModesAndRelatives(t *testing.T) {
	if testing.Short() {
		t.Skip("solves ten games")
	}
	for _, text := range []string{
		"ludo/quick", "ludo/master", "ludo/points rounds=6", "aeroplane flight=optional", "pachisi", "chowka bank=off", "yut", "wahoo", "fia", "parques",
	} {
		t.Run(text, func(t *testing.T) {
			r := parse(t, text+" players=2 tokens=1")
			table, err := solver.Load(bytes.NewReader(saved(t, solve(t, r))))
			require.NoError(t, err)
			const games = 500
			random, wins := rand.New(rand.NewPCG(1, 2)), 0.0
			start, _ := r.Playout(r.Start(), 1, 6)
			for range games {
				s := start
				for s.Phase() != variant.Over {
					if s.Phase() == variant.Rolling {
						s = search.Roll(r, s, random)
						continue
					}
					s = r.Move(s, slices.MaxFunc(r.AppendMoves(nil, s), func(a, b variant.Move) int {
						return int(math.Copysign(1, table.Chance(r.Move(s, a, nil), s.Turn())-table.Chance(r.Move(s, b, nil), s.Turn())))
					}), nil)
				}
				if s.Won(board.Red) {
					wins++
				}
			}
			assert.InDelta(t, table.Chance(start, board.Red), wins/games, 3*math.Sqrt(0.25/games))
			assert.InDelta(t, 1, table.Chance(start, board.Red)+table.Chance(start, board.Blue), 1e-9)
		})
	}
}
