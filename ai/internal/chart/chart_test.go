package chart

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func parse(t *testing.T, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func TestTraits(t *testing.T) {
	walls := Traits{Shares: true, StackSafe: true, Walls: true, OwnWalls: true}
	parchis := walls
	parchis.MustEnter, parchis.CaptureBonus, parchis.GoalBonus = true, 20, 10
	for text, want := range map[string]Traits{
		"ludo must-enter=off":          walls,
		"ludo/pegboard":                {MustEnter: true, Walls: true, WallGap: 1, OwnWalls: true},
		"ludo/parchis":                 parchis,
		"ludo/classic must-capture=on": {CaptureAgain: true, MustCapture: true, Shares: true},
		"ludo/classic blockade=rivals": {CaptureAgain: true, Shares: true, StackSafe: true, Walls: true},
		"ludo/maedn":                   {MustEnter: true},
		"aeroplane":                    {Shares: true},
		"aeroplane stack=wall":         {Shares: true, StackCrashes: true, Walls: true},
		"ur":                           {},
	} {
		got := Of(parse(t, text)).Traits
		got.Repeats, got.Pace, got.Counts = 0, 0, 0
		assert.Equal(t, want, got, text)
	}
}

func TestSpots(t *testing.T) {
	c := Of(parse(t, "ludo/classic"))
	spots := c.Routes[board.Red].Spots()
	assert.InDelta(t, 6, spots[1+55].Rolls, 0.01, "one face in six goes home")
	assert.InDelta(t, 6, spots[0].Rolls-spots[1].Rolls, 0.01, "and one enters")
	assert.False(t, spots[1+8].Exposed, "a star")
	assert.True(t, spots[1+9].Exposed)

	c = Of(parse(t, "ur"))
	assert.InDelta(t, 1.0/16, c.Chance(c.Routes[board.Red].Spots()[0].Earns), 1e-6, "a 4 reaches the first rosette")
}

// Each case gives the chance that red's next roll can capture blue's leading token.
func TestRisk(t *testing.T) {
	for _, c := range []struct {
		why, rules, position string
		want                 float64
	}{
		{"one face", "ludo/classic", "red=27,-,-,- blue=4,-,-,-", 1.0 / 6},
		{"two faces", "ludo/classic", "red=27,28,-,- blue=4,-,-,-", 2.0 / 6},
		{"the same face twice", "ludo/classic", "red=27,27,-,- blue=4,-,-,-", 1.0 / 6},
		{"a star", "ludo/classic", "red=30,-,-,- blue=8,-,-,-", 0},
		{"already past", "ludo/classic", "red=31,-,-,- blue=4,-,-,-", 0},
		{"either die or their sum", "ludo tokens=2", "red=35,- blue=4,-", 13.0 / 36},
		{"entering captures on a safe start", "ludo tokens=2", "red=-,- blue=34,-", 15.0 / 36},
		{"behind a blockade", "ludo/parchis", "red=35,-,-,- blue=4,2,2,-", 0},
		{"a 6 counts 7", "ludo/parchis tokens=2", "red=31,1 blue=4,-", 1.0 / 6},
		{"but not with a token waiting", "ludo/parchis tokens=2", "red=31,- blue=4,-", 0},
		{"a flight over the column", "aeroplane", "red=12,-,-,- blue=52,-,-,-", 2.0 / 6},
		{"unless it is harmless", "aeroplane flight-hit=off", "red=12,-,-,- blue=52,-,-,-", 0},
	} {
		r := parse(t, c.rules+" players=2")
		s, err := variant.ParseState(r, c.position+" turn=red")
		require.NoError(t, err, c.why)
		var sc Scene
		Of(r).Look(&sc, s)
		assert.InDelta(t, c.want, sc.Sides[1].Tokens[0].RiskFirst, 1e-6, c.why)
	}
}

func TestPartnersAreNoThreat(t *testing.T) {
	r := parse(t, "ludo/classic teams=on tokens=1")
	s, err := variant.ParseState(r, "red=27 yellow=- blue=4 green=- turn=red")
	require.NoError(t, err)
	var sc Scene
	Of(r).Look(&sc, s)
	assert.Zero(t, sc.Sides[2].Tokens[0].RiskFirst)
	chances := sc.Chances(&Scores{1, 0, 0.5, 0})
	assert.InDelta(t, 1/(1+math.Exp(-1.5)), chances[board.Red], 1e-4)
	assert.Equal(t, chances[board.Red], chances[board.Blue])
	assert.InDelta(t, 1, chances[board.Red]+chances[board.Green], 1e-9)
}
