package variant_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// After ten rolls without a 6, the next is one.
var (
	drought = variant.Fact{Key: "drought", Max: 10}

	forcedSix = variant.Rule{
		Facts: []variant.Fact{drought},
		AfterRoll: func(_ variant.Rules, s variant.State, roll dice.Roll, _ variant.Counts) variant.Change {
			if roll.Face(0) == 6 {
				return variant.Change{Facts: s.Facts().With(drought, 0)}
			}
			return variant.Change{Facts: s.Facts().With(drought, s.Facts().Get(drought)+1)}
		},
		Dice: func(_ variant.Rules, s variant.State, set dice.Set) dice.Set {
			if s.Facts().Get(drought) == 10 {
				set.Weights = dice.WeightsOf(0, 0, 0, 0, 0, 1)
			}
			return set
		},
	}
)

func TestARollSetsAFactThatChangesTheDice(t *testing.T) {
	r := classicWith(t, forcedSix)
	for seed := range uint64(5) {
		s, err := variant.ParseState(r, "red=- blue=- turn=red drought=10")
		require.NoError(t, err)
		g, err := variant.NewGame(r, variant.WithStart(s), variant.WithDice(dice.Seeded(seed)))
		require.NoError(t, err)
		_, err = g.RollAs(dice.Of(5))
		require.ErrorIs(t, err, variant.ErrBadRoll)
		perform(t, g, "roll")
		assert.Equal(t, "red=- blue=- turn=red counts=6 again=on run=1", g.State().String())
		end, _ := r.Playout(s, seed, 1)
		assert.Equal(t, "red=0 blue=- turn=red run=1", end.String())
	}
}

func TestAOneLetsEveryRivalEnter(t *testing.T) {
	why := variant.NewReason("open-door", "a 1 lets every rival enter")
	r := classicWith(t, variant.Rule{AfterRoll: func(r variant.Rules, s variant.State, roll dice.Roll, _ variant.Counts) (c variant.Change) {
		for seat := range board.Seat(board.MaxSeats) {
			if places := s.Places(seat); roll.Face(0) == 1 && seat != s.Turn() && s.Waiting(seat) {
				c = c.Put(r.TokenOf(seat, slices.Index(places[:], board.Yard)), 0)
			}
		}
		c.Why = why
		return c
	}}, ludo.Players(3))
	assert.Equal(t, `red rolls 1
yellow 1 enters at 0: a 1 lets every rival enter
blue 1 enters at 0: a 1 lets every rival enter
red=4 yellow=0 blue=0 turn=red counts=1 [red1:4-5/1]`, story(t, r, "red=4 yellow=- blue=- turn=red", "1"))
}

func TestARollAtOnceBetweenTwoCounts(t *testing.T) {
	r := classicWith(t, variant.Rule{AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) (c variant.Change) {
		if p.To() == 8 && s.Counts().Len() == 2 {
			c.Then = variant.RollNow
		}
		return c
	}}, ludo.Dice(2), ludo.Again(ludo.OnDoubles))
	assert.Equal(t, `red rolls 3+3
red 1 steps from 5 to 8
red rolls again: the count is kept for later
red rolls 1+2
red=8 blue=- turn=red counts=1,2,3 again=on [red1:8-9/1 red1:8-10/2 red1:8-11/3]`, story(t, r, "red=5 blue=- turn=red", "3+3", "red1:5-8/3", "1+2"))
}

func TestAHookSeesTheRollAndTheRun(t *testing.T) {
	errTired := variant.NewReason("tired", "only the first doubles move")
	r := classicWith(t, variant.Rule{Remember: variant.RememberRoll | variant.RememberRun, Allow: func(_ variant.Rules, s variant.State, _ variant.Path) error {
		if s.Roll().Doubles() && s.Run() > 1 {
			return errTired
		}
		return nil
	}}, ludo.Dice(2), ludo.Again(ludo.OnDoubles), ludo.ThirdRoll(ludo.NoPenalty))
	assert.Contains(t, story(t, r, "red=5 blue=- turn=red run=1", "2+2"), "only the first doubles move")
	assert.Contains(t, story(t, r, "red=5 blue=- turn=red run=1", "2+5"), "counts=2,5 roll=5+2 [red1:5-7/2 red1:5-10/5]")
}

