package browsertest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// choosing checks that a choice is open, with all its buttons in sight, and returns the status.
func (tb *tab) choosing(name string) string {
	tb.Helper()
	require.Equal(tb, "move", tb.waiting(), name)
	assert.NotContains(tb, tb.inSight("#choices button, #table, #dice"), false, name)
	tb.checkFit(name)
	return tb.text("#status-text")
}

func (tb *tab) lastMove() (text string) {
	tb.Helper()
	tb.waiting()
	for a := range tb.game().Actions() {
		if a.Kind == variant.MoveAction {
			text = a.Move.String()
		}
	}
	return text
}

func TestOffersAreChosenBeforeTheyAreMade(t *testing.T) {
	const crowd = "red=1,9,17,56 yellow=3,-,-,- blue=10,33,-,- green=21,-,-,- turn=red"
	for _, d := range []device{phone, desktop} {
		t.Run(d.name, func(t *testing.T) {
			tb := hurried(t, d)
			tb.stage("cardrace", crowd, dice.Of(7))
			tb.waiting()
			tb.checkFit("card face down")
			assert.Equal(t, "Draw a card.", tb.text("#status-text"))
			assert.Empty(t, tb.text("#facts"))
			tb.roll()
			assert.Equal(t, "7", tb.text("#dice"))
			assert.Contains(t, tb.text("#table .board"), "7\n×3")
			tb.choosing("seven")
			tb.click(".folded")
			assert.Equal(t, "Split the 7 between two tokens. Choose a token.", tb.choosing("split by whom"))
			tb.click(token("red", 0))
			assert.Equal(t, "Token 1: split the 7 between two tokens. How far does it go?", tb.choosing("split"))
			tb.click(`.target.active[data-move$="split=3"]`)
			assert.Contains(t, tb.choosing("split shown"), "move 3. Tap it again")
			tb.click(".target.active")
			assert.Equal(t, "red1:1-4/7@split=3", tb.lastMove())
			assert.Equal(t, "Choose a token for 4.", tb.choosing("rest of a split"))

			tb.stage("cardrace", crowd, dice.Of(11))
			tb.roll()
			tb.choosing("eleven")
			tb.click(token("red", 3))
			assert.Equal(t, "Token 4: swap with a rival. Which?", tb.choosing("swap"))
			assert.Equal(t, 4, tb.count(".token.rival"))
			tb.click(token("blue", 0))
			assert.Contains(t, tb.choosing("swap shown"), "swap with a rival, Blue’s token 1")
			assert.Equal(t, 2, tb.count("#table .trail"))
			tb.click(token("blue", 0))
			assert.Equal(t, "red4:56-40/11@swap=blue1", tb.lastMove())

			tb.stage("cardrace players=2", "red=-,-,-,- blue=10,33,-,- turn=red", dice.Of(13))
			tb.roll()
			assert.Equal(t, "Token 1: take a rival’s place. Which?", tb.choosing("thirteen"))
			assert.Zero(t, tb.count("#dice .spent"))

			for _, c := range []struct {
				name, rules, position string
				roll                  dice.Roll
				move, says            string
			}{
				{"one back", "cardrace", "red=0,9,-,- blue=-,-,-,-", dice.Of(10), "red1:0-65/10@one-back", "Go back 1"},
				{"two entering", "fia", "red=-,-,12,- blue=-,-,-,-", dice.Of(6), "red1:yard-0/6@two", "Bring two tokens out"},
				{"prize", "parques", "red=-,9,30,71 blue=-,-,-,- run=2", dice.Of(2, 2), "red2:9-71@prize", "straight home"},
				{"pair", "ludo/classic pairs=on", "red=3,3,20,- blue=-,-,-,-", dice.Of(4), "red1:3-5/4@pair", "Move the pair by half the count"},
				{"backwards", "ludo/classic capture-back=on", "red=32,-,-,- blue=3,-,-,-", dice.Of(3), "red1:32-29/3@back", "Capture backwardscaptures Blue"},
				{"decline", "ludo/classic decline=on", "red=3,-,-,- blue=-,-,-,-", dice.Of(4), "red@decline", "Make no move"},
			} {
				tb.stage(c.rules+" players=2", c.position+" turn=red", c.roll)
				tb.roll()
				tb.choosing(c.name)
				assert.Contains(t, tb.text(move(c.move)), c.says)
				tb.click(move(c.move))
				assert.Equal(t, c.move, tb.lastMove())
			}
		})
	}
}

func TestTheDiceAreThoseOfThePosition(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("parques players=2 tokens=1", "red=66 blue=3 turn=red", dice.Of(2))
	tb.waiting()
	assert.Equal(t, 1, tb.count("#dice .die"))
	assert.Equal(t, "Roll the die.", tb.text("#status-text"))
	tb.roll()
	assert.Equal(t, board.Place(68), tb.place(board.Red, 0))
	assert.Equal(t, 2, tb.count("#dice .die"))
}

func TestARollOffCanBeFollowed(t *testing.T) {
	tb := hurried(t, phone)
	const rolled = `$$('.seat').map((seat) => seat.querySelector('.roll-off')?.ariaLabel ?? '')`
	tb.stage("ludo/classic tokens=1 roll-off=on", "red=- yellow=- blue=- green=- turn=red roll-off=red,yellow,blue,green",
		dice.Of(5), dice.Of(2), dice.Of(5), dice.Of(1), dice.Of(3), dice.Of(4), dice.Of(1))
	for range 4 {
		tb.roll()
	}
	assert.Equal(t, "Rolling to begin", tb.text("#facts"))
	assert.Equal(t, []string{"5", "2", "5", "1"}, eval[[]string](tb, rolled))
	assert.Contains(t, tb.text("#status-text"), "the highest are equal")
	tb.checkFit("roll-off tied")
	tb.roll()
	tb.roll()
	assert.Equal(t, []string{"3", "", "4", ""}, eval[[]string](tb, rolled))
	assert.Equal(t, "It is Blue’s turn: that was the highest. Roll the die.", tb.text("#status-text"))
	assert.Empty(t, tb.text("#facts"))
	tb.checkFit("roll-off won")
	tb.roll()
	assert.Zero(t, tb.count(".roll-off"))
}

func TestTheRulesPageShowsEachOffer(t *testing.T) {
	tb := hurried(t, device{name: "long", width: 1000, height: 2400})
	for rules, want := range map[string][]string{
		"cardrace": {"Split the 7 between two tokens", "Go back 1", "Swap with a rival", "Take a rival’s place"},
		"fia":      {"Bring two tokens out"},
		"parques":  {"Bring tokens out together", "Take a token straight home"},
	} {
		tb.guide(rules)
		assert.ElementsMatch(t, want, tb.texts(`[data-scene="offer"] b`))
	}
}

// The last choice is the likeliest to be an offer.
func TestACardGameFromTheFirstScreenToItsReview(t *testing.T) {
	tb := hurried(t, narrow)
	tb.click("#preset-cardrace")
	tb.click("#plays-yellow")
	tb.click("#plays-green")
	tb.choose("#level-blue", "easy")
	tb.choose("#rule-tokens", "2")
	tb.unfold()
	tb.click("#rule-roll-off")
	tb.click("#play")
	tb.checkWinner(tb.playOut(func() { tb.click("#dice") }, func() { tb.click(".choice:nth-last-child(1 of .choice)") }))
	tb.click("#result-review")
	tb.until(`$('.chart')`)
	assert.NotRegexp(t, `undefined|NaN|page\.|\{`, tb.text("#review"))
	tb.checkFit("review of cards")
}
