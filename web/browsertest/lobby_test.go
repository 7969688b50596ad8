package browsertest

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
)

func TestTheLobbyShowsWhatWasSetUp(t *testing.T) {
	v := newVenue(t)
	v.rules = ""
	owner, friend := v.visitor(browser, desktop), v.visitor(browser, phone)
	owner.load()
	owner.choose("#level-yellow", "easy")
	owner.choose("#level-green", "hard")
	owner.choose("#rule-tokens", "2")
	owner.click("#play-online")
	owner.typeIn("#opener-name", "Player 1")
	owner.click("#clock-turn-300")
	owner.checkFit("online clocks")
	owner.click("#open-table")
	id := owner.seatedIn("red")

	friend.follow(id)
	friend.sees("#lobby-seats [data-colour=red]", "Player 1")
	friend.sees("#lobby-seats [data-colour=yellow]", "Computer (Easy)")
	friend.sees("#lobby-clocks", "5 minutes a turn")
	friend.sees("#lobby-rules", ": 2")
	assert.Equal(t, 1, friend.count("#lobby-rules li"))
	friend.click("#sit-green")
	friend.click("#move-blue")
	friend.typeIn("#lobby-name", "Player 2")
	friend.click("#lobby-heading")
	owner.sees("#lobby-seats [data-colour=blue]", "Player 2")
	owner.sees("#lobby-seats [data-colour=blue]", "Ready")
	friend.checkFit("online house rules")

	owner.click("#start-table")
	friend.sees("#online-role", "You play Blue")
	seats := v.status(id).Seats
	assert.Equal(t, []string{"easy", "hard"}, []string{seats[board.Yellow].Bot, seats[board.Green].Bot})
	friend.sees(".seat[data-colour=green]", "Hard")
}

func TestADoubleTapTakesOneSeat(t *testing.T) {
	v := newVenue(t)
	owner, friend := v.visitor(browser, desktop), v.visitor(browser, phone)
	owner.load()
	id := owner.openTable()
	friend.files.replaced.Delete("js/press.js")
	friend.follow(id)
	at, moment := friend.centre("#sit-yellow"), time.Now()
	friend.clickAt(at, moment)
	friend.seatedIn("yellow")
	// The second half lands on whatever has moved under the finger.
	for _, button := range []string{"#sit-too-blue", "#move-blue"} {
		friend.clickAt(friend.centre(button), moment.Add(200*time.Millisecond))
	}
	friend.typeIn("#lobby-name", "Player 2")
	friend.clickAt(friend.centre("#lobby-heading"), time.Now().Add(time.Second))
	owner.sees("#lobby-seats", "Player 2")
	assert.Equal(t, []board.Seat{board.Red, board.Yellow}, v.status(id).People)
}

func TestAFriendWhoIsStillTypingIsNotShutOut(t *testing.T) {
	v := newVenue(t)
	owner, quick, slow := v.visitor(browser, desktop), v.visitor(browser, desktop), v.visitor(browser, phone)
	owner.load()
	id := owner.openTable()
	slow.follow(id)
	slow.typeIn("#lobby-name", "Player 3")
	v.eventually(id, 0, func(s host.Status) bool { return s.Watchers == 1 })
	quick.follow(id)
	quick.click("#sit-yellow")
	quick.sees("#lobby-stage", "Waiting for Red to start")
	quick.hasNo("#start-table")

	owner.sees("#lobby-seats [data-colour=yellow]", "Ready")
	owner.click("#start-table")
	owner.sees("#question", "Someone has this page open")
	owner.checkFit("online early start")
	owner.click("#answer-no")
	require.Equal(t, host.Open, v.status(id).Stage)
	owner.click("#start-table")
	owner.click("#answer-yes")

	slow.centre("#take-over-blue")
	slow.checkFit("online take over")
	slow.click("#take-over-blue")
	slow.sees("#online-role", "You play Blue")
	owner.sees(".seat[data-colour=blue]", "Player 3")
	v.playTurn(id, owner, board.Red)
	v.playTurn(id, quick, board.Yellow)
	v.playTurn(id, slow, board.Blue)
	for _, who := range []*visitor{slow, quick} {
		who.showsTable(v.status(id))
		who.click("#resign")
		who.click("#answer-yes")
		who.until(`!$('#resign').checkVisibility()`)
	}
	owner.sees("#result-online", "nobody could have steered them")
}

func TestAClosedPageDoesNotHoldUpTheStart(t *testing.T) {
	v := newVenue(t)
	owner, friend := v.visitor(browser, phone), v.visitor(browser, desktop)
	owner.load()
	id := owner.openTable()
	friend.follow(id)
	friend.click("#sit-blue")
	owner.sees("#lobby-seats [data-colour=blue]", "Ready")
	require.NoError(t, friend.page.Navigate("about:blank"))
	v.eventually(id, 100*time.Millisecond, func(s host.Status) bool { return !s.Seats[board.Blue].Connected })
	owner.sees("#lobby-seats [data-colour=blue]", "Not connected")
	owner.checkFit("online closed page")
	owner.click("#start-table")
	owner.sees("#question", "Not connected: Blue")
	owner.click("#answer-yes")
	assert.Equal(t, "roll", owner.waiting())
}

func TestARematchKeepsASeatForItsLink(t *testing.T) {
	v := newVenue(t)
	id, red, blue := v.begin("#clock-game-300")
	v.eventually(id, time.Minute, func(s host.Status) bool { return s.Stage == host.Ended })
	red.click("#play-again")
	rematch := red.seatedIn("red")
	red.click("#start-table")
	red.sees("#question", "A seat is kept for the last game’s player: Blue")
	red.click("#answer-no")

	blue.follow(rematch)
	blue.seatedIn("blue")
	red.sees("#lobby-seats [data-colour=blue]", "Ready")
	red.click("#start-table")
	blue.sees("#online-role", "You play Blue")
}

func TestTheFirstOfManyTablesIsStillOurs(t *testing.T) {
	v := newVenue(t)
	who := v.visitor(browser, desktop)
	who.load()
	first := who.openTable("#clock-game-300")
	eval[any](who.tab, fmt.Sprintf(`(async () => {
		const [{ Engine }, { connect }] = await Promise.all(['engine', 'onlinehost'].map((name) => import(new URL('js/' + name + '.js', location))));
		const host = connect(new Engine(() => {}));
		for (let i = 0; i < 25; i++) {
			const table = await host.open({ rules: %q });
			await table.sit();
			table.close();
		}
	})()`, onlineRules))
	who.follow(first)
	who.seatedIn("red")
	who.click("#start-table")
	who.waiting()
	v.eventually(first, time.Minute, func(s host.Status) bool { return s.Stage == host.Ended })
	who.sees("#result-online", "nobody could have steered them")
}
