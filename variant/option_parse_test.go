package variant_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"
)

func parsed(t *testing.T, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err, text)
	return r
}

func TestTypedRulesReadAsCleanOnes(t *testing.T) {
	for clean, typed := range map[string][]string{
		"aeroplane players=2 takeoff=even": {
			"aeroplane players=2, takeoff=even", "aeroplane, takeoff=2,4,6, players=2,", "aeroplane; players=2; takeoff=2;4;6.",
			"aeroplane，players＝2，takeoff=2、4、6。", "aeroplane players=2 takeoff=2 4 6", "aeroplane take-off=2, 4 or 6 players=2",
			`"Aeroplane players="2" take off=2/4/6"`, "aeroplane: players=2 takeoff=even takeoff=6,4,2",
		},
		"ludo enter=1,2,3,6": {"ludo enter=1-3,6", "ludo enter=6,1–3", "ludo enter=1..3,6", "ludo enter=1～3、6", "ludo enter=1 - 3, 6", "ludo enter=1 to 3 and 6"},
		"ludo teams=on":      {"ludo teams=yes", "ludo teams=TRUE", "ludo teams=1 play-on=0", "ludo teams=on teams=yes play-on=no head-start=false"},
		"ludo/parchis":       {"ludo/parchís", "Ludo Parchi\u0301s", "ludo-parchis", "ludo / parchis", `ludo\parchis`, "ludo, parchís"},
		"ludo/classic":       {"ludo/points yard=yes rounds=none", "ludo classic to win=all"},
		"ludo/maedn":         {"ludo/mädn", "ludo maedn safe=none capture-bonus=off"},
		"ludo/classic third=furthest head-start=on": {
			"ludo classic third=farthest head start=on", "ludo classic head_start=on third=furthest", "ludo/classic headstart=yes third=Farthest",
		},
		"ludo again=never third=last-on-ring": {"ludo again=none third=last on ring", "ludo again=off third=last_on_ring"},
		"ludo again=six,capture goal-bonus=3": {"ludo again=6,captures goal-bonus=3", "ludo again=six capture goal bonus=3", "ludo again=six/capture goal-bonus=3"},
		"aeroplane jump-after-flight=never":   {"aeroplane jump after flight=no"},
		"ludo combine=off must-enter=on":      {"ludo combine=no must-enter=yes"},
	} {
		for _, text := range typed {
			assert.Equal(t, clean, parsed(t, text).String(), text)
		}
	}
}

func TestDoubtfulRulesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"ludo players=-2":         `unknown value "-2"`,
		"ludo board=4 0":          `unknown value "4"`,
		"ludo enter=6-1":          `unknown value "6-1"`,
		"ludo enter=1-9":          `unknown value "1-9"`,
		"ludo enter=2+3":          `unknown value "2+3"`,
		"ludo enter=5 or":         `unknown option "or"`,
		"ludo blockade=yes":       `unknown value "yes"`,
		"ludo tokens=none":        `"none" is not a whole number from 1 to 6`,
		"ludo tokens=2,3":         `"2,3" is not a whole number`,
		"ludo teams=yes teams=no": `given twice, as "on" and "off"`,
		"ludo clasic":             `did you mean "ludo/classic"`,
		"ludo players: 2":         `players needs a value, as in players=`,
	} {
		_, err := variant.Parse(text)
		assert.ErrorContains(t, err, want, text)
	}
}

func TestTypedPositionsReadAsCleanOnes(t *testing.T) {
	r := parsed(t, "ludo/classic players=2")
	for _, text := range []string{"red=-,-,13,56, blue=-,-,-,4, turn=red", "red=-、-、13、56；blue=-、-、-、4；turn=red。"} {
		s, err := variant.ParseState(r, text)
		require.NoError(t, err, text)
		assert.Equal(t, "red=-,-,13,56 blue=-,-,-,4 turn=red", s.String())
	}
}

func TestManyFaultsAreCounted(t *testing.T) {
	junk := strings.Repeat(" q", 2000)
	_, rulesErr := variant.Parse("ludo" + junk)
	_, stateErr := variant.ParseState(parsed(t, "ludo players=2 tokens=1"), "red=- blue=- turn=red"+junk)
	for _, err := range []error{rulesErr, stateErr} {
		require.Error(t, err)
		assert.Equal(t, 8, strings.Count(err.Error(), `"q"`))
		assert.True(t, strings.HasSuffix(err.Error(), "\nand 1992 more"), err)
	}
}

func TestBytesThatAreNotUTF8AreNotDropped(t *testing.T) {
	for _, text := range []string{"ludo \xd6\xd0", "ludo players=2 \xff", "ludo/maedn\xe4"} {
		_, err := variant.Parse(text)
		assert.ErrorContains(t, err, "unknown", text)
	}
}
