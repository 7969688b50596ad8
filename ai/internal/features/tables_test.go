package features

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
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
	assert.True(t, Of(parse(t, "wahoo")).Traits.NoPassing)
}

func TestPlaces(t *testing.T) {
	c := Of(parse(t, "ludo/classic"))
	infos := c.Routes[board.Red].Infos()
	assert.InDelta(t, 6, infos[1+55].Rolls, 0.01, "one face in six goes home")
	assert.InDelta(t, 6, infos[0].Rolls-infos[1].Rolls, 0.01, "and one enters")
	assert.False(t, infos[1+8].Exposed, "a star")
	assert.True(t, infos[1+9].Exposed)

	c = Of(parse(t, "ur"))
	assert.InDelta(t, 1.0/16, c.Chance(c.Routes[board.Red].Infos()[0].Earns), 1e-6, "a 4 reaches the first rosette")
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
		{"either way from a fork", "yut", "red=4,-,-,- blue=21,-,-,-", 6.0 / 16},
		{"a step back", "yut", "red=8,-,-,- blue=7,-,-,-", 1.0 / 16},
		{"a 13 takes any rival's place", "cardrace", "red=-,-,-,- blue=5,-,-,-", 4.0 / 45},
		{"a 3, or a 2 that slides through it", "cardrace tokens=1", "red=25 blue=58", 8.0 / 45},
		{"no 13 is left", "cardrace", "red=-,-,-,- blue=5,-,-,- drawn-13=4", 0},
		{"more 13s than usual", "cardrace", "red=-,-,-,- blue=5,-,-,- drawn-1=5", 4.0 / 40},
		{"no card is a 6", "cardrace tokens=2", "red=31,64 blue=7,-", 0},
		{"but a 7 may be split", "cardrace tokens=2", "red=31,5 blue=7,-", 4.0 / 45},
		{"the sixth spot", "fia", "red=-,-,-,- blue=25,-,-,-", 1.0 / 6},
		{"into the centre", "wahoo", "red=3,-,-,- blue=59,-,-,-", 1.0 / 6},
		{"round the lap", "ludo/master", "red=50,-,-,- blue=27,-,-,-", 1.0 / 6},
		{"through the gate that a capture opens", "chowka", "red=15,0,0,0 blue=20,0,0,0 captured=red,blue", 4.0 / 16},
		{"unless it is harmless", "aeroplane flight-hit=off", "red=12,-,-,- blue=52,-,-,-", 0},
	} {
		pos := read(t, c.rules+" players=2", c.position+" turn=red")
		assert.InDelta(t, c.want, pos.Sides[1].Tokens[0].RiskFirst, 1e-6, c.why)
	}
}

func read(t *testing.T, rules, position string) *Position {
	t.Helper()
	r, pos := parse(t, rules), new(Position)
	s, err := variant.ParseState(r, position)
	require.NoError(t, err)
	Of(r).Read(pos, s)
	return pos
}

func TestASwapIsForeseen(t *testing.T) {
	const rules = "cardrace players=2 tokens=1"
	pos := read(t, rules, "red=10 blue=55 turn=red")
	red, blue, infos := pos.Sides[0].Tokens[0], pos.Sides[1].Tokens[0], pos.Sides[0].Route.Infos()
	assert.InDelta(t, 4.0/45*(infos[25+1].Progress-red.Progress), red.Gain, 1e-6)
	assert.InDelta(t, 4.0/45*(blue.Progress-infos[40+1].Progress), blue.Setback, 1e-6)
	assert.Positive(t, blue.Setback)
	assert.Zero(t, red.Setback, "blue would lose by that swap")
	assert.Zero(t, read(t, rules, "red=10 blue=55 turn=red drawn-11=4").Sides[1].Tokens[0].Setback)
}

func TestFortuneFollowsTheDeck(t *testing.T) {
	fortune := func(drawn string) float32 {
		pos := read(t, "cardrace players=2 tokens=1", "red=0 blue=- turn=red "+drawn)
		return pos.Fortune(&pos.Sides[0], &pos.Sides[0].Tokens[0])
	}
	assert.InDelta(t, 0, fortune(""), 1e-6)
	assert.Negative(t, fortune("drawn-4=4"), "from the start, a 4 leads almost home")
	assert.Positive(t, fortune("drawn-3=4"))
}

func TestPartnersAreNoThreat(t *testing.T) {
	pos := read(t, "ludo/classic teams=on tokens=1", "red=27 yellow=- blue=4 green=- turn=red")
	assert.Zero(t, pos.Sides[2].Tokens[0].RiskFirst)
	chances := pos.Chances(&Scores{1, 0, 0.5, 0})
	assert.InDelta(t, 1/(1+math.Exp(-1.5)), chances[board.Red], 1e-4)
	assert.Equal(t, chances[board.Red], chances[board.Blue])
	assert.InDelta(t, 1, chances[board.Red]+chances[board.Green], 1e-9)
}

func TestEndings(t *testing.T) {
	for _, text := range []string{"ludo enter=2,4,5,6", "aeroplane teams=on play-on=on", "ludo/classic to-win=4", "ludo/classic yard=off bank=on", "yut"} {
		assert.True(t, EndingOf(parse(t, text)).IsRace(), text)
	}
	for text, want := range map[string]Ending{
		"aeroplane to-win=2": {home: 2},
		"ludo/quick":         {home: 1, facts: true},
		"ludo/master":        {home: allHome, facts: true},
		"ludo/points":        {timed: true, facts: true},
	} {
		assert.Equal(t, want, EndingOf(parse(t, text)), text)
	}
}

func TestFactsAreToldApart(t *testing.T) {
	r := parse(t, "ludo/master players=2 tokens=1 rounds=20")
	s, err := variant.ParseState(r, "red=3 blue=4 turn=red captured=blue rounds=5")
	require.NoError(t, err)
	f := &Of(r).Facts
	assert.Equal(t, []float32{0.25, 0, 1}, []float32{f.Clock(&s), f.Own(&s, board.Red), f.Own(&s, board.Blue)})
}

func TestOrderFollowsTheWayHome(t *testing.T) {
	order := func(text string, p board.Place) board.Place {
		return Of(parse(t, text)).Routes[board.Red].Infos()[p+1].Order
	}
	assert.Less(t, order("yut", 24), order("yut", 14), "the diagonal comes back to the ring")
	assert.Less(t, order("ludo/master", 57), order("ludo/master", 0), "a lap place")
	assert.Less(t, order("wahoo", 59), order("wahoo", 50), "the centre")
	assert.Equal(t, board.Place(17), order("aeroplane flight=optional", 17))
}

func TestEqualRulesShareTables(t *testing.T) {
	a, b := parse(t, "ludo/classic players=2"), parse(t, "LUDO/CLASSIC seats=red,blue")
	assert.Same(t, Of(a), Of(b))
	assert.Same(t, Of(a).Routes[board.Red].threats[0][0], Of(a).Routes[board.Blue].threats[1][0])
}
