package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestPairsSayWhy(t *testing.T) {
	for _, c := range []struct {
		position, roll string
		want           error
	}{
		{"red=3,3,20,- blue=-,-,-,-", "3", ludo.ErrPair},
		{"red=3,3,5,- blue=-,-,-,-", "4", ludo.ErrThirdToken},
		{"red=2,5,5,20 blue=-,-,-,-", "3", ludo.ErrThirdToken},
		{"red=29,1,-,- blue=5,5,-,-", "3", ludo.ErrPairBars},
	} {
		assert.ErrorIs(t, cases.Refusal(t, "ludo/classic players=2 tokens=4 pairs=on", c.position+" turn=red", c.roll, 0, c.roll), c.want, c.position)
	}
}
