package host_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func newGame(t *testing.T, rules, position string) *variant.Game {
	t.Helper()
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	start := r.Start()
	if position != "" {
		start, err = variant.ParseState(r, position)
		require.NoError(t, err)
	}
	g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(1)), variant.WithStart(start))
	require.NoError(t, err)
	return g
}

func stepOn(t *testing.T, l *host.Local) (actions []variant.Action) {
	t.Helper()
	for !l.Waiting() && l.Game.State().Phase() != variant.Over {
		a, err := l.Step(ctx)
		require.NoError(t, err)
		actions = append(actions, a)
	}
	return actions
}

func TestUndoAndRedoGoFromChoiceToChoice(t *testing.T) {
	for _, autoRoll := range []bool{false, true} {
		l := &host.Local{
			Game: newGame(t, "ludo players=2 tokens=2", ""), Bots: map[board.Seat]ai.Bot{board.Red: ai.Easy},
			Rand: rand.New(rand.NewPCG(1, 2)), AutoRoll: autoRoll, OnlyMove: true,
		}
		stepOn(t, l)
		assert.False(t, l.CanUndo(), "only the bot and the table have acted")
		require.ErrorIs(t, l.Undo(), variant.ErrNoUndo)

		var stops []string
		for l.Waiting() {
			v := l.Game.View()
			require.Equal(t, board.Blue, v.Turn)
			require.True(t, len(v.Moves) > 1 || len(v.Moves) == 0 && !autoRoll, "it waits at %s", v.Position)
			_, err := l.Step(ctx)
			require.ErrorContains(t, err, "a person has to act")
			_, err = l.Game.Do(next(v))
			require.NoError(t, err)
			stops = append(stops, v.Position)
			for _, a := range stepOn(t, l) {
				require.Equal(t, map[board.Seat]variant.Actor{board.Red: variant.ByBot, board.Blue: variant.ByHost}[a.Seat], a.By)
			}
		}
		require.Greater(t, len(stops), 3)
		stops = append(stops, l.Game.State().String())
		assert.False(t, l.CanRedo())

		for i := len(stops) - 2; i >= 0; i-- {
			require.True(t, l.CanUndo())
			require.NoError(t, l.Undo())
			require.Equal(t, stops[i], l.Game.State().String())
		}
		for _, stop := range stops[1:] {
			require.True(t, l.CanRedo())
			events, err := l.Redo()
			require.NoError(t, err)
			require.NotEmpty(t, events)
			require.Equal(t, stop, l.Game.State().String())
		}
		_, err := l.Redo()
		require.ErrorIs(t, err, variant.ErrNoRedo)
		_, err = l.Step(ctx)
		require.ErrorIs(t, err, variant.ErrOver)
	}
}

func TestALocalGameThatIsStuckEndsOnScore(t *testing.T) {
	l := &host.Local{Game: newGame(t, "ludo players=2 enter=2,4,5,6", "red=0,0,-,-,- blue=0,0,-,-,- turn=red")}
	require.True(t, l.Game.Rules().Stuck(l.Game.State()))
	actions := stepOn(t, l)
	require.Len(t, actions, 1)
	assert.Equal(t, variant.EndAction, actions[0].Kind)
	assert.ErrorIs(t, *actions[0].Reason, variant.ErrStuck)
}

func TestALocalBotThatFailsChangesNothing(t *testing.T) {
	for want, fault := range map[string]error{"disk is full": errDisk, "no move was given": nil} {
		bot := ai.BotFunc(func(context.Context, ai.Turn) (variant.Move, error) { return variant.Move{}, fault })
		l := &host.Local{Game: newGame(t, longGame, "red=1,9,-,- blue=-,-,-,- turn=red"), Bots: map[board.Seat]ai.Bot{board.Red: bot}}
		_, err := l.Step(ctx)
		require.NoError(t, err, "rolling needs no bot")
		_, err = l.Step(ctx)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, 1, l.Game.Number())
	}
}

func TestALocalWithoutAGame(t *testing.T) {
	for _, l := range []*host.Local{{}, {Game: new(variant.Game)}} {
		assert.False(t, l.Waiting() || l.CanUndo() || l.CanRedo())
		_, err := l.Step(ctx)
		assert.ErrorContains(t, err, "no game")
	}
}

func TestALocalRefusesABotInASeatThatIsNotPlaying(t *testing.T) {
	l := &host.Local{Game: newGame(t, longGame, ""), Bots: map[board.Seat]ai.Bot{board.Yellow: ai.Easy}}
	assert.False(t, l.Waiting(), "so that a loop reaches Step")
	_, err := l.Step(ctx)
	assert.ErrorContains(t, err, "yellow is not in play; the seats are red, blue")
}

func TestALocalPlaysTheBotThatASeatNames(t *testing.T) {
	const choice = "red=1,9,-,- blue=-,-,-,- turn=red"
	l := &host.Local{Game: newGame(t, longGame, choice)}
	require.NoError(t, l.Game.Set(variant.WithBot(board.Red, "easy")))
	for _, a := range stepOn(t, l) {
		assert.Equal(t, variant.ByBot, a.By)
	}
	assert.Equal(t, board.Blue, l.Game.State().Turn())

	l = &host.Local{Game: newGame(t, longGame, choice)}
	require.NoError(t, l.Game.Set(variant.WithBot(board.Red, "my own")))
	_, err := l.Step(ctx)
	require.NoError(t, err, "rolling needs no bot")
	_, err = l.Step(ctx)
	require.ErrorContains(t, err, "red's bot")
	l.Bots = map[board.Seat]ai.Bot{board.Red: ai.Random{}}
	assert.NotEmpty(t, stepOn(t, l))
}
