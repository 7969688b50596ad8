package variant_test

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// This file sets games up and plays them, for the tests of Game.

// gameAt starts a game from a position, or from the start if that is empty.
func gameAt(t require.TestingT, rules, position string, opts ...variant.GameOption) *variant.Game {
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	if position != "" {
		s, err := variant.ParseState(r, position)
		require.NoError(t, err)
		opts = append(opts, variant.WithStart(s))
	}
	g, err := variant.NewGame(r, opts...)
	require.NoError(t, err)
	return g
}

// scripted returns dice that give rolls such as "5+3 6+6".
func scripted(t require.TestingT, rolls string) variant.GameOption {
	source, err := dice.ParseSource("script " + rolls)
	require.NoError(t, err)
	return variant.WithDice(source)
}

// perform plays actions such as "roll red1:0-5/5 undo", and returns their events.
func perform(t require.TestingT, g *variant.Game, actions string) (all []variant.Event) {
	for _, word := range strings.Fields(actions) {
		var events []variant.Event
		var err error
		switch word {
		case "roll":
			events, err = g.Roll()
		case "undo":
			err = g.Undo()
		default:
			events, err = g.Move(moveOf(t, word))
		}
		require.NoError(t, err, word)
		all = append(all, events...)
	}
	return all
}

func moveOf(t require.TestingT, text string) variant.Move {
	m, err := variant.ParseMove(text)
	require.NoError(t, err)
	return m
}

// stepAtRandom rolls or plays any move, in a game that is not over.
func stepAtRandom(t require.TestingT, g *variant.Game, random *rand.Rand) (events []variant.Event) {
	var err error
	if moves := g.Moves(); len(moves) > 0 {
		events, err = g.Move(moves[random.IntN(len(moves))])
	} else {
		events, err = g.Roll()
	}
	if err != nil {
		require.NoError(t, err, g.State())
	}
	return events
}

func stepsAtRandom(t require.TestingT, g *variant.Game, random *rand.Rand, most int) {
	for i := 0; i < most && g.State().Phase() != variant.Over; i++ {
		stepAtRandom(t, g, random)
	}
}

// drawGame returns a new seeded game of any rules, and a generator for its choices.
func drawGame(t *rapid.T) (*variant.Game, *rand.Rand) {
	r, seed := proptest.Rules(t), rapid.Uint64().Draw(t, "seed")
	g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(seed)))
	require.NoError(t, err)
	return g, rand.New(rand.NewPCG(seed, uint64(len(r.String()))))
}

// meander does a little of everything that a game allows.
func meander(t require.TestingT, g *variant.Game, random *rand.Rand, steps int) {
	for range steps {
		set, seats := g.Rules().Dice(), g.Rules().Seats()
		// The game may refuse any of these but the last.
		switch n := random.IntN(200); {
		case n < 12:
			_ = g.Undo()
		case n < 18:
			_ = g.UndoTurn()
		case n < 24:
			_, _ = g.Redo()
		case n < 30:
			_, _ = g.RedoTurn()
		case n < 40:
			_, _ = g.RollAs(set.Roll(random.IntN(set.Ways())))
		case n == 40:
			_, _ = g.Resign(seats[random.IntN(len(seats))])
		case n < 45:
			_, _ = g.Apply(variant.Action{Seat: g.State().Turn(), Kind: variant.PassAction, By: variant.Actor(n - 41)})
		case n == 45:
			_, _ = g.EndOnScore(variant.ErrStuck)
		default:
			stepsAtRandom(t, g, random, 1)
		}
	}
}

func recordOf(t require.TestingT, g *variant.Game) string {
	text, err := g.MarshalText()
	require.NoError(t, err)
	return string(text)
}

func actionsOf(g *variant.Game) []variant.Action { return slices.Collect(g.Actions()) }
