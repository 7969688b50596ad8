package variant_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

const midGame = "red=3,20 blue=-,9 turn=red"

func TestPassingIsAnActionInEitherPhase(t *testing.T) {
	for _, before := range []string{"", "roll"} {
		g := gameAt(t, "ludo players=2 tokens=2", midGame, scripted(t, "2+2 1+3"))
		perform(t, g, before)
		from, number := g.State(), g.Number()
		events, err := g.Pass()
		require.NoError(t, err)
		assert.Equal(t, "[red passes it is blue's turn]", fmt.Sprint(events))
		assert.Equal(t, "red=3,20 blue=-,9 turn=blue", g.State().String())
		assert.Equal(t, number+1, g.Number())

		perform(t, g, "undo")
		assert.Equal(t, from, g.State())
		again, err := loadText(t, recordOf(t, g)).RedoTurn()
		require.NoError(t, err)
		assert.Equal(t, events, again)
	}
}

func TestEndingOnScoreKeepsItsReason(t *testing.T) {
	outOfTime := variant.NewReason("out-of-time", `time is up # "by" <clock>`)
	longest := strings.Repeat("<", 500)
	for _, tc := range []struct {
		why        error
		code, text string
	}{
		{nil, "", ""},
		{variant.ErrStuck, "stuck", "no seat can ever move again"},
		{fmt.Errorf("table 4: %w", outOfTime), "out-of-time", outOfTime.Error()},
		{context.Canceled, "stopped", "context canceled"},
		{errors.New(longest), "stopped", longest},
	} {
		g := gameAt(t, "ludo players=2 tokens=2", midGame)
		events, err := g.EndOnScore(tc.why)
		require.NoError(t, err)
		assert.Equal(t, variant.Scored, events[0].Kind)
		assert.Equal(t, [2]string{tc.code, tc.text}, [2]string{events[0].Reason.Code, events[0].Reason.Text})
		assert.True(t, g.State().Won(board.Red))
		_, err = g.EndOnScore(tc.why)
		assert.ErrorIs(t, err, variant.ErrOver)
		_, err = g.Pass()
		assert.ErrorIs(t, err, variant.ErrOver)

		object, err := json.Marshal(g)
		require.NoError(t, err)
		assert.Equal(t, actionsOf(g), actionsOf(loadText(t, string(object))))
		perform(t, g, "undo")
		assert.Equal(t, midGame, g.State().String())
		again, err := loadText(t, recordOf(t, g)).Redo()
		require.NoError(t, err)
		assert.Equal(t, events, again)
	}
}

func TestAClientCannotPassEndOrNameAnActor(t *testing.T) {
	g := gameAt(t, "ludo", "")
	do := func(fields string) (variant.Action, error) {
		var req variant.Request
		require.NoError(t, json.Unmarshal([]byte(`{"number":1,"seat":"red",`+fields+"}"), &req))
		return g.Do(req)
	}
	for _, kind := range []string{"pass", "end-on-score"} {
		_, err := do(`"kind":"` + kind + `"`)
		assert.ErrorIs(t, err, variant.ErrBadAction)
	}
	action, err := do(`"kind":"roll","by":"clock","given":true,"roll":"6+6"`)
	require.NoError(t, err)
	assert.Zero(t, action.By)
	assert.False(t, action.Given)
}

func TestApplyRefusesAndChangesNothing(t *testing.T) {
	g := gameAt(t, "ludo players=2 tokens=2", midGame, scripted(t, "2+2"))
	before := recordOf(t, g)
	end := func(code, text string) variant.Action {
		return variant.Action{Kind: variant.EndAction, Reason: &variant.Reason{Code: code, Text: text}}
	}
	for text, a := range map[string]variant.Action{
		"the next action is number 1": {Kind: variant.PassAction, Number: 2},
		"it is red's turn":            {Kind: variant.PassAction, Seat: board.Blue},
		"an action is a":              {Kind: 9},
		"there is no actor 9":         {Kind: variant.PassAction, By: 9},
		"takes a roll":                {Kind: variant.PassAction, Roll: dice.Of(2, 2)},
		"takes a reason":              {Kind: variant.PassAction, Reason: new(variant.Reason)},
		"the dice give 2+2":           {Kind: variant.RollAction, Roll: dice.Of(6, 6)},
		"cannot show":                 {Kind: variant.RollAction, Roll: dice.Of(6)},
		`code "Time up" must be`:      end("Time up", ""),
		"control character":           end("time", "\x1b[31m"),
		"longer than 500":             end("time", strings.Repeat("x", 501)),
	} {
		_, err := g.Apply(a)
		assert.ErrorContains(t, err, text)
		assert.ErrorAs(t, err, new(variant.Reason), text)
		assert.Equal(t, before, recordOf(t, g))
	}
}

func TestApplyCannotChangeARollThatWasUndone(t *testing.T) {
	g := gameAt(t, "aeroplane", "")
	_, err := g.Apply(variant.Action{Kind: variant.RollAction, Roll: dice.Of(1)})
	require.NoError(t, err)
	perform(t, g, "undo")
	_, err = g.Apply(variant.Action{Kind: variant.RollAction, Roll: dice.Of(6)})
	assert.ErrorIs(t, err, variant.ErrBadRoll)
}

func TestStoredActionsReplayWithoutTheDice(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		meander(t, g, random, 40)
		follower, err := variant.NewGame(g.Rules())
		require.NoError(t, err)
		for want := range g.Actions() {
			want.Number = follower.Number() + 1 // the follower has seen no undo
			data, err := json.Marshal(want)
			require.NoError(t, err)
			var stored variant.Action
			require.NoError(t, json.Unmarshal(data, &stored))
			got, err := follower.Apply(stored)
			require.NoError(t, err)
			require.Equal(t, want, got)
		}
	})
}

func TestAGameOfAnyNumberThatSavesLoads(t *testing.T) {
	at := func(number int) *variant.Game {
		return loadText(t, fmt.Sprintf("homeward record 1\nrules aeroplane\ndice script 6 1\nnumber %d\nred roll 6\nundone red move red1:yard-0/6\nundone red roll 1\nend", number))
	}
	g := at(1_000_000_000)
	perform(t, g, "undo roll")
	assert.Equal(t, 1_000_000_002, loadText(t, recordOf(t, g)).Number())

	g = at(1_999_999_999)
	_, err := g.RedoTurn()
	require.NoError(t, err)
	assert.Equal(t, 2_000_000_000, loadText(t, recordOf(t, g)).Number())
	_, err = g.Roll()
	assert.ErrorIs(t, err, variant.ErrTooLong)
	_, err = g.Redo()
	assert.ErrorIs(t, err, variant.ErrTooLong)
	assert.ErrorIs(t, g.Undo(), variant.ErrTooLong)
}
