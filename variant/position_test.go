package variant_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestStateAndMoveAreSmallValues(t *testing.T) {
	var pointerFree func(reflect.Type) bool
	pointerFree = func(typ reflect.Type) bool {
		switch typ.Kind() {
		case reflect.Array:
			return pointerFree(typ.Elem())
		case reflect.Struct:
			for i := range typ.NumField() {
				if !pointerFree(typ.Field(i).Type) {
					return false
				}
			}
			return true
		}
		return typ.Kind() <= reflect.Uint64
	}
	for typ, most := range map[reflect.Type]uintptr{reflect.TypeFor[variant.State](): 96, reflect.TypeFor[variant.Move](): 8} {
		assert.LessOrEqual(t, typ.Size(), most, typ)
		assert.True(t, typ.Comparable() && pointerFree(typ), typ)
	}
}

func TestPositionsReadAsPeopleType(t *testing.T) {
	const text = "\ufeff# after lunch\r\nTURN = Blue\r\n\r\n\tBlue = 4 , –\r\nred=Yard, 13 # nearly there\r\n"
	_, s := cases.Position(t, "ludo players=2 tokens=2", text, "")
	assert.Equal(t, "red=-,13 blue=4,- turn=blue", s.String())
	assert.Equal(t, board.Place(4), s.Place(board.Blue, 0))
}

// These texts are stored by users, and must read the same in every release.
func TestEveryFieldOfAPosition(t *testing.T) {
	for text, rules := range map[string]string{
		"red=3,9 blue=-,- turn=red counts=2+4":                                          "ludo players=2 tokens=2",
		"red=3,9 blue=-,- turn=red counts=4 advanced=2":                                 "ludo/pegboard players=2 tokens=2",
		"red=3,9 blue=-,- turn=red counts=3,x4,b20 again=on run=1 stacked=3,3":          "ludo/parcheesi players=2 tokens=2",
		"red=3,9 blue=-,- turn=red run=2 moved=1,2":                                     "aeroplane/cross players=2 tokens=2",
		"red=- blue=- turn=red tries=2":                                                 "ludo/maedn players=2 tokens=1 tries=3",
		"red=0 blue=- turn=red tries=over":                                              "ludo/maedn players=2 tokens=1 tries=3",
		"red=- yellow=51 blue=34 turn=red late=red":                                     "ludo/parchis players=3 tokens=1",
		"red=56 yellow=- blue=56 green=2 winner=blue finished=blue,red resigned=yellow": "ludo/classic tokens=1 play-on=on",
		"red=1 blue=2 turn=red memo=4294967295":                                         "aeroplane players=2 tokens=1",
	} {
		_, s := cases.Position(t, rules, text, "")
		assert.Equal(t, text, s.String())
	}
}

func TestImpossiblePositions(t *testing.T) {
	const two = "ludo players=2 tokens=2"
	for _, c := range [][3]string{
		{two, "", "red: its places are missing"},
		{two, "red=1 blue=-,- turn=red", "red: it has 1 places for 2 tokens"},
		{two, "red=1,72 blue=-,- turn=red", `red: token 2 is at "72"; a place is - or 0 to 71`},
		{two, "red=1,2 blue=-,- green=-,- turn=red", "green: the seat is not in play"},
		{two, "red=1,2 red=1,2 blue=-,- turn=red", "red: it is given twice"},
		{two, "red=1,2 blue=-,- tunr=red", `did you mean "turn"`},
		{two, "red=1,2 blue=-,- turn=red winner=red", "either turn or winner"},
		{two, "red=1,2 blue=-,- turn=green", "turn: green is not in play"},
		{two, "red=1,2 blue=-,35 turn=red", "red at 1 and blue at 35 are on one cell"},
		{two, "red=7,2 blue=-,41 turn=red", "red at 7 and blue at 41 are on one cell"},
		{two + " blockade=pegboard", "red=2,2 blue=-,- turn=red", "red at 2 and red at 2 are on one cell"},
		{"ludo/maedn players=2 tokens=2", "red=41,41 blue=-,- turn=red", "holds 2 tokens, and has room for 1"},
		{"aeroplane players=2 tokens=1", "red=1 blue=27 turn=red", "cannot share"},
		{two, "red=71,71 blue=-,- turn=blue", "the game is over"},
		{two, "red=1,71 blue=-,- winner=red", "red has not won"},
		{two, "red=71,71 blue=-,- winner=blue", "winner: it is red, not blue"},
		{"ludo players=3 tokens=1", "red=71 yellow=71 blue=- winner=red", "needs play-on=on"},
		{"ludo players=3 tokens=1 play-on=on", "red=71 yellow=1 blue=- turn=red", "red is out of the game"},
		{"ludo players=3 tokens=1", "red=1 yellow=1 blue=- turn=blue resigned=red", "red has tokens out of the yard"},
		{"ludo players=3 tokens=1", "red=1 yellow=1 blue=- turn=blue finished=red", "red has not finished"},
		{two, "red=1,2 blue=-,- turn=red run=1", "run: it needs rules that punish"},
		{two + " third=all", "red=1,2 blue=-,- turn=red run=3", "not a number from 0 to 2"},
		{two, "red=1,2 blue=-,- turn=red again=on", "again: it needs counts"},
		{two, "red=1,2 blue=-,- turn=red counts=9", "no count 9"},
		{two, "red=1,2 blue=-,- turn=red counts=b20", "no count b20"},
		{two, "red=1,2 blue=-,- turn=red counts=1,2,3", "more than 2 dice"},
		{two, "red=-,- blue=-,- turn=red counts=3", "no move can spend them: it takes a 5"},
	} {
		r, err := variant.Parse(c[0])
		require.NoError(t, err)
		_, err = variant.ParseState(r, c[1])
		assert.ErrorContains(t, err, c[2], c[1])
	}
}

