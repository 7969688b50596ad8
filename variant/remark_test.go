package variant_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func ExampleRules_Remarks() {
	rules, _ := variant.Parse("ludo/maedn blockade=all safe=share")
	for _, remark := range rules.Remarks() {
		fmt.Println(remark.Code, remark.Keys, remark.Text)
	}
	// Output:
	// no-effect [blockade room] blockade=all does nothing with room=1: a seat never has two tokens on a cell
	// acts-as [safe room] safe=share acts as safe=forbid with room=1: there is no room to share a cell
}

var _ = variant.Register(variant.Definition{
	Name: "remarked",
	Settings: []variant.Setting{
		{Key: "tolls", Title: "Tolls", Help: "A toll is paid to pass.", Kind: variant.Switch, Default: "off"},
		{Key: "lucky", Title: "Lucky faces", Help: "Which faces are lucky.", Kind: variant.List, Values: variant.Values(1, 2, 3), Default: "1"},
	},
	Build: func(c variant.Config) (variant.Spec, error) {
		if c.Int("tokens") == 1 {
			c.NoEffect("tolls", "off", variant.NewReason("broke", "nobody can pay"), "tokens")
		}
		return variant.Spec{Board: twoArms, Dice: dice.Set{N: 1, Low: 1, High: 4}}, nil
	},
})

func TestAnyGameHasRemarks(t *testing.T) {
	text, err := json.Marshal(parsed(t, "remarked tokens=1 tolls=on again=six").Remarks())
	require.NoError(t, err)
	assert.JSONEq(t, `[
		{"code": "no-effect", "keys": ["tolls", "tokens"], "like": "off", "text": "tolls=on does nothing with tokens=1: nobody can pay",
			"args": {"option": "tolls=on", "others": "tokens=1"}, "why": {"code": "broke", "text": "nobody can pay", "cell": -1}},
		{"code": "no-effect", "keys": ["again"], "like": "never", "text": "again=six does nothing: no die shows 6",
			"args": {"option": "again=six"}, "why": {"code": "no-six", "text": "no die shows 6", "cell": -1}}
	]`, string(text))
	assert.Empty(t, variant.Rules{}.Remarks())
}

func TestAnUndeclaredLockIsFoundInPlay(t *testing.T) {
	refused := variant.NewReason("fence", "a fence is in the way")
	fence := variant.Rule{Allow: func(_ variant.Rules, _ variant.State, p variant.Path) error {
		if p.To() > 3 {
			return refused
		}
		return nil
	}}
	r, err := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(2), ludo.With(fence))
	require.NoError(t, err)
	assert.Contains(t, fmt.Sprint(r.Remarks()), "the game may lock: no seat can ever move from red=3,3 blue=3,3 turn=")
}

func TestInForce(t *testing.T) {
	for _, c := range []struct{ rules, key, want string }{
		{"remarked tolls=on", "tolls", "on"},
		{"remarked tolls=on tokens=1", "tolls", ""},
		{"remarked", "unknown", ""},
		{"ludo/maedn safe=share", "safe", "forbid"},
	} {
		assert.Equal(t, c.want, parsed(t, c.rules).InForce(c.key), c)
	}
}