func TestTheOrderOfRulesDoesNotMatter(t *testing.T) {
	truce := variant.Rule{Capture: func(r variant.Rules, _ variant.State, p variant.Path) (take, spare variant.TokenSet) {
		return 0, r.RivalsOf(p.Seat())
	}}
	rules := []variant.Rule{stock.CaptureFirst(50, 0), truce}
	for range 2 {
		r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(1), ludo.CaptureBonus(20), ludo.With(rules[0]), ludo.With(rules[1]))
		require.NoError(t, err)
		assert.Equal(t, "red rolls 2\nred 1 steps from 28 to 30\nit is blue's turn\nred=30 blue=4 turn=blue []", story(t, r, "red=28 blue=4 turn=red", "2", "red1:28-30/2"))
		slices.Reverse(rules)
	}
}

func TestAFifthCountIsLostAloud(t *testing.T) {
	assert.Contains(t, story(t, parsed(t, "pachisi players=2 tokens=1 bank=all"), "red=20 blue=0 turn=red kept=1,10,25", "6"),
		"red cannot play 6: a seat holds at most four counts")
}

func TestTwelveWaysAreTwelveMoves(t *testing.T) {
	r, err := ludo.New(ludo.Classic, ludo.With(variant.Rule{Forks: true, Step: func(r variant.Rules, s variant.State, p variant.Path, _ int, next variant.Places) (variant.Places, error) {
		for place := board.Place(1); p.To() == board.Yard && place <= 50; place++ {
			if r.Finds(s, p, place, variant.Single, variant.Rivals) != 0 {
				next = next.With(place)
			}
		}
		return next, nil
	}}))
	require.NoError(t, err)
	s, err := variant.ParseState(r, "red=-,-,-,- yellow=1,2,3,4 blue=1,2,3,4 green=1,2,3,4 turn=red")
	require.NoError(t, err)
	assert.Len(t, r.AppendMoves(nil, r.Roll(s, dice.Of(6), nil)), 1+12)
	assert.GreaterOrEqual(t, r.Ways(), 13)
}

func TestASlipComesBeforeALaterSteer(t *testing.T) {
	r := classicWith(t, variant.Rule{
		Obstacles: []variant.Obstacle{{Shape: variant.Single, Of: variant.Rivals, Effect: variant.Slips}},
		Steer: func(_ variant.Rules, _ variant.State, p variant.Path) variant.Path {
			if p.From() == 27 && p.To() == 30 {
				return p.Cut(28)
			}
			return p
		},
	})
	assert.Contains(t, story(t, r, "red=27 blue=4 turn=red", "3"), "[red1:27-31/3]")
	assert.Contains(t, story(t, r, "red=27 blue=5 turn=red", "3"), "[red1:27-28/3]")
}

func TestJoinsIsAskedInTheYard(t *testing.T) {
	r := classicWith(t, variant.Rule{Joins: func(_ variant.Rules, _ variant.State, p variant.Path) bool { return p.From() == board.Yard }}, ludo.Tokens(3))
	assert.Contains(t, story(t, r, "", "6", "red1:yard-0/6"), "red=0,0,0 blue=-,-,- turn=red")
}

func TestEveryStartReadsBack(t *testing.T) {
	for _, text := range []string{"yut head-start=on", "ur head-start=on", "chowka", "ludo/maedn head-start=on roll-off=on"} {
		r := parsed(t, text)
		s, err := variant.ParseState(r, r.Start().String())
		require.NoError(t, err, text)
		assert.Equal(t, r.Start(), s)
	}
}

func TestAStoredMemoStillOpens(t *testing.T) {
	const position = "red=3 blue=- turn=red memo=2000000000"
	memo := variant.Fact{Key: "memo", Max: 1<<31 - 1}
	for _, r := range []variant.Rules{parsed(t, "aeroplane players=2 tokens=1"), classicWith(t, variant.Rule{Facts: []variant.Fact{memo}})} {
		s, err := variant.ParseState(r, position)
		require.NoError(t, err)
		assert.Equal(t, position, s.String())
	}
}
