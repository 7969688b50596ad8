package variant_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func TestSavingAfterAnUndoBuysNoOtherRoll(t *testing.T) {
	g := gameAt(t, "aeroplane takeoff=1,2,3,4,5,6 again=never", "")
	random := rand.New(rand.NewPCG(1, 1))
	rollsOf := func(g *variant.Game) (rolls []dice.Roll) {
		for g.Rolls() < 20 {
			stepAtRandom(t, g, random)
		}
		for a := range g.Actions() {
			if a.Kind == variant.RollAction {
				rolls = append(rolls, a.Roll)
			}
		}
		return rolls
	}
	want := rollsOf(g)
	for g.Rolls() > 0 {
		require.NoError(t, g.Undo())
	}
	perform(t, g, "roll")
	assert.Equal(t, want, rollsOf(loadText(t, recordOf(t, g))))
	assert.NotEqual(t, want, rollsOf(g.Public()))
}

// Two games that differ only in their dice to come must look the same.
func TestPublicFormsRevealNoDiceToCome(t *testing.T) {
	public := func(rolls string) string {
		g := gameAt(t, "aeroplane", "", scripted(t, rolls))
		perform(t, g, "roll roll roll undo undo")
		since, err := g.Since(g.Number())
		require.NoError(t, err)
		data, err := json.Marshal([]any{g.View(), g.Public(), since, actionsOf(g), recordOf(t, g.Public())})
		require.NoError(t, err)
		return string(data)
	}
	assert.Equal(t, public("1 2 3 4"), public("1 5 4 6"))
	assert.NotContains(t, recordOf(t, loadText(t, shortRecord).Public()), "seeded")
}

func TestAnyoneCanVerifyTheDice(t *testing.T) {
	secret := dice.Secret{1, 2, 3}
	g := gameAt(t, "aeroplane takeoff=6", "", variant.WithDice(dice.Verifiable(secret, "Red's seed")))
	_, err := g.RollAs(dice.Of(6))
	assert.ErrorIs(t, err, variant.ErrBadRoll)
	stepsAtRandom(t, g, rand.New(rand.NewPCG(1, 1)), 200)
	text := recordOf(t, g.Public())
	assert.NotContains(t, text, fmt.Sprintf("%x", secret[:]))
	public := loadText(t, text)
	assert.Equal(t, &dice.Pledge{Commitment: secret.Commitment(), Seeds: []string{"Red's seed"}}, public.View().Pledge)
	assert.NoError(t, public.Verify(secret))
	assert.ErrorContains(t, public.Verify(dice.Secret{}), "does not match")
	assert.ErrorContains(t, loadText(t, strings.Replace(text, "Red's", "red's", 1)).Verify(secret), "but the dice give")
	assert.ErrorContains(t, gameAt(t, "ludo", "").Verify(secret), "not verifiable")

	// A roll that moved nothing can be altered without making the game illegal.
	idle := regexp.MustCompile(`(?m)^(1 red roll )([1-5])$`).FindStringSubmatch(text)
	require.NotNil(t, idle)
	forged := strings.Replace(text, idle[0], idle[1]+fmt.Sprint((idle[2][0]-'0')%5+1), 1)
	assert.ErrorContains(t, loadText(t, forged).Verify(secret), "roll 1 is recorded as")
	_, err = variant.Load(strings.NewReader(strings.Replace(forged, "\n2 ", " given\n2 ", 1)))
	assert.ErrorContains(t, err, "takes no other rolls")
}

func TestASourceOfYourOwnComesBackAsAnOption(t *testing.T) {
	own := variant.WithDice(struct{ dice.Source }{dice.Script(dice.Of(1), dice.Of(2))})
	g := gameAt(t, "aeroplane", "", own)
	perform(t, g, "roll")
	assert.Contains(t, recordOf(t, g), "dice crypto")
	g = loadText(t, recordOf(t, g), own)
	perform(t, g, "roll")
	assert.Equal(t, dice.Of(2), g.LastRoll())
}
