package ai_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

func TestEncodingHasOneActionForEachMove(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := proptest.Rules(t)
		e := ai.NewEncoding(r)
		s, _ := r.Playout(r.Start(), rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 600).Draw(t, "rolls"))
		for range 30 {
			moves, mask := r.AppendMoves(nil, s), e.AppendMask(nil, s)
			require.Len(t, mask, e.Actions())
			var decoded []variant.Move
			for action := -1; action <= len(mask); action++ {
				m, legal := e.Move(s, action)
				if legal != (0 <= action && action < len(mask) && mask[action]) {
					t.Fatalf("the mask of %v is wrong about action %d", s, action)
				}
				if legal {
					require.Equal(t, action, e.Action(s, m))
					decoded = append(decoded, m)
				}
			}
			require.ElementsMatch(t, moves, decoded, "%v", s)

			seen := e.AppendObservation(nil, s, s.Mover())
			require.Len(t, seen, e.Features())
			require.True(t, slices.Min(seen) == 0 && slices.Max(seen) == 1, "%v", s)

			switch s.Phase() {
			case variant.Over:
				return
			case variant.Rolling:
				s = r.Roll(s, r.DiceAt(s).Roll(rapid.IntRange(0, r.DiceAt(s).Ways()-1).Draw(t, "roll")), nil)
			case variant.Moving:
				next := r.Move(s, rapid.SampledFrom(moves).Draw(t, "move"), nil)
				require.False(t, slices.Equal(seen, e.AppendObservation(nil, next, s.Mover())), "%v looks like %v", s, next)
				s = next
			}
		}
	})
}

// Trained weights depend on these numbers, so they may never change.
func TestEncodingIsFixed(t *testing.T) {
	r := solveRules(t, "ludo/parcheesi players=2 tokens=2 combine=on")
	e := ai.NewEncoding(r)
	s := r.Roll(solveState(t, r, "red=-,3 blue=10,10 turn=blue"), dice.Of(4, 4), nil)
	m, err := r.Find(s, 0, variant.CountsOf(variant.Extra(3)))
	require.NoError(t, err)
	s = r.Move(s, m, nil)

	set := map[int]float32{}
	for i, x := range e.AppendObservation(nil, s, board.Blue) {
		if x != 0 {
			set[i] = x
		}
	}
	assert.Equal(t, 386, e.Features())
	assert.Equal(t, map[int]float32{
		14: 1, 73 + 11: 1, 146: 1, 150: 1, 151: 1, // blue: places, arm, on turn, the mover
		154: 1, 227 + 4: 1, 300 + 2: 1, // red: places, arm
		308 + 3: 1, 314: 4.0 / 64, 315: 1, // a die's 4
		317 + 3: 1, 323: 4.0 / 64, 324: 1, // and another
		326 + 2: 1, 332: 3.0 / 64, // an extra 3
		344: 11.0 / 73, 346: 11.0 / 73, // the stack at the roll
		348: 1, 350: 1, // the run, and the roll that it earned
	}, set)

	marked := solveRules(t, "aeroplane/cross players=2 tokens=2 tries=2")
	seen := ai.NewEncoding(marked).AppendObservation(nil, solveState(t, marked, "red=-,3 blue=-,- turn=red run=2 tries=over moved=2"), board.Red)
	assert.Equal(t, []float32{0, 0, 0, 1, 0, 1, 0, 0, 0, 1}, seen[len(seen)-42:len(seen)-32], "at stake, the run and the tries")

	s = r.Roll(solveState(t, r, "red=-,3 blue=-,- turn=red"), dice.Of(5, 1), nil)
	assert.Equal(t, []bool{false, true, false, false, false, true, true, false, false, true}, e.AppendMask(nil, s))
}

