package variant_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ludo"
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

func TestRulesReadAsPeopleType(t *testing.T) {
	for _, text := range []string{
		"aeroplane/cross players=2 takeoff=even",
		"\ufeff# house rules\r\n\r\nAeroplane/CROSS\r\n\tPlayers = 2 # us\r\n TakeOff = 6 , 4 ,2\r\n",
		"aeroplane/cross\u00a0seats＝blue，red takeoff=even takeoff=even",
		"aeroplane board=cross third=moved jump–after–flight=never flight-hit=off players=2 takeoff=2,4,6",
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, "aeroplane/cross players=2 takeoff=even", r.String())
	}
}

func TestRuleTextFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "must start with the name of a game",
		"players=2":                  "must start with the name of a game",
		"parcheesi":                  `did you mean "ludo/parcheesi"`,
		"chess":                      "only if its package is imported",
		"ludo playrs=2":              `unknown option "playrs"; did you mean "players"?`,
		"ludo third=lose":            `did you mean "lose-turn"`,
		"ludo teams":                 "teams needs a value, as in teams=on",
		"ludo tokens=":               `tokens: "" is not a whole number from 1 to 6`,
		"ludo again=":                "it needs at least one of",
		"ludo again=never,six":       "stands for a whole list",
		"ludo tokens=2 tokens=3":     `tokens is given twice, as "2" and "3"`,
		"ludo ludo/maedn":            "two presets",
		"ludo aeroplane":             "unknown preset of ludo",
		"ludo takeoff=6":             `unknown option "takeoff"`,
		"ludo\x00":                   "NUL byte at offset 4",
		strings.Repeat(" ", 4<<10+1): "the limit is 4096",
	} {
		_, err := variant.Parse(text)
		assert.ErrorContains(t, err, want, "%.30q", text)
	}
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	_, err := variant.Parse("ludo/maedn tries=9 finish=any teams=on players=3")
	assert.EqualError(t, err, `tries: "9" is not a whole number from 1 to 3
board=40 needs finish=exact, not finish=any
teams=on needs a seat on every arm, not players=3`)
	var fault *variant.OptionError
	require.True(t, errors.As(err, &fault))
	assert.Equal(t, []string{"tries"}, fault.Keys)
}

// A settings screen that sends back every default must get the preset.
func TestPresetsDescribeThemselves(t *testing.T) {
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			text := p.Name
			for _, s := range p.Settings {
				assert.NotEmpty(t, s.Title, s.Key)
				assert.NotEmpty(t, s.Help, s.Key)
				for value := range s.ValueHelp {
					_, isWord := s.Words[value]
					assert.True(t, isWord || s.Kind == variant.Number || slices.Contains(s.Values, value), "%s has no value %s", s.Key, value)
				}
				text += " " + s.Key + "=" + s.Default
			}
			r, err := variant.Parse(text)
			require.NoError(t, err)
			assert.Equal(t, p, r.Preset())
			assert.Subset(t, strings.Fields(text), strings.Fields(fullText(t, r)))
		}
	}
}

func TestRulesAsJSON(t *testing.T) {
	var settings struct{ Rules variant.Rules }
	_, err := json.Marshal(settings)
	assert.ErrorContains(t, err, "no rules")

	require.NoError(t, json.Unmarshal([]byte(`{"Rules":"Ludo players=2"}`), &settings))
	text, err := json.Marshal(settings)
	require.NoError(t, err)
	assert.JSONEq(t, `{"Rules":"ludo players=2"}`, string(text))
}

func TestUnregisteredRulesHaveNoText(t *testing.T) {
	r, err := ludo.New(ludo.Classic, ludo.With(firstHome))
	require.NoError(t, err)
	_, err = r.MarshalText()
	assert.ErrorIs(t, err, variant.ErrUnnamed)
	_, err = variant.Parse(r.String())
	assert.ErrorContains(t, err, "unregistered")
}

func TestRegisterRefusesMistakes(t *testing.T) {
	build := func(variant.Config) (variant.Spec, error) { return variant.Spec{}, nil }
	for want, register := range map[string]func(){
		`"ludo": the name is taken`:                             func() { variant.Register(variant.Definition{Name: "ludo", Build: build}) },
		`"My Game": a name is one lower-case word`:              func() { variant.Register(variant.Definition{Name: "My Game", Build: build}) },
		`"mine": it has no Build`:                               func() { variant.Register(variant.Definition{Name: "mine"}) },
		`"ludo/mine": again=doubles needs two dice, not dice=1`: func() { ludo.Register("ludo/mine", "", ludo.Dice(1)) },
	} {
		assert.PanicsWithValue(t, "variant: registering "+want, register)
	}
}

func TestRulesKeepTheChosenPreset(t *testing.T) {
	r, err := variant.Parse("ludo/pegboard blockade=all")
	require.NoError(t, err)
	assert.Equal(t, "ludo combine=only", r.String())
	full, err := r.FullText()
	require.NoError(t, err)
	back, err := variant.Parse(full)
	require.NoError(t, err)
	assert.Equal(t, "ludo/pegboard", back.Preset().Name)
}

func TestSettingsOfferOnlyWhatCanWork(t *testing.T) {
	for text, want := range map[string][]string{
		"aeroplane":  {"all,2,3,4", "red,yellow,blue,green", "six,capture,goal"},
		"ludo/maedn": {"all,2,3,4,5,6", "red,yellow,blue,green,purple,orange", "six,doubles,capture,goal"},
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		s := r.Preset().Settings
		assert.Equal(t, want, []string{strings.Join(s[0].Values, ","), strings.Join(s[1].Values, ","), strings.Join(s[3].Values, ",")})
	}
}
