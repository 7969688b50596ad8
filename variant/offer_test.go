package variant_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

// A token may go half of an even count.
var half = variant.NewOffer("half", "go half the count", variant.PickToken,
	func(_ variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
		steps := p.Move().Counts().At(0).Steps()
		return variant.Plan{Steps: steps / 2}, steps%2 == 0
	})

// Each seat may roll again once in a game, even when it has no move.
var (
	rerolled = variant.Fact{Key: "rerolled"}

	reroll = variant.NewOffer("reroll", "roll again", variant.PickNothing,
		func(_ variant.Rules, s variant.State, _ variant.Path) (variant.Plan, bool) {
			change := variant.Change{Then: variant.RollInstead, Facts: s.Facts().WithSeat(rerolled, s.Turn())}
			return variant.Plan{Change: change, Optional: true}, !s.Facts().Has(rerolled, s.Turn())
		})
	secondChance = variant.Rule{Offers: []variant.Offer{reroll}, Facts: []variant.Fact{rerolled}}
)

// Two of the tokens on a cell may move together.
var twoOf = variant.NewOffer("two", "move two", variant.PickToken,
	func(_ variant.Rules, _ variant.State, p variant.Path) (variant.Plan, bool) {
		return variant.Plan{Steps: p.Move().Counts().At(0).Steps(), With: 1}, true
	})

// With a 2, the seat may give its turn to any other.
var handOn = variant.NewOffer("hand", "hand the turn on", variant.PickSeat,
	func(_ variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
		seat, _ := p.Move().Target()
		return variant.Plan{Change: variant.Change{Then: variant.HandTurn, Turn: seat}}, s.Counts().At(0) == variant.Die(2)
	})

func offering(offers ...variant.Offer) variant.Rule { return variant.Rule{Offers: offers} }

func classicWith(t *testing.T, rule variant.Rule, opts ...ludo.Option) variant.Rules {
	t.Helper()
	r, err := ludo.New(append([]ludo.Option{ludo.Classic, ludo.Players(2), ludo.Tokens(1), ludo.With(rule)}, opts...)...)
	require.NoError(t, err)
	require.NoError(t, varianttest.Check(r, varianttest.Rolls(400)))
	return r
}

// story plays some rolls and moves from a position. It returns the events, then
// the last position and its moves, a line each.
func story(t *testing.T, r variant.Rules, position string, actions ...string) string {
	t.Helper()
	var told [2]string
	for i, r := range []variant.Rules{r, plain.Rules(r).(variant.Rules)} {
		s, err := r.Start(), error(nil)
		if position != "" {
			s, err = variant.ParseState(r, position)
			require.NoError(t, err)
		}
		var log variant.Log
		for _, action := range actions {
			if roll, err := dice.ParseRoll(action); err == nil {
				s = r.Roll(s, roll, &log)
				continue
			}
			require.Contains(t, variant.Values(r.AppendMoves(nil, s)...), action)
			s = r.Move(s, moveOf(t, action), &log)
		}
		told[i] = strings.Join(append(variant.Values(log...), fmt.Sprint(s, " ", r.AppendMoves(nil, s))), "\n")
	}
	assert.Equal(t, told[1], told[0], "the tables differ from the plain engine")
	return told[0]
}

func ExampleNewOffer() {
	rules, _ := ludo.New(ludo.Classic, ludo.Players(2), ludo.Tokens(1), ludo.With(variant.Rule{Offers: []variant.Offer{half}}))
	s, _ := variant.ParseState(rules, "red=10 blue=- turn=red")
	fmt.Println(rules.AppendMoves(nil, rules.Roll(s, dice.Of(4), nil)))
	// Output: [red1:10-14/4 red1:10-12/4@half]
}

func TestHalfACount(t *testing.T) {
	assert.Equal(t, `red rolls 4
red chooses to go half the count
red 1 steps from 10 to 12
it is blue's turn
red=12 blue=- turn=blue []`, story(t, classicWith(t, offering(half)), "red=10 blue=- turn=red", "4", "red1:10-12/4@half"))
}

