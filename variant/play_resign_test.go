package variant_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/cases"
)

func TestResign(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic tokens=1", "red=5 yellow=6 blue=7 green=9 turn=red", "6")
	s = r.Resign(s, board.Yellow, nil)
	assert.Equal(t, "red=5 yellow=- blue=7 green=9 turn=red counts=6 again=on run=1 resigned=yellow", s.String())
	assert.Equal(t, s, r.Resign(s, board.Yellow, nil))
	s = r.Resign(s, board.Red, nil)
	assert.Equal(t, "red=- yellow=- blue=7 green=9 turn=blue resigned=yellow,red", s.String())
	s = r.Resign(s, board.Blue, nil)
	assert.Equal(t, []int{3, 4, 2, 1, 0, 0}, ranks(s))
	assert.True(t, s.Won(board.Green))
	assert.True(t, s.Resigned(board.Blue))
	assert.False(t, s.Resigned(board.Green))
}

func TestTeamResignsTogether(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic tokens=1 teams=on", "red=56 yellow=6 blue=7 green=9 turn=red", "")
	assert.Equal(t, "red=- yellow=6 blue=- green=9 winner=yellow resigned=red,blue", r.Resign(s, board.Blue, nil).String())
}

func TestResigningLiftsABlockade(t *testing.T) {
	r, s := cases.Position(t, "ludo/classic players=3 tokens=2 blockade=all", "red=1,20 yellow=-,- blue=29,29 turn=red", "4")
	assert.Len(t, r.AppendMoves(nil, s), 1)
	assert.Len(t, r.AppendMoves(nil, r.Resign(s, board.Blue, nil)), 2)
}
