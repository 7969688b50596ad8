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

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// rollsBySeat plays until red has made that many rolls, and returns everyone's.
func rollsBySeat(t *testing.T, g *variant.Game, want int, interfere func()) (rolls [board.MaxSeats][]dice.Roll) {
	random := rand.New(rand.NewPCG(1, 1))
	for g.State().Phase() != variant.Over && g.View().Seats[0].Rolls < want {
		stepAtRandom(t, g, random)
		interfere()
	}
	for a := range g.Actions() {
		if a.Kind == variant.RollAction {
			rolls[a.Seat] = append(rolls[a.Seat], a.Roll)
		}
	}
	return rolls
}

func TestNothingThatOtherSeatsDoChangesMyRolls(t *testing.T) {
	for name, source := range map[string]dice.Source{"verifiable": dice.Verifiable(dice.Secret{1}, "a seed"), "crypto": dice.Crypto()} {
		for _, rules := range []string{"ludo/classic", "ludo teams=on"} {
			g := gameAt(t, rules, "", variant.WithDice(source))
			want := rollsBySeat(t, g, 30, func() {})
			for g.Undo() == nil {
			}
			perform(t, g, "roll undo")
			g = loadText(t, recordOf(t, g))
			got := rollsBySeat(t, g, 30, func() {
				switch turn := g.State().Turn(); {
				case turn == board.Yellow && g.Number()%3 == 0:
					_, _ = g.Pass()
				case turn == board.Blue && g.State().Phase() == variant.Rolling:
					perform(t, g, "roll undo")
					_, _ = g.Pass()
				case turn == board.Green && g.Rolls() > 20 && rules == "ludo/classic":
					_, _ = g.Resign(board.Green)
				}
			})
			assert.Equal(t, want[board.Red], got[board.Red], name, rules)
			assert.Less(t, len(got[board.Blue]), len(want[board.Blue]))
		}
	}
}

func TestSeededDiceAreOneSequenceForAllSeats(t *testing.T) {
	g := gameAt(t, "ludo/classic enter=5", "", variant.WithDice(dice.Seeded(42)))
	perform(t, g, "roll roll roll roll")
	assert.Contains(t, recordOf(t, g), "1 red roll 6\n2 red roll 4\n3 yellow roll 2\n4 blue roll 1\n")
}

func TestRollsAheadWithNoSeatGoToWhoeverRollsNext(t *testing.T) {
	g := loadText(t, "homeward record 2\nrules aeroplane takeoff=6\nahead 2 3\nundone red roll 1\nend")
	g = loadText(t, recordOf(t, g))
	perform(t, g, "roll roll roll")
	assert.Contains(t, recordOf(t, g), "red roll 1\n2 yellow roll 2\n3 blue roll 3\n")
}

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
	secret := dice.Secret{1, 2, 4}
	g := gameAt(t, "aeroplane takeoff=6", "", variant.WithDice(dice.Verifiable(secret, "Red's seed")))
	_, err := g.RollAs(dice.Of(6))
	assert.ErrorIs(t, err, variant.ErrBadRoll)
	stepsAtRandom(t, g, rand.New(rand.NewPCG(1, 1)), 200)
	text := recordOf(t, g.Public())
	assert.NotContains(t, text, fmt.Sprintf("%x", secret[:]))
	public := loadText(t, text)
	assert.Equal(t, &dice.Pledge{Commitment: secret.Commitment(), Seeds: []string{"Red's seed"}, PerSeat: true}, public.View().Pledge)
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

func TestARecordWithOneVerifiableSequenceVerifiesAndPlaysOn(t *testing.T) {
	var secret dice.Secret
	for i := range secret {
		secret[i] = byte(i)
	}
	whole := goldenRecord(t, "verifiable.txt")
	want := loadText(t, whole)
	require.NoError(t, loadText(t, recordOf(t, want.Public())).Verify(secret))

	half, _, _ := strings.Cut(whole, "\n51 ")
	g := loadText(t, recordOf(t, loadText(t, half+"\nend")))
	for a := range want.ActionsAfter(50) {
		played, err := g.Do(variant.Request{Number: a.Number, Seat: a.Seat, Kind: a.Kind, Move: a.Move})
		require.NoError(t, err)
		require.Equal(t, a.Roll, played.Roll)
	}
	assert.Equal(t, want.State(), g.State())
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