func TestAllFaultsOfAPosition(t *testing.T) {
	r, err := variant.Parse("ludo players=2 tokens=2")
	require.NoError(t, err)
	_, err = variant.ParseState(r, "red=1,99 blue=35,x turn=green")
	assert.EqualError(t, err, `red: token 2 is at "99"; a place is - or 0 to 71
blue: token 2 is at "x"; a place is - or 0 to 71
red at 1 and blue at 35 are on one cell, which they cannot share
turn: green is not in play`)
}

func TestMoveTexts(t *testing.T) {
	r, s := cases.Position(t, "ludo/parcheesi players=2 tokens=2", "red=-,9 blue=-,- turn=red", "3+2")
	var texts []string
	for _, m := range r.AppendMoves(nil, s) {
		texts = append(texts, m.String())
	}
	assert.Equal(t, []string{"red2:9-11/2", "red2:9-12/3", "red1:yard-0/2+3"}, texts)

	m, err := variant.ParseMove(" RED 1: Yard – 0 / 3 + 2\r\n")
	require.NoError(t, err)
	assert.Equal(t, r.AppendMoves(nil, s)[2], m)

	for text, want := range map[string]string{
		"13-17":          "write a move like",
		"rad1:1-2/1":     `did you mean "red"`,
		"red9:1-2/1":     "number from 1 to 8",
		"red1:1-200/1":   `"200" is not a place`,
		"red1:1-2/0":     `"0" is not a count`,
		"red1:1-2/1+b20": "one count or two dice",
	} {
		_, err := variant.ParseMove(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestCanonicalForgetsOnlyTheOrder(t *testing.T) {
	const rules = "aeroplane/cross players=2 tokens=2"
	r, a := cases.Position(t, rules, "red=9,3 blue=5,- turn=red run=1 moved=1", "")
	_, b := cases.Position(t, rules, "red=3,9 blue=-,5 turn=red run=1 moved=2", "")
	_, c := cases.Position(t, rules, "red=3,9 blue=-,5 turn=red run=1 moved=1", "")
	assert.Equal(t, b, r.Canonical(a))
	keyA, exact := r.Key(a)
	keyB, _ := r.Key(b)
	keyC, _ := r.Key(c)
	assert.True(t, exact)
	assert.Equal(t, keyA, keyB)
	assert.NotEqual(t, keyA, keyC)
}

func TestValuesAsJSON(t *testing.T) {
	r, _ := cases.Position(t, "ludo players=2 tokens=1", "red=- blue=- turn=red", "")
	g, err := variant.NewGame(r)
	require.NoError(t, err)
	type values struct {
		Counts []variant.Count
		Game   variant.Game
		None   variant.Request
	}
	text, err := json.Marshal(values{Counts: []variant.Count{variant.Die(5), variant.Extra(3)}, Game: *g})
	require.NoError(t, err)
	assert.Contains(t, string(text), `["5","x3"]`)
	var back values
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, g.State(), back.Game.State())
	assert.Equal(t, variant.Extra(3), back.Counts[1])
}

// Each target checks that nothing panics, and that whatever is accepted prints
// a text that reads back the same, and can be played.

var fuzzedRules = []string{
	"ludo players=2", "ludo/pegboard players=3 tokens=2", "ludo/parcheesi players=2 third=moved", "ludo/parchis play-on=on",
	"ludo/maedn tries=3 teams=on", "ludo/classic arms=6 tokens=1 seats=red,orange", "aeroplane/traditional stack=wall takeoff=even",
}

// playsOn checks that a game goes on, and that its record then loads.
func playsOn(t *testing.T, r variant.Rules, s variant.State) {
	g, err := variant.NewGame(r, variant.WithStart(s), variant.WithDice(dice.Seeded(1)))
	require.NoError(t, err)
	stepsAtRandom(t, g, rand.New(rand.NewPCG(1, 1)), 12)
	require.Equal(t, g.State(), loadText(t, recordOf(t, g)).State())
	_, err = variant.ParseState(r, g.State().String())
	require.NoError(t, err, "from %v", s)
}

func FuzzRuleText(f *testing.F) {
	for _, text := range append(fuzzedRules, "", "\ufeffLUDO  enter = 1 , 6 # c\r\n", "ludo ludo/maedn =", "aeroplane again=six,goal finish=any") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := variant.Parse(text)
		if err != nil {
			return
		}
		again, err := variant.Parse(r.String())
		require.NoError(t, err)
		require.Equal(t, r.String(), again.String())
		playsOn(t, r, r.Start())
	})
}

