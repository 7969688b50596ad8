package browsertest

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
)

func TestTwoBrowsersPlayOnline(t *testing.T) {
	v := newVenue(t)
	owner, friend := v.visitor(browser, desktop), v.visitor(browser, phone)

	owner.load()
	owner.checkFit("online set-up")
	id := owner.openTable("#clock-turn-60", "#clock-game-900")

	const name = "<b>Zoë</b> 飞"
	friend.follow(id)
	friend.typeIn("#lobby-name", name)
	friend.checkFit("online invited")
	friend.click("#sit-blue")
	owner.sees("#lobby-seats [data-colour=blue]", name)
	owner.sees("#lobby-seats [data-colour=blue]", "Ready")
	owner.checkFit("online lobby")
	owner.click("#start-table")

	friend.sees("#online-role", "You play Blue")
	friend.sees(".seat[data-colour=red] .seat-note", ":")
	friend.sees("#online-time", "left")
	v.playTurn(id, owner, board.Red)
	require.Equal(t, board.Blue, v.status(id).View.Turn, "the bot has played yellow")
	friend.reload()
	v.playTurn(id, friend, board.Blue)
	owner.showsTable(v.status(id))
	friend.showsTable(v.status(id))
	friend.checkFit("online game")

	// The friend's line goes dead for two turns, and a bot takes over.
	friend.cutLine()
	friend.sees("#online-note", "The connection is lost")
	for range 2 {
		v.playTurn(id, owner, board.Red)
		v.miss(id)
	}
	owner.sees(".seat[data-colour=blue] .seat-note", "Away")
	owner.showsTable(v.status(id))
	owner.checkFit("online away")
	v.playTurn(id, owner, board.Red)
	owner.sees("#log", "A computer played this for "+name+".")
	friend.cut.Store(false)
	owner.until(`!$('.seat-note.away')`)
	v.playTurn(id, owner, board.Red)
	v.playTurn(id, friend, board.Blue)

	// The owner stays, but lets the clock run out with the roll on offer.
	for range 2 {
		v.playTurn(id, friend, board.Blue)
		owner.until(`$('#game').dataset.waiting === 'roll'`)
		v.miss(id)
		owner.showsTable(v.status(id))
	}
	owner.sees("#online-note", "You are away")
	owner.sees("#log", "Time ran out, so this was played for Red.")
	owner.checkFit("online come back")
	owner.click("#come-back")
	friend.until(`!$('.seat-note.away')`)

	friend.forged.Store(true)
	v.eventually(id, 15*time.Minute, func(s host.Status) bool { return s.Stage == host.Ended })
	owner.sees("#result-online", "nobody could have steered them")
	friend.sees("#result-online", "The dice fail their check: roll ")
	owner.checkFit("online result")
	friend.checkFit("online forged")

	owner.click("#play-again")
	owner.sees("#lobby-seats [data-colour=blue]", "Kept")
	friend.sees("#result-online", "A rematch is on offer")
	friend.click("#play-again")
	owner.sees("#lobby-seats [data-colour=blue]", name)
	owner.sees("#lobby-seats [data-colour=blue]", "Ready")
	owner.click("#start-table")
	owner.until(`$('#game').dataset.waiting === 'roll' && $('#game').checkVisibility()`)
	rematch := v.status(id).Rematch
	owner.until(fmt.Sprintf(`location.search === '?table=%s'`, rematch))

	friend.click("#resign")
	friend.click("#answer-yes")
	v.eventually(rematch, 0, func(s host.Status) bool { return s.View.Seats[board.Blue].Resigned })
}

