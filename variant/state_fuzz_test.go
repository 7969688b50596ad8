package variant_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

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
