package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestScore(t *testing.T) {
	for _, c := range []struct {
		rules, position string
		red             int
	}{
		{"ludo/master players=2", "red=-,57,13,56 blue=-,-,-,- turn=red", 0 + 0 + 13 + 2*56},
		{"ludo/maedn players=2 tokens=2", "red=39,41 blue=-,- turn=red", 39 + 41 + 43},
	} {
		r, s := cases.Position(t, c.rules, c.position, "")
		assert.Equal(t, c.red, r.Score(s, board.Red), c.rules)
	}
}

func TestEndOnScore(t *testing.T) {
	for _, c := range []struct{ rules, position, want string }{
		{"", "red=5 yellow=7 blue=5 green=1 turn=red", "winner=yellow ranks=3,1,2,4"},
		{"play-on=on", "red=- yellow=50 blue=56 green=- turn=yellow finished=blue resigned=green", "winner=blue finished=blue resigned=green ranks=3,2,1,4"},
		{"teams=on", "red=9 yellow=4 blue=1 green=6 turn=red", "winner=yellow ranks=2,1,2,1"},
		{"teams=on", "red=56 yellow=50 blue=- green=55 turn=red finished=red", "winner=red finished=red ranks=1,2,1,2"},
	} {
		r, s := cases.Position(t, "ludo/classic tokens=1 "+c.rules, c.position, "")
		end := r.EndOnScore(s, nil)
		assert.Contains(t, end.String(), c.want)
		assert.Equal(t, end, r.EndOnScore(r.Pass(end, nil), nil))
		read, err := variant.ParseState(r, end.String())
		assert.NoError(t, err)
		assert.Equal(t, end, read)
	}
}

func TestStuck(t *testing.T) {
	const locked = "red=0,0,-,-,- blue=0,0,-,-,- turn=red"
	for _, c := range []struct {
		rules, position string
		stuck           bool
	}{
		{"ludo players=2 enter=1,2,4,5,6", locked, true},
		{"ludo enter=2,4,5,6", "red=0,0,-,-,- yellow=0,0,-,-,- blue=0,0,-,-,- green=0,0,-,-,- turn=red", true},
		{"ludo players=2 enter=1,2,4,5,6 rounds=250", locked, true},
		{"ludo players=2", locked, false},
		{"ludo players=2 enter=1,2,4,5,6", "red=0,0,-,-,- blue=0,9,-,-,- turn=red", false},
		// Rolls that give no move can still send a token back, which opens the start.
		{"ludo players=2 enter=1,2,4,5,6 third=furthest full-roll=off", "red=0,0,-,-,- blue=0,0,-,-,- turn=red run=2", false},
		{"ludo/classic players=2 tokens=1", "red=56 blue=- winner=red", false},
	} {
		r, s := cases.Position(t, c.rules, c.position, "")
		assert.Equal(t, c.stuck, r.Stuck(s), "%s | %s", c.rules, c.position)
	}
}

func TestARoundEndsWhenTheTurnGoesBack(t *testing.T) {
	const rules = "ludo/classic players=3 tokens=1 rounds=2"
	r, s := cases.Position(t, rules, "red=- yellow=- blue=- turn=yellow", "1")
	assert.Equal(t, "red=- yellow=- blue=- turn=blue", s.String())
	assert.Equal(t, "red=- yellow=- blue=- turn=red rounds=1", r.Pass(s, nil).String())
	assert.Equal(t, "red=- yellow=- blue=- turn=red resigned=blue rounds=1", r.Resign(s, board.Blue, nil).String())
}

func TestTheLastRoundEndsOnScore(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic players=3 tokens=1 rounds=2", "red=4 yellow=9 blue=- turn=blue rounds=1", "")
	var log variant.Log
	s = r.Roll(s, dice.Of(1), &log)
	assert.Equal(t, "red=4 yellow=9 blue=- winner=yellow ranks=2,1,3 rounds=2", s.String())
	assert.Equal(t, "the game ends on score: the last round has been played", log[len(log)-2].String())

	_, typed := cases.Position(t, r.String(), "red=4 yellow=9 blue=- winner=yellow rounds=2", "")
	assert.Equal(t, s, typed)
	_, err := variant.ParseState(r, "red=4 yellow=9 blue=- winner=red rounds=3")
	assert.EqualError(t, err, "rounds: \"3\" is not a number from 0 to 2, as these rules need\nwinner: on score it is yellow, not red")
}
