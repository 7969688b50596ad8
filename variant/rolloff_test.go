package variant_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func TestRollOff(t *testing.T) {
	for _, c := range []struct{ rules, rolls, want string }{
		{"ludo/classic tokens=1", "2 6 1 4", "red=- yellow=- blue=- green=- turn=yellow []"},
		{"ludo/classic tokens=1", "5 3 5 5 2", "red=- yellow=- blue=- green=- turn=blue roll-off=red,blue,green red-rolled=2 []"},
		{"ludo/classic tokens=1", "5 3 5 5 2 4 4 1 6", "red=- yellow=- blue=- green=- turn=green []"},
		{"ludo players=2 tokens=1", "5+5 6+5", "red=- blue=- turn=blue []"},
		{"aeroplane/cross players=2 tokens=1", "6 6 6 1 6", "red=- blue=- turn=red counts=6 again=on run=1 [red1:yard-0/6]"},
		{"pachisi players=2 tokens=1", "0 2", "red=0 blue=0 turn=blue []"},
		{"cardrace players=2 tokens=1", "13", "red=- blue=- turn=blue drawn-13=1 roll-off=red,blue red-rolled=13 []"},
		{"cardrace players=2 tokens=1", "13 1", "red=- blue=- turn=red []"},
	} {
		told := story(t, parsed(t, c.rules+" roll-off=on"), "", strings.Fields(c.rolls)...)
		assert.Equal(t, c.want, told[strings.LastIndex(told, "\n")+1:], c)
	}
}

func TestARollOffCanBeFollowed(t *testing.T) {
	assert.Equal(t, `red rolls 4: the highest roll begins
it is blue's turn: the highest roll begins
blue rolls 4: the highest roll begins
it is red's turn: the highest rolls are equal
red rolls 1: the highest roll begins
it is blue's turn: the highest roll begins
blue rolls 2: the highest roll begins
it is blue's turn: it has won the roll-off
red=- blue=- turn=blue []`, story(t, parsed(t, "ludo/classic players=2 tokens=1 roll-off=on"), "", "4", "4", "1", "2"))
}

func TestLeavingARollOffForgetsTheRoll(t *testing.T) {
	r := parsed(t, "ludo/classic tokens=1 roll-off=on")
	s, err := variant.ParseState(r, "red=- yellow=- blue=- green=- turn=green roll-off=red,yellow,blue,green red-rolled=6 yellow-rolled=2 blue-rolled=4")
	require.NoError(t, err)
	assert.Equal(t, board.Red, r.Resign(s, board.Green, nil).Turn())
	assert.Equal(t, "red=- yellow=- blue=- green=- turn=blue resigned=red", r.Pass(r.Resign(s, board.Red, nil), nil).String())
}

func TestBadRollOffs(t *testing.T) {
	_, err := variant.Parse("ludo/points roll-off=on")
	require.ErrorContains(t, err, "roll-off=on needs rounds=off")
	for position, want := range map[string]string{
		"turn=red roll-off=red":                    "it needs two or more seats",
		"turn=red roll-off=red,blue counts=6":      "about to roll",
		"turn=red roll-off=red,blue blue-rolled=3": "in which blue has had its turn",
	} {
		_, err := variant.ParseState(parsed(t, "ludo/classic players=2 tokens=1 roll-off=on"), "red=- blue=- "+position)
		assert.ErrorContains(t, err, want)
	}
}