func TestEncodingOfForksFactsAndKeptCounts(t *testing.T) {
	yut := rulesOf(t, "yut players=2 tokens=2")
	e := ai.NewEncoding(yut)
	require.Equal(t, 8*5*2, e.Actions())
	s := yut.Roll(stateOf(t, yut, "red=-,4 blue=-,- turn=red"), dice.Of(2), nil)
	for action, to := range map[int]board.Place{0: 1, 5: 6, 15: 21} {
		m, legal := e.Move(s, action)
		require.True(t, legal, action)
		assert.Equal(t, to, m.To())
	}

	counts := func(s variant.State) []float32 { return e.AppendObservation(nil, s, board.Red)[2*(2*31+8):][:8] }
	out := stateOf(t, yut, "red=-,4 blue=-,- turn=red")
	assert.Equal(t, []float32{0, 0, 0, 1, 0, 4.0 / 64, 1, 0}, counts(yut.Roll(out, dice.Of(4), nil)), "a kept 4")
	assert.Equal(t, []float32{0, 0, 0, 0, 0, 63.0 / 64, 0, 0}, counts(yut.Roll(out, dice.Of(0), nil)), "one back")

	timed := rulesOf(t, "ludo/master players=2 tokens=1 rounds=8")
	s = stateOf(t, timed, "red=3 blue=4 turn=red captured=red rounds=2")
	seen := ai.NewEncoding(timed).AppendObservation(nil, s, board.Blue)
	assert.Equal(t, []float32{0, 1, 0.25}, seen[len(seen)-3:])
}

func TestEncodingOfOffersIsFixed(t *testing.T) {
	const cards, block = "cardrace players=2 tokens=2", 5 * 2
	const split, oneBack, swap, oust, decline = block, 64 * block, 65 * block, 67 * block, 69 * block
	for _, c := range []struct {
		rules, position string
		roll            dice.Roll
		actions         int
		want            map[string]int
	}{
		{cards, "red=1,5 blue=-,- turn=red", dice.Of(7), decline + 1, map[string]int{"red2:5-8/7@split=3": split + 2*block + 5}},
		{cards, "red=1,5 blue=-,- turn=red", dice.Of(10), decline + 1, map[string]int{"red1:1-11/10": 0, "red1:1-0/10@one-back": oneBack}},
		{cards, "red=56,- blue=-,10 turn=red", dice.Of(11), decline + 1, map[string]int{"red1:56-40/11@swap=blue2": swap + block, "red@decline": decline}},
		{cards, "red=1,- blue=10,- turn=red", dice.Of(13), decline + 1, map[string]int{"red2:yard-40@oust=blue1": oust + 5}},
		{"fia players=2 tokens=2", "red=-,- blue=-,- turn=red", dice.Of(6), 2*block + 1, map[string]int{"red1:yard-5/6": 0, "red1:yard-0/6@two": block}},
		{"ludo/classic players=2 tokens=2 decline=on", "red=1,- blue=-,- turn=red", dice.Of(2), block + 1, map[string]int{"red@decline": block}},
	} {
		r := rulesOf(t, c.rules)
		e, s := ai.NewEncoding(r), r.Roll(stateOf(t, r, c.position), c.roll, nil)
		assert.Equal(t, c.actions, e.Actions(), c.rules)
		for text, action := range c.want {
			m, _ := e.Move(s, action)
			assert.Equal(t, text, m.String())
		}
		mask := e.AppendMask(nil, s)
		assert.Zero(t, testing.AllocsPerRun(10, func() { mask = e.AppendMask(mask[:0], s) }), c.rules)
	}
}

func TestEncodingLooksTheSameFromEverySeat(t *testing.T) {
	r := solveRules(t, "aeroplane tokens=2")
	e := ai.NewEncoding(r)
	forRed := r.Roll(solveState(t, r, "red=3,- yellow=8,20 blue=-,- green=56,2 turn=red"), dice.Of(6), nil)
	forBlue := r.Roll(solveState(t, r, "blue=3,- green=8,20 red=-,- yellow=56,2 turn=blue"), dice.Of(6), nil)
	assert.Equal(t, e.AppendObservation(nil, forRed, board.Red), e.AppendObservation(nil, forBlue, board.Blue))
	assert.NotEqual(t, e.AppendObservation(nil, forRed, board.Red), e.AppendObservation(nil, forBlue, board.Red))
	assert.Equal(t, make([]float32, e.Features()), e.AppendObservation(nil, forRed, board.Purple))
}

func TestEncodingAppendsWithoutAllocating(t *testing.T) {
	r := solveRules(t, "yut rounds=20")
	e, s := ai.NewEncoding(r), r.Roll(r.Start(), dice.Of(3), nil)
	mask, seen := slices.Repeat([]bool{true}, 1+e.Actions()), slices.Repeat([]float32{7}, 1+e.Features())
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		mask, seen = e.AppendMask(mask[:1], s), e.AppendObservation(seen[:1], s, s.Mover())
		m, _ := e.Move(s, 0)
		e.Action(s, m)
	}))
	assert.Equal(t, append([]bool{true}, e.AppendMask(nil, s)...), mask)
	assert.Equal(t, append([]float32{7}, e.AppendObservation(nil, s, s.Mover())...), seen)
}
