package engine

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/straighthome"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

// call goes through JSON both ways, as the page does.
func call[T any](t *testing.T, e *Engine, method string, req request) T {
	t.Helper()
	body, err := json.Marshal(req)
	require.NoError(t, err)
	var reply struct {
		Result T
		Error  string
	}
	require.NoError(t, json.Unmarshal(e.Call(method, body), &reply))
	require.Empty(t, reply.Error, method)
	return reply.Result
}

func parse(t *testing.T, rules string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	return r
}

func recordOf(t *testing.T, rules, position string, source dice.Source) string {
	t.Helper()
	r := parse(t, rules)
	s, err := variant.ParseState(r, position)
	require.NoError(t, err)
	g, err := variant.NewGame(r, variant.WithStart(s), variant.WithDice(source))
	require.NoError(t, err)
	text, err := g.Public().MarshalText()
	if _, pledged := dice.PledgeOf(source); !pledged {
		text, err = g.MarshalText()
	}
	require.NoError(t, err)
	return string(text)
}

var redAgainstBlue = players{board.Red: {Level: person}, board.Blue: {Level: ai.Medium}}

func TestEveryTokenHasAMoveOrAReason(t *testing.T) {
	for _, rules := range []string{
		"aeroplane tokens=2 stack=wall", "ludo/parcheesi tokens=2", "ludo/maedn arms=6 teams=on play-on=on tokens=1",
		"pachisi", "chowka", "yut", "wahoo", "ludo/points", "aeroplane join=on flight=optional",
	} {
		var e Engine
		seated := players{}
		for seat := range board.Seat(board.MaxSeats) {
			seated[seat] = player{Level: ai.Easy}
		}
		v := call[update](t, &e, "begin", request{Rules: rules, Players: seated}).View
		for i := 0; i < 150 && v.Phase != variant.Over; i++ {
			movable := map[int]bool{}
			for _, choice := range v.Choices {
				if choice.Reason == nil {
					movable[choice.Token] = true
				}
			}
			require.Len(t, v.Refusals, len(v.Tokens)-len(movable), e.session.Game.State())
			for _, why := range v.Refusals {
				require.NotEmpty(t, why.Text, e.session.Game.State())
			}
			v = call[update](t, &e, "step", request{}).View
		}
		assert.False(t, v.Undoable, "no person has done anything")
	}
}

func TestUndoSkipsWhatNoPersonChose(t *testing.T) {
	var e Engine
	record := recordOf(t, "ludo/classic players=2 tokens=1", "red=1 blue=1 turn=red", dice.Script(dice.Of(2), dice.Of(3)))
	start := call[update](t, &e, "begin", request{Record: record, Players: redAgainstBlue}).View
	rolled := call[update](t, &e, "roll", request{}).View
	for !rolled.Waiting {
		rolled = call[update](t, &e, "step", request{}).View
	}
	require.Equal(t, "red=3 blue=4 turn=red", rolled.Position)
	undone := call[update](t, &e, "undo", request{}).View
	assert.Equal(t, start.Position, undone.Position)
	assert.False(t, undone.Undoable)
	assert.True(t, undone.Redoable)
	assert.Equal(t, rolled.Position, call[update](t, &e, "redo", request{}).View.Position)
}

func TestPlayGoesOnWhenARecordHasNoMoreRolls(t *testing.T) {
	for _, source := range []dice.Source{dice.Script(dice.Of(1)), dice.Verifiable(dice.Secret{1})} {
		var e Engine
		call[update](t, &e, "begin", request{Record: recordOf(t, "ludo/classic players=2", "red=-,-,-,- blue=-,-,-,- turn=red", source), Players: redAgainstBlue})
		if v := call[update](t, &e, "roll", request{}).View; v.Phase == variant.Rolling {
			assert.Equal(t, 2, call[update](t, &e, "step", request{}).View.Rolls)
		}
	}
}

func TestARecordSeatsTheSamePlayers(t *testing.T) {
	var e Engine
	u := call[update](t, &e, "begin", request{Rules: "aeroplane", Players: players{
		board.Red:    {Name: " Player\u202e 1\n", Level: person},
		board.Yellow: {Name: "Yellow (easy)", Level: person, Plane: "ufo"},
		board.Blue:   {Level: ai.Hard},
		board.Green:  {Name: strings.Repeat("é", 200), Level: ai.Medium},
	}})
	assert.Equal(t, players{
		board.Red:    {Name: "Player 1", Level: person},
		board.Yellow: {Name: "Yellow (easy)", Level: person, Plane: "ufo"},
		board.Blue:   {Level: ai.Hard},
		board.Green:  {Name: strings.Repeat("é", longestName), Level: ai.Medium},
	}, call[players](t, &e, "players", request{Record: u.Record}))
}

func TestARecordOfVersion1HasLevelsInItsNames(t *testing.T) {
	record, err := os.ReadFile("testdata/record-v1.txt")
	require.NoError(t, err)
	assert.Equal(t, players{
		board.Red:    {Name: "Player 1", Level: person},
		board.Yellow: {Level: ai.Medium},
		board.Blue:   {Name: "Ace", Level: ai.Hard},
		board.Green:  {Level: person},
	}, call[players](t, new(Engine), "players", request{Record: string(record)}))
}

func TestARefusalChangesNothing(t *testing.T) {
	var e Engine
	assert.JSONEq(t, `{"error": "no game has begun"}`, string(e.Call("roll", []byte("{}"))))
	before := call[update](t, &e, "begin", request{Rules: "ludo players=2", Players: redAgainstBlue})
	for method, body := range map[string]string{
		"begin": `{"record": "homeward record 1"}`, "move": `{"move": "red1:1-7/6"}`, "step": "{}", "hint": "{}",
		"review": "{}", "guide": `{"rules": "chess"}`, "undo": "{}", "redo": "{}", "roll": "[", "dance": "{}",
	} {
		assert.True(t, strings.HasPrefix(string(e.Call(method, []byte(body))), `{"error":`), method)
		assert.Equal(t, before, call[update](t, &e, "look", request{}), method)
	}
}

func TestCompose(t *testing.T) {
	all := []board.Seat{board.Red, board.Yellow, board.Blue, board.Green, board.Purple, board.Orange}
	shortest := func(req request) string { return parse(t, compose(req).Rules).String() }
	assert.Equal(t, "ludo", shortest(request{Variant: "ludo", Preset: "ludo", Seats: all}), "seats that the board lacks are left out")

	crowded := request{Variant: "ludo", Preset: "ludo", Options: map[string]string{"arms": "6", "tokens": "6"}, Seats: all}
	v := compose(crowded)
	assert.Equal(t, all, v.Offered)
	require.Len(t, v.Faults, 1)
	assert.Contains(t, v.Faults[0].Keys, "tokens")
	crowded.Seats = all[4:]
	assert.Equal(t, "ludo seats=purple,orange tokens=6 arms=6", shortest(crowded))

	parked := compose(request{Variant: "ludo", Preset: "ludo", Options: map[string]string{"arms": "6", "board": "40"}, Seats: all})
	assert.NotEmpty(t, parked.Faults)
	assert.Equal(t, all, parked.Offered, "the seats follow the arms, though the options do not fit")

	assert.Len(t, compose(request{Variant: "ludo", Preset: "ludo", Options: map[string]string{"dice": "9", "room": "0"}, Seats: all}).Faults, 2)
}
