package variant_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func fullText(t *testing.T, r variant.Rules) string {
	t.Helper()
	full, err := r.FullText()
	require.NoError(t, err)
	return full
}

func offeredKeys(p variant.Preset) []string {
	var keys []string
	for _, s := range p.Settings {
		keys = append(keys, s.Key)
	}
	return keys
}

// Records, server folders and arena results hold these texts.
func TestVersion1TextsKeepTheirMeaning(t *testing.T) {
	golden, err := os.ReadFile("testdata/ruletexts/v1.txt")
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(golden)), "\n") {
		short, full, _ := strings.Cut(line, " | ")
		r := parsed(t, full)
		assert.Equal(t, short, r.String())
		assert.Subset(t, strings.Fields(fullText(t, r)), strings.Fields(full))
	}
}

var twoArms, _ = board.Cross{Arms: 2, Arm: 5, Exit: 8, Column: 2}.Board()

func buildSmall(variant.Config) (variant.Spec, error) {
	return variant.Spec{Board: twoArms, Dice: dice.Cubes(1), Enter: []int{6}}, nil
}

// The game "grown" gains two options, each after a preset was registered.
var grown = func() *variant.Variant {
	v := variant.Register(variant.Definition{Name: "grown", Build: buildSmall})
	v.Register(variant.PresetDefinition{Name: "grown/early", Options: []variant.Option{variant.Set("tokens", "2")}})
	v.RegisterOption(variant.Setting{
		Key: "sides", Title: "Sides", Help: "The sides of the die.", Group: "Extras",
		Kind: variant.Number, Min: 7, Max: 9, Words: map[string]string{"usual": ""}, Default: "usual",
	}, func(c variant.Config, spec *variant.Spec) error {
		spec.Dice.High = c.Int("sides")
		return c.Needs("sides", "third", "off")
	})
	v.Register(variant.PresetDefinition{Name: "grown/late", Options: []variant.Option{variant.Set("sides", "8")}})
	v.RegisterOption(variant.Setting{Key: "haven", Title: "Haven", Help: "The first cell is safe.", Kind: variant.Switch, Default: "off"},
		func(_ variant.Config, spec *variant.Spec) error {
			spec.Board.Cells[0].Safe = true
			return nil
		})
	return v
}()

func TestRegisteredOptionsMix(t *testing.T) {
	for _, p := range grown.Presets() {
		r := parsed(t, p.Name+" sides=9 tokens=3 haven=yes")
		assert.Equal(t, "grown tokens=3 haven=on sides=9", r.String())
		assert.Equal(t, 9, r.Dice().High)
		assert.True(t, r.Board().Cells[0].Safe)
		assert.Equal(t, r.String(), parsed(t, fullText(t, r)).String())

		groups := p.Groups()
		assert.Equal(t, "sides", groups[len(groups)-2][0].Key)
		assert.Equal(t, variant.GroupOther, groups[len(groups)-1][0].Group)
		assert.Len(t, slices.Concat(groups...), len(p.Settings))
	}
	assert.False(t, parsed(t, "grown").Board().Cells[0].Safe, "an option changed the board of other rules")
	_, err := variant.Parse("grown/late third=all")
	assert.EqualError(t, err, "sides=8 needs third=off, not third=all")
}

func TestUnusedOptionsStayOutOfTexts(t *testing.T) {
	const shared = " players=all seats=auto tokens=4 again=never third=off finish=exact tries=1 head-start=off play-on=off teams=off" +
		" to-win=all rounds=off bank=off roll-off=off decline=off"
	for text, want := range map[string]string{
		"grown haven=off":        "grown" + shared,
		"grown/early tokens=4":   "grown/early" + shared,
		"grown/late":             "grown/late" + shared + " sides=8",
		"grown/late sides=usual": "grown/late" + shared + " sides=usual",
	} {
		assert.Equal(t, want, fullText(t, parsed(t, text)))
	}
}

