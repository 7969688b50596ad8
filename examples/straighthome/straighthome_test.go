package straighthome_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/examples/straighthome"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

func Example() {
	rules, err := ludo.New(ludo.Classic, ludo.Players(2), straighthome.When("always"))
	fmt.Println(rules, err)
	// Output: ludo/classic players=2 straight-home=always <nil>
}

func TestRule(t *testing.T) {
	const classic, twoDice = "ludo/classic players=2 tokens=2 straight-home=", "ludo players=2 tokens=2 straight-home="
	cases.Check(t, classic+"off", "red=-,27 blue=-,4 turn=red", "3", "red=-,30 blue=-,- turn=red")
	cases.Check(t, classic+"always", "red=-,27 blue=-,4 turn=red", "3", "red=-,56 blue=-,- turn=red")
	cases.Check(t, classic+"always", "red=-,27 blue=-,4 turn=red", "2", "red=-,29 blue=-,4 turn=blue")
	cases.Check(t, classic+"advancing", "red=27,56 blue=-,4 turn=red", "3", "red=56,56 blue=-,- winner=red")
	cases.Check(t, twoDice+"always", "red=-,71 blue=-,34 turn=red", "2+3", "red=71,71 blue=-,- winner=red")
	cases.Check(t, twoDice+"advancing", "red=-,71 blue=-,34 turn=red", "2+3", "red=0,71 blue=-,- turn=blue")
}

func TestItMixesWithEveryPreset(t *testing.T) {
	for _, p := range variant.Variants()[0].Presets() {
		rules, err := variant.Parse(p.Name + " straight-home=always")
		if p.Name == "ludo/maedn" {
			assert.EqualError(t, err, "straight-home needs a board with a goal")
			continue
		}
		require.NoError(t, err)
		assert.NoError(t, varianttest.Check(rules, varianttest.Rolls(500)), p.Name)
	}
}

func TestARecordNamesItOnlyWhenItIsUsed(t *testing.T) {
	for _, value := range []string{"off", "always"} {
		rules, err := ludo.New(ludo.Classic, straighthome.When(value))
		require.NoError(t, err)
		g, err := variant.NewGame(rules)
		require.NoError(t, err)
		record, err := g.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, value != "off", bytes.Contains(record, []byte("straight-home")))

		loaded, err := variant.Load(bytes.NewReader(record))
		require.NoError(t, err)
		assert.Equal(t, value, loaded.Rules().Value("straight-home"))
	}
}
