package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestNoTokenPassesAnotherInTheColumn(t *testing.T) {
	const rules = "ludo/classic players=2 tokens=2 column-jump=off"
	assert.ErrorIs(t, cases.Refusal(t, rules, "red=50,52 blue=-,- turn=red", "3", 0, "3"), ludo.ErrColumnJump)
	assert.NoError(t, cases.Refusal(t, rules, "red=50,52 blue=-,- turn=red", "2", 0, "2"), "it may stop on it")
	assert.NoError(t, cases.Refusal(t, rules, "red=47,49 blue=-,- turn=red", "3", 0, "3"), "and pass it on the ring")
}
