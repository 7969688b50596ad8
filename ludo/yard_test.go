package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/cases"
)

func TestNoYard(t *testing.T) {
	r, s := cases.Position(t, "ludo/points players=2 tokens=2", "red=28,0 blue=4,0 turn=red", "")
	assert.Equal(t, "red=0,0 blue=0,0 turn=red", r.Start().String())
	assert.Equal(t, "red=-,- blue=4,0 winner=blue resigned=red", r.Resign(s, board.Red, nil).String())
	cases.Check(t, "ludo/points players=2 tokens=1", "red=28 blue=4 turn=red", "2", "red=30 blue=0 turn=red")
	cases.Check(t, "ludo/points players=2 tokens=1 third=all", "red=28 blue=4 turn=red run=2", "6", "red=0 blue=4 turn=blue")
}
