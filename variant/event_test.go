package variant_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func TestEventSentences(t *testing.T) {
	for _, tc := range []struct {
		rules, position, rolls, actions string
		want                            []string
	}{
		{"aeroplane players=2 tokens=1", "red=12 blue=52 turn=red", "1", "roll red1:12-33/1", []string{
			"red rolls 1", "red 1 steps from 12 to 13", "red 1 jumps from 13 to 17", "red 1 flies from 17 to 29",
			"red captures blue 1", "red 1 jumps from 29 to 33", "it is blue's turn",
		}},
		{"aeroplane players=2 tokens=1", "red=54 blue=- turn=red", "4 6 2", "roll red1:54-54/4 roll blue1:yard-0/6", []string{
			"red rolls 4", "red 1 steps from 54 to 56", "red 1 bounces back from 56 to 54", "it is blue's turn",
			"blue rolls 6", "blue 1 enters at 0", "blue rolls again",
		}},
		{"aeroplane players=2 tokens=1", "red=55 blue=- turn=red", "1", "roll red1:55-56/1", []string{
			"red rolls 1", "red 1 steps from 55 to 56", "red 1 comes home", "red finishes", "red wins",
		}},
		{"aeroplane players=2 tokens=1 third=all", "red=9 blue=- turn=red run=2", "6", "roll", []string{
			"red rolls 6", "red loses the turn: it is the third repeating roll in a row",
			"red 1 goes back from 9 to the yard: it is the third repeating roll in a row", "it is blue's turn",
		}},
		{"ludo players=2 tokens=1", "red=5 blue=41 turn=red counts=2", "", "red1:5-8/2", []string{
			"red 1 steps from 5 to 7", "red 1 slips from 7 to 8", "it is blue's turn",
		}},
		{"ludo/parcheesi players=2 tokens=1", "red=59 blue=28 turn=red", "3+3", "roll red1:59-62/3", []string{
			"red rolls 3+3, which gives 3, 3, 4 and 4", "red 1 steps from 59 to 62", "red captures blue 1", "red earns a bonus of 20",
		}},
		{"ludo/parchis players=2 tokens=1", "red=59 blue=28 turn=red counts=3", "", "red1:59-62/3", []string{
			"red 1 steps from 59 to 62", "red captures blue 1", "red earns a bonus of 20",
			"red cannot play 20: it takes an exact count to get home", "it is blue's turn",
		}},
	} {
		var got []string
		for _, e := range perform(t, gameAt(t, tc.rules, tc.position, scripted(t, tc.rolls)), tc.actions) {
			got = append(got, e.String())
		}
		assert.Equal(t, tc.want, got)
	}
}

func TestEventJSONHasOnlyTheFieldsOfItsKind(t *testing.T) {
	two := variant.CountsOf(variant.Die(2))
	for want, e := range map[string]variant.Event{
		`{"kind":"won","seat":"red","text":"red wins"}`:                                                                                    {Kind: variant.Won},
		`{"kind":"rolled","seat":"red","roll":"2","faces":[2],"counts":"2","steps":[2],"text":"red rolls 2"}`:                              {Kind: variant.Rolled, Roll: dice.Of(2), Counts: two},
		`{"kind":"stepped","seat":"red","token":0,"from":0,"to":2,"path":[1,2],"counts":"2","steps":[2],"text":"red 1 steps from 0 to 2"}`: {Kind: variant.Stepped, To: 2, Counts: two},
		`{"kind":"bounced","seat":"red","token":1,"from":3,"to":0,"path":[2,1,0],"text":"red 2 bounces back from 3 to 0"}`:                 {Kind: variant.Bounced, Token: 1, From: 3},
		`{"kind":"captured","seat":"blue","token":0,"from":0,"to":-1,"by":"red","text":"red captures blue 1"}`:                             {Kind: variant.Captured, Seat: board.Blue, To: board.Yard},
		`{"kind":"found-gold","seat":"red","token":0,"from":4,"to":4,"text":"red 1 at 4: found gold"}`:                                     {Kind: "found-gold", From: 4, To: 4},
		`{"kind":"turn-lost","seat":"red","reason":{"code":"c","text":"why","cell":0},"text":"red loses the turn: why"}`:                   {Kind: variant.TurnLost, Reason: variant.Reason{Code: "c", Text: "why"}},
	} {
		data, err := json.Marshal(e)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(data))
		read := variant.Event{Token: 5, By: board.Green}
		require.NoError(t, json.Unmarshal(data, &read))
		assert.Equal(t, e, read)
	}
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"seat":"pink"}`), new(variant.Event)), "unknown seat")
}

func TestStepsBackAfterALandingSaySo(t *testing.T) {
	r := classicWith(t, variant.Rule{Land: func(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
		if p.To() == 10 {
			l.Next, l.To = variant.Step, 7
		}
		return l
	}})
	s, err := variant.ParseState(r, "red=6 blue=- turn=red counts=4")
	require.NoError(t, err)
	var log variant.Log
	r.Move(s, r.AppendMoves(nil, s)[0], &log)
	assert.Equal(t, []any{"red 1 steps from 6 to 10", false}, []any{log[0].String(), log[0].Back})
	assert.Equal(t, []any{"red 1 steps from 10 to 7", true}, []any{log[1].String(), log[1].Back})
}
