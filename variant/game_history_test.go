package variant_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

func TestGameUndoesAndRedoes(t *testing.T) {
	type moment struct {
		state variant.State
		rolls int
		last  dice.Roll
	}
	proptest.Check(t, func(t *rapid.T) {
		seeded, random := drawGame(t)
		g, err := variant.NewGame(seeded.Rules(), variant.WithDice(&forgetfulDice{random}))
		require.NoError(t, err)
		now := func() moment { return moment{g.State(), g.Rolls(), g.LastRoll()} }
		// The model is a list of moments, and the index of the present one.
		moments, events, at, rolls := []moment{now()}, [][]variant.Event{nil}, 0, []dice.Roll(nil)
		turnStarts := func(i int) bool {
			return i == 0 || moments[i].state.Turn() != moments[i-1].state.Turn() || moments[i].state.Phase() == variant.Over
		}
		for range 200 {
			switch choice := random.IntN(24); {
			case choice < 4 && at == 0:
				require.ErrorIs(t, errors.Join(g.Undo(), g.UndoTurn()), variant.ErrNoUndo)
			case choice < 3:
				require.NoError(t, g.Undo())
				at--
			case choice < 4:
				require.NoError(t, g.UndoTurn())
				for at--; !turnStarts(at); at-- {
				}
			case choice < 8:
				redo, wholeTurn, want := g.Redo, choice >= 6, []variant.Event(nil)
				if wholeTurn {
					redo = g.RedoTurn
				}
				for at+1 < len(moments) && (want == nil || wholeTurn && !turnStarts(at)) {
					at++
					want = append(want, events[at]...)
				}
				got, err := redo()
				require.True(t, slices.Equal(want, got) && errors.Is(err, variant.ErrNoRedo) == (want == nil))
			case g.State().Phase() != variant.Over:
				events = append(events[:at+1], stepAtRandom(t, g, random))
				moments, at = append(moments[:at+1], now()), at+1
				if g.Rolls() > len(rolls) {
					rolls = append(rolls, g.LastRoll())
				}
				require.True(t, rolls[g.Rolls()-1] == g.LastRoll(), "an undo changed the dice")
			}
			require.True(t, moments[at] == now())
		}
	})
}

func TestActionsAfterSkipsThatMany(t *testing.T) {
	g := gameAt(t, "ludo", "", variant.WithDice(dice.Seeded(1)))
	stepsAtRandom(t, g, rand.New(rand.NewPCG(1, 1)), 200)
	all := actionsOf(g)
	for _, n := range []int{-1, 0, 1, 16, 63, 64, 136, 199, 200, 201} {
		assert.Equal(t, all[min(max(n, 0), 200):], slices.AppendSeq(all[:0:0], g.ActionsAfter(n)), n)
	}
}

// forgetfulDice give another roll each time that they are asked.
type forgetfulDice struct{ random *rand.Rand }

func (d *forgetfulDice) Roll(set dice.Set, _ int) (dice.Roll, error) {
	return set.Roll(d.random.IntN(set.Ways())), nil
}

func TestGameCatchesUpAClientUnlessSomethingWasUndone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		states, lastUndo := map[int]variant.State{0: g.State()}, 0
		for range 40 {
			number, done := g.Number(), len(actionsOf(g))
			if meander(t, g, random, 1); len(actionsOf(g)) < done {
				require.Equal(t, number+1, g.Number())
				lastUndo = g.Number()
			}
			states[g.Number()] = g.State()
		}
		for seen, s := range states {
			missed, err := g.Since(seen)
			if seen < lastUndo {
				require.ErrorIs(t, err, variant.ErrStale)
				continue
			}
			require.NoError(t, err)
			for _, a := range missed {
				require.True(t, a.Number == seen+1 && a.Before == s)
				seen, s = a.Number, a.After
			}
			require.True(t, seen == g.Number() && s == g.State())
		}
	})
}

func TestACopyOfAGameDoesNoHarm(t *testing.T) {
	g := gameAt(t, "ludo/classic", "", variant.WithTag("a", "1"))
	for range 3 {
		_, err := g.RollAs(dice.Of(1))
		require.NoError(t, err)
	}
	c := *g
	_, err := g.RollAs(dice.Of(2))
	require.NoError(t, err)
	_, err = c.Resign(board.Red)
	require.NoError(t, err)
	require.NoError(t, c.Set(variant.WithTag("a", "2")))

	assert.Contains(t, recordOf(t, loadText(t, recordOf(t, g))), "\n4 green roll 2 given\n")
	assert.Contains(t, recordOf(t, loadText(t, recordOf(t, &c))), "\n4 red resign\n")
	assert.Equal(t, [2]string{"1", "2"}, [2]string{g.Tag("a"), c.Tag("a")})
}

func TestACopyAndItsOriginalNeverMeet(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		meander(t, g, random, random.IntN(60))
		saved, before, seed := *g, recordOf(t, g), random.Uint64()
		meander(t, g, rand.New(rand.NewPCG(seed, 0)), 30)
		after := recordOf(t, g)
		require.Equal(t, before, recordOf(t, &saved))

		other := saved
		meander(t, &other, random, 30)
		require.Equal(t, after, recordOf(t, g))

		*g = saved
		meander(t, g, rand.New(rand.NewPCG(seed, 0)), 30)
		require.Equal(t, after, recordOf(t, g))
	})
}
