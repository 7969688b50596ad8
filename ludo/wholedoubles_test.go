package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestWholeDoubles(t *testing.T) {
	const rules, position = "ludo/parcheesi players=2 tokens=1", "red=60 blue=- turn=red"
	cases.Check(t, rules, position, "2+2", "red=69 blue=- turn=red", "red=70 blue=- turn=red")
	cases.Check(t, rules+" whole-doubles=on", position, "2+2", "red=60 blue=- turn=red")
	cases.Check(t, rules+" whole-doubles=on full-roll=on", position, "2+2", "red=60 blue=- turn=blue")

	r, s := cases.Position(t, rules+" whole-doubles=on", position, "")
	var log variant.Log
	r.Roll(s, dice.Of(2, 2), &log)
	assert.ErrorIs(t, log[1].Reason, variant.ErrWholeRoll)
}