func FuzzPositionText(f *testing.F) {
	var rules []variant.Rules
	for i, text := range fuzzedRules {
		g, random := gameAt(f, text, "", variant.WithDice(dice.Seeded(1))), rand.New(rand.NewPCG(1, 1))
		rules = append(rules, g.Rules())
		for range 8 {
			stepsAtRandom(f, g, random, 111)
			f.Add(uint8(i), g.State().String())
		}
	}
	f.Add(uint8(3), "red=0,-,-,- yellow=51,-,-,- blue=-,-,-,- green=-,-,-,- turn=red late=red resigned=blue run=1 moved=1 counts=7,b20 again=on")
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		r := rules[int(which)%len(rules)]
		s, err := variant.ParseState(r, text)
		if err != nil {
			return
		}
		again, err := variant.ParseState(r, s.String())
		require.NoError(t, err)
		require.Equal(t, s, again)
		g, err := variant.NewGame(r, variant.WithStart(s), variant.WithDice(dice.Seeded(1)))
		require.NoError(t, err)
		stepsAtRandom(t, g, rand.New(rand.NewPCG(1, 1)), 12)
		_, err = variant.ParseState(r, g.State().String())
		require.NoError(t, err, "from %v", s)
	})
}

func FuzzMoveText(f *testing.F) {
	for _, text := range []string{"red2:13-17/4", "Red 1 : yard - 0 / 1+4", "orange8:125-0/b63", "blue1:0-4/x4", "red1:--/", "red1:1-2/63+63"} {
		f.Add(text)
	}
	g := gameAt(f, "ludo players=2 tokens=2", "red=-,13 blue=3,- turn=red counts=1+4")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := variant.ParseMove(text)
		if err != nil {
			return
		}
		require.Equal(t, m, moveOf(t, m.String()))
		if _, err := g.Preview(m); err == nil {
			require.Contains(t, g.Moves(), m)
		}
	})
}

func FuzzTextRecord(f *testing.F) {
	f.Add([]byte(shortRecord))
	fuzzRecords(f, ".txt")
}

func FuzzJSONRecord(f *testing.F) {
	f.Add([]byte(`{"format":"homeward record","version":1,"rules":"aeroplane","actions":[{"seat":"red","kind":"resign"}]}`))
	fuzzRecords(f, ".json")
}

func fuzzRecords(f *testing.F, form string) {
	for _, name := range []string{"undone", "pledge", "script"} {
		f.Add([]byte(goldenRecord(f, name+form)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := variant.Load(bytes.NewReader(data))
		if err != nil {
			require.ErrorAs(t, err, new(*variant.RecordError))
			return
		}
		text := recordOf(t, g)
		require.Equal(t, text, recordOf(t, loadText(t, text)))
		data, err = json.Marshal(g)
		require.NoError(t, err)
		require.Equal(t, text, recordOf(t, loadText(t, string(data))))
		require.Equal(t, g.State(), loadText(t, recordOf(t, g.Public())).State())
	})
}

func TestRivalsShareOnlyWhereTheyMay(t *testing.T) {
	for text, want := range map[string][]board.Place{
		"ludo": nil, "ludo/pegboard": nil, "aeroplane/traditional": nil, "yut": nil, "ludo/master": {0, 8, 13, 21, 26, 34, 39, 47},
	} {
		r := parsed(t, text+" players=2 tokens=2")
		var shared []board.Place
		for p := range r.Board().Last() {
			if blue, meets := r.Board().Place(board.Blue, r.Board().Cell(board.Red, p)); meets {
				if _, err := variant.ParseState(r, fmt.Sprintf("red=%v,- blue=%v,- turn=red", p, blue)); err == nil {
					shared = append(shared, p)
				}
			}
		}
		assert.Equal(t, want, shared, text)
	}
}