func TestNumberWithAWord(t *testing.T) {
	_, err := variant.Parse("grown sides=0")
	assert.EqualError(t, err, `sides: "0" is not usual or a whole number from 7 to 9`)
	assert.Equal(t, "usual", parsed(t, "grown/late sides=Usual").Value("sides"))
}

var _ = variant.Register(variant.Definition{
	Name: "fixed", Build: buildSmall, Defaults: []variant.Option{variant.Set("finish", "any")}, Fixed: []string{"finish"},
})

func TestFixedOptions(t *testing.T) {
	r := parsed(t, "fixed finish=any")
	assert.Equal(t, "any", r.Value("finish"))
	assert.NotContains(t, fullText(t, r), "finish")
	assert.NotContains(t, offeredKeys(r.Preset()), "finish")
	_, err := variant.Parse("fixed finish=exact")
	assert.EqualError(t, err, "finish cannot be changed: this game always has finish=any")
}

func TestBadDeclarationsAreRefused(t *testing.T) {
	const control = "has a control character"
	apply := func(variant.Config, *variant.Spec) error { return nil }
	refused := func(want string, register func()) {
		t.Helper()
		defer func() { assert.Contains(t, recover(), want) }()
		register()
	}
	for _, spoil := range []func(*variant.Setting){
		func(s *variant.Setting) { s.Key = "k\x1b" },
		func(s *variant.Setting) { s.Title = "\x1b[31m" },
		func(s *variant.Setting) { s.Group = "\u009b" },
		func(s *variant.Setting) { s.Help = "one\rtwo" },
		func(s *variant.Setting) { s.Values = []string{"a", "\a"} },
		func(s *variant.Setting) { s.Words = map[string]string{"\x7f": "a"} },
		func(s *variant.Setting) { s.ValueHelp = map[string]string{"a": "\u202e"} },
	} {
		s := variant.Setting{Key: "k", Kind: variant.List, Values: []string{"a"}, Default: "a"}
		spoil(&s)
		refused(control, func() { grown.RegisterOption(s, apply) })
		refused(control, func() {
			variant.Register(variant.Definition{Name: "bad", Build: buildSmall, Settings: []variant.Setting{s}})
		})
	}
	refused(control, func() { grown.Register(variant.PresetDefinition{Name: "grown/\x1b[31m"}) })
	refused(control, func() { variant.Register(variant.Definition{Name: "bad", Title: "\x1b", Build: buildSmall}) })

	for _, key := range []string{"teams", "haven"} {
		refused("declared twice", func() { grown.RegisterOption(variant.Setting{Key: key, Kind: variant.Switch, Default: "off"}, apply) })
	}
	refused("declared twice", func() {
		variant.Register(variant.Definition{Name: "bad", Build: buildSmall, Settings: []variant.Setting{{Key: "tries", Kind: variant.Switch, Default: "off"}}})
	})
	refused("no function", func() { grown.RegisterOption(variant.Setting{Key: "k"}, nil) })
	refused("not a shared option", func() { variant.Register(variant.Definition{Name: "bad", Build: buildSmall, Fixed: []string{"dice"}}) })
	refused("both players and seats", func() { variant.Register(variant.Definition{Name: "bad", Build: buildSmall, Fixed: []string{"seats"}}) })
}

func TestOnlyAGameWithOneDieOffersToBank(t *testing.T) {
	for text, want := range map[string][]string{"ludo": {"off", "on", "all"}, "twodice": {"off"}} {
		p := parsed(t, text).Preset()
		assert.Equal(t, want, p.Settings[slices.Index(offeredKeys(p), "bank")].Values)
	}
}

var _ = variant.Register(variant.Definition{Name: "twodice", Build: func(variant.Config) (variant.Spec, error) {
	return variant.Spec{Board: twoArms, Dice: dice.Cubes(2)}, nil
}})
