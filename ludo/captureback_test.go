package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestABlockadeBarsTheWayBack(t *testing.T) {
	const rules = "ludo/parchis players=2 tokens=3 capture-back=on capture-bonus=0"
	cases.Check(t, rules, "red=-,-,40 blue=-,-,3 turn=red", "3", "red=-,-,37 blue=-,-,- turn=blue", "red=-,-,43 blue=-,-,3 turn=blue")
	cases.Check(t, rules, "red=-,-,40 blue=3,4,4 turn=red", "3", "red=-,-,43 blue=3,4,4 turn=blue")
}

func TestCaptureBackNeedsOneDie(t *testing.T) {
	_, err := ludo.New(ludo.CaptureBack(true))
	assert.EqualError(t, err, "capture-back=on needs dice=1, not dice=2")
}
