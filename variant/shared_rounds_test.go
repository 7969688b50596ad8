package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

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
