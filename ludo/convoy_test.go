package ludo_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
)

func TestNoConvoy(t *testing.T) {
	cases.Check(t, "ludo/parcheesi players=2 tokens=2 flip-doubles=off", "red=1,1 blue=-,- turn=red", "2+2",
		"red=1,5 blue=-,- turn=red")
	cases.Check(t, "ludo/parcheesi players=2 tokens=2 flip-doubles=off no-convoy=off", "red=1,1 blue=-,- turn=red", "2+2",
		"red=1,5 blue=-,- turn=red", "red=3,3 blue=-,- turn=red")
	// They may come home together.
	cases.Check(t, "ludo/parcheesi players=2 tokens=2 flip-doubles=off", "red=69,69 blue=-,- turn=red", "2+2",
		"red=71,71 blue=-,- winner=red")
	assert.ErrorIs(t, cases.Refusal(t, "ludo/parcheesi players=2 tokens=2", "red=3,1 blue=-,- turn=red counts=2 stacked=1,1", "", 1, "2"), ludo.ErrConvoy)
}