func TestAnOutageStopsTheClockAndAReloadWaitsItOut(t *testing.T) {
	v := newVenue(t)
	id, red, _ := v.begin("#clock-turn-300", "#clock-game-900")
	red.cutLine()
	red.sees("#online-note", "The connection is lost")
	const clocks = `[$('#online-time').textContent, $('.seat[data-colour=red] .seat-note').textContent]`
	before := eval[[]string](red.tab, clocks)
	require.NotContains(t, before, "")
	time.Sleep(1500 * time.Millisecond)
	assert.Equal(t, before, eval[[]string](red.tab, clocks))

	red.reload()
	red.sees("#connecting", "Trying again")
	red.checkFit("online connecting")
	red.cut.Store(false)
	red.sees("#online-role", "You play Red")
	v.playTurn(id, red, board.Red)

	red.cutLine()
	red.reload()
	red.click("#play-here")
	red.until(`document.body.dataset.screen === 'setup' && location.search === ''`)
}

func TestThePlainAddressLeadsBackUntilAPlayerAgreesToLeave(t *testing.T) {
	v := newVenue(t)
	id, red, _ := v.begin()
	red.load()
	red.sees("#online-role", "You play Red")
	red.until(fmt.Sprintf(`location.search === '?table=%s'`, id))

	red.click("#new-game")
	for _, button := range []string{"#play-online", "#play"} {
		red.click(button)
		red.sees("#question", "Leave the online game?")
		red.click("#answer-no")
	}
	assert.False(t, v.status(id).Seats[board.Red].Away)
	red.click("#play")
	red.click("#answer-yes")
	red.until(`location.search === '' && $('#game').checkVisibility() && !$('#game').classList.contains('online')`)
	v.eventually(id, 0, func(s host.Status) bool { return s.Seats[board.Red].Away })
	red.load()
	red.hasNo("#online-role")
}

// A browser has six connections to a server, for all its tabs.
func TestSevenTabsPlayOn(t *testing.T) {
	v := newVenue(t)
	first := v.visitor(browser, phone)
	first.load()
	id := first.openTable()
	first.click("#start-table")
	last := first
	for range 6 {
		last = first.again()
		last.follow(id)
		last.sees("#online-role", "You play Red")
	}
	v.playTurn(id, last, board.Red)
	v.playTurn(id, first, board.Red)
	last.showsTable(v.status(id))
}

func TestEventSourceOutlastsARefusal(t *testing.T) {
	v := newVenue(t)
	var err error
	v.api, err = hosthttp.Handler(v.host, hosthttp.Options{InFlight: 1})
	require.NoError(t, err)
	table, err := v.host.Open(context.Background(), host.Setup{Rules: onlineRules})
	require.NoError(t, err)
	who := v.visitor(browser, desktop)
	who.load()
	assert.Equal(t, []string{"too-many", table.ID()}, eval[[]string](who.tab, fmt.Sprintf(`(async () => {
		const next = (source, type) => new Promise((heard) => source.addEventListener(type, ({ data }) => heard(JSON.parse(data))));
		const first = new EventSource('api/games/%s/events');
		await next(first, 'status');
		const second = new EventSource(first.url);
		const { code } = await next(second, 'refusal');
		first.close();
		return [code, (await next(second, 'status')).id];
	})()`, table.ID())))
}

func TestAWatcherAndADeadLink(t *testing.T) {
	v := newVenue(t)
	table, err := v.host.Open(context.Background(), host.Setup{Rules: onlineRules + " tokens=1"})
	require.NoError(t, err)
	_, err = table.Start(context.Background())
	require.NoError(t, err)

	watcher := v.visitor(browser, phone)
	watcher.follow(table.ID())
	watcher.sees("#online-role", "You are watching")
	watcher.sees("#online-note", "No player gave a seed")
	watcher.showsTable(v.status(table.ID()))
	watcher.checkFit("online watcher")
	watcher.click("#show-result")
	watcher.centre("#result-review")
	watcher.hasNo("#play-again")
	watcher.click("#result .close")

	watcher.follow("nothing")
	watcher.sees("#notice", "no such game")
	watcher.until(`document.body.dataset.screen === 'setup' && location.search === ''`)
	watcher.checkFit("online set-up")
}

func TestAStaticBuildOffersNoOnlinePlay(t *testing.T) {
	assert.False(t, eval[bool](visit(t, desktop), `$('#play-online').checkVisibility()`))
}