func TestOneRerollIsOfferedEvenWithNoMove(t *testing.T) {
	r := classicWith(t, secondChance)
	assert.Equal(t, "red rolls 3\nred=- blue=- turn=red counts=3 [red@reroll red@decline]", story(t, r, "", "3"))
	assert.Equal(t, "red rolls 6\nred=- blue=- turn=red counts=6 again=on run=1 [red1:yard-0/6 red@reroll]", story(t, r, "", "6"))
	assert.Equal(t, `red rolls 3
red chooses to roll again
red rolls again
red rolls 2
red loses the turn: it takes a 6 to leave the yard
it is blue's turn
red=- blue=- turn=blue rerolled=red []`, story(t, r, "", "3", "red@reroll", "2"))
}

func TestTwoOfThreeOnACell(t *testing.T) {
	r := classicWith(t, offering(twoOf), ludo.Tokens(3))
	assert.Equal(t, `red rolls 2
red chooses to move two
red 1 steps from 4 to 6
red 2 steps from 4 to 6
it is blue's turn
red=6,6,4 blue=-,-,- turn=blue []`, story(t, r, "red=4,4,4 blue=-,-,- turn=red", "2", "red1:4-6/2@two"))
}

func TestHandingTheTurnToAChosenSeat(t *testing.T) {
	r := classicWith(t, offering(handOn), ludo.Players(3))
	assert.Contains(t, story(t, r, "", "2"), "[red@hand=yellow red@hand=blue]")
	assert.Equal(t, "red rolls 2\nred chooses to hand the turn on\nit is blue's turn\nred=- yellow=- blue=- turn=blue []", story(t, r, "", "2", "red@hand=blue"))
}

func TestASplitAndASwap(t *testing.T) {
	r := parsed(t, "cardrace players=2 tokens=2")
	assert.Equal(t, `red rolls 7
red chooses to split the 7 between two tokens
red 1 steps from 1 to 4
red has 4 left to play
red=4,5 blue=-,- turn=red counts=x4 advanced=1 drawn-7=1 [red2:5-9/x4]`, story(t, r, "red=1,5 blue=-,- turn=red", "7", "red1:1-4/7@split=3"))
	assert.Equal(t, `red rolls 11
red chooses to swap with a rival
blue 2 jumps from 10 to 32
red 1 jumps from 2 to 40
it is blue's turn
red=40,- blue=-,32 turn=blue drawn-11=1 []`, story(t, r, "red=2,- blue=-,10 turn=red", "11", "red1:2-40/11@swap=blue2"))
}

func TestOffersInAGame(t *testing.T) {
	g := gameAt(t, "cardrace players=2 tokens=1", "red=56 blue=10 turn=red", scripted(t, "11 13"))
	perform(t, g, "roll")
	data, err := json.Marshal(g.View())
	require.NoError(t, err)
	var view variant.View
	require.NoError(t, json.Unmarshal(data, &view))
	var offered []string
	for _, c := range view.Choices {
		offered = append(offered, fmt.Sprint(c.Token, " ", c.Events[0].Reason.Code, " ", c.Move, " ", c.Events[0].Reason.Args.Get("pick")))
	}
	assert.Equal(t, []string{"0 swap red1:56-40/11@swap=blue1 blue1", "-1 decline red@decline "}, offered)
	assert.Equal(t, g.View().Choices, view.Choices)

	_, err = g.Move(moveOf(t, "red1:56-55/11@one-back"))
	require.ErrorIs(t, err, variant.ErrBadMove)
	perform(t, g, "red@decline")
	record, err := g.MarshalText()
	require.NoError(t, err)
	loaded, err := variant.Load(bytes.NewReader(record))
	require.NoError(t, err)
	assert.Equal(t, "red=56 blue=10 turn=blue drawn-11=1", loaded.State().String())
}

func TestTheTextOfAnOffer(t *testing.T) {
	for typed, want := range map[string]string{
		"Red2: 13-16 / 7 @ Split = 3": "red2:13-16/7@split=3", "red1:yard-71@prize": "red1:yard-71@prize", "BLUE@decline": "blue@decline",
	} {
		assert.Equal(t, want, moveOf(t, typed).String())
	}
	for text, want := range map[string]string{
		"red@declin": `did you mean "decline"`, "red@hand=64": "an offer picks 1 to 63 steps, a seat or a token", "red1:1-2": "write a move like",
		"red@swap=blue9": "a token's number from 1 to 8", "red1:1-2/@half": "a move spends one count or two dice",
	} {
		_, err := variant.ParseMove(text)
		assert.ErrorContains(t, err, want, text)
	}
	assert.Panics(t, func() { variant.NewOffer("two words", "", variant.PickToken, nil) })
}
