package browsertest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/variant"
)

// onlineRules cannot end in the few turns that a test plays, and every roll can be played.
const onlineRules = "ludo/classic players=3 enter=1,2,3,4,5,6"

// A venue is a host on a clock that the test moves.
type venue struct {
	*testing.T
	host  *host.Host
	clock hosttest.Clock
	api   http.Handler
}

func newVenue(t *testing.T) *venue {
	v := &venue{T: t}
	var err error
	v.host, err = host.New(context.Background(), host.Config{Store: new(host.Memory), Clock: &v.clock, Bot: ai.Medium})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, v.host.Close()) })
	v.api, err = hosthttp.Handler(v.host, hosthttp.Options{Setup: func(_ *http.Request, s *host.Setup) error {
		_, err := variant.Parse(s.Rules)
		s.Rules = onlineRules
		return err
	}})
	require.NoError(t, err)
	return v
}

// A visitor is a browser with a line of its own to the venue.
type visitor struct {
	*tab
	cut    atomic.Bool // nothing gets through
	forged atomic.Bool // the record has a seed that was not committed to
}

func (v *venue) visitor(b *rod.Browser, d device) *visitor {
	files := newSite(v.T)
	files.edit(v.T, "index.html", `"homeward-host" content=""`, `"homeward-host" content="api/"`)
	page, _ := files.replaced.Load("index.html")
	files.replaced.Store("", page)
	files.hurry(v.T)
	who, api := new(visitor), http.StripPrefix(files.path+"api", v.api)
	line := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case who.cut.Load():
			panic(http.ErrAbortHandler)
		case who.forged.Load() && strings.HasSuffix(r.URL.Path, "/record"):
			honest := httptest.NewRecorder()
			api.ServeHTTP(honest, r)
			_, _ = w.Write(regexp.MustCompile(`dice pledge \w+`).ReplaceAll(honest.Body.Bytes(), []byte(`$0 "one more"`)))
		case strings.HasPrefix(r.URL.Path, files.path+"api/"):
			api.ServeHTTP(w, r)
		default:
			files.server.Config.Handler.ServeHTTP(w, r)
		}
	}))
	v.Cleanup(func() {
		line.CloseClientConnections()
		line.Close()
	})
	who.tab = &tab{T: v.T, site: &site{server: line, path: files.path}}
	var err error
	who.page, err = b.Page(proto.TargetCreateTarget{})
	require.NoError(v, err)
	v.Cleanup(func() { assert.NoError(v, who.page.Close()) })
	who.use(d)
	who.prefer("reduce")
	// A cut line fills the console, so only the page's own faults are kept.
	who.before(`window.faults = []; for (const kind of ['error', 'unhandledrejection']) addEventListener(kind, (e) => faults.push(String(e.reason ?? e.message)))`)
	v.Cleanup(func() { assert.Empty(v, eval[[]string](who.tab, `faults`)) })
	return who
}

func (who *visitor) follow(id string) {
	who.Helper()
	who.navigate(func() { require.NoError(who, who.page.Navigate(who.server.URL+who.path+"?table="+id)) })
}

func (who *visitor) reload() {
	who.Helper()
	who.navigate(func() { require.NoError(who, proto.PageReload{}.Call(who.page)) })
}

func (who *visitor) sees(selector, text string) {
	who.Helper()
	who.until(fmt.Sprintf(`$(%q)?.checkVisibility() && $(%[1]q).textContent.includes(%q)`, selector, text))
}

// status returns how a table stands once its bots have played.
func (v *venue) status(id string) host.Status {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	table, err := v.host.Table(ctx, id)
	require.NoError(v, err)
	for s, err := range table.Watch(ctx, 0) {
		require.NoError(v, err)
		deserted := s.Seats[board.Red].Away && s.View.Seats[board.Blue].Resigned
		if seat := s.Seats[s.View.Turn]; s.Stage != host.Playing || seat.Person && !seat.Away || deserted {
			return s
		}
	}
	panic("the bots never finished")
}

// miss lets the clock run out on a turn.
func (v *venue) miss(id string) {
	before := v.status(id)
	v.clock.Advance(before.TurnEnds.Sub(before.Now))
	// A request that is still ending sets the table's timer only afterwards.
	require.Eventually(v, func() bool {
		v.clock.Advance(0)
		return v.status(id).Revision > before.Revision
	}, patience, 10*time.Millisecond)
}

// showsTable waits until the board and the log are the host's.
func (who *visitor) showsTable(s host.Status) {
	who.Helper()
	who.sees("#rolls", fmt.Sprint(s.View.Rolls, " roll"))
	for _, seat := range s.View.Seats {
		for i, place := range seat.Places {
			who.until(fmt.Sprintf(`$('#table .token[data-colour="%v"][data-token="%d"]').dataset.place === '%d'`, seat.Seat, i, place))
		}
	}
}

// playTurn plays by clicking, for as long as it is the seat's turn.
func (v *venue) playTurn(id string, who *visitor, seat board.Seat) {
	v.Helper()
	for s := v.status(id); s.View.Turn == seat; s = v.status(id) {
		who.showsTable(s)
		want, control := "roll", "#dice"
		if s.View.Phase == variant.Moving {
			want, control = "move", "#choices button"
		}
		who.until(fmt.Sprintf(`$('#game').dataset.waiting === %q`, want))
		who.click(control)
		if want == "move" && who.device.touch && eval[bool](who.tab, `$('#game').dataset.waiting === 'move'`) && v.status(id).Revision == s.Revision {
			who.click(control) // the first tap only showed the move
		}
		require.Eventually(v, func() bool { return v.status(id).Revision > s.Revision }, patience, 10*time.Millisecond)
	}
}

func TestTwoBrowsersPlayOnline(t *testing.T) {
	second, quit, err := startChromium()
	require.NoError(t, err)
	t.Cleanup(quit)
	v := newVenue(t)
	owner, friend := v.visitor(browser, desktop), v.visitor(second, phone)

	owner.load()
	owner.set("#speed-instant")
	owner.checkFit("online set-up")
	owner.click("#play-online")
	owner.click("#clock-turn-60")
	owner.click("#clock-game-900")
	owner.checkFit("online clocks")
	owner.click("#open-table")
	owner.sees("#lobby-seats [data-colour=red]", "You")
	link := eval[string](owner.tab, `$('#lobby-link').value`)
	owner.until(fmt.Sprintf(`location.href === %q`, link))
	_, id, _ := strings.Cut(link, "?table=")

	const name = "<b>Zoë</b> 飞"
	friend.follow(id)
	friend.set("#speed-instant")
	friend.click("#lobby-name")
	require.NoError(t, friend.page.InsertText(name))
	friend.checkFit("online invited")
	friend.click("#sit-blue")
	owner.sees("#lobby-seats [data-colour=blue]", name)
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
	friend.cut.Store(true)
	friend.server.CloseClientConnections()
	friend.sees("#online-note", "The connection is lost")
	for range 2 {
		v.playTurn(id, owner, board.Red)
		v.miss(id)
	}
	owner.sees(".seat[data-colour=blue] .seat-note", "Away")
	owner.showsTable(v.status(id))
	owner.checkFit("online away")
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
	owner.checkFit("online come back")
	owner.click("#come-back")
	friend.until(`!$('.seat-note.away')`)

	friend.forged.Store(true)
	require.Eventually(t, func() bool {
		v.clock.Advance(15 * time.Minute)
		return v.status(id).Stage == host.Ended
	}, patience, 10*time.Millisecond)
	owner.sees("#result-online", "nobody could have steered them")
	friend.sees("#result-online", "The dice fail their check: roll ")
	owner.checkFit("online result")
	friend.checkFit("online forged")

	owner.click("#play-again")
	owner.sees("#lobby-seats [data-colour=blue]", "Kept")
	friend.sees("#result-online", "A rematch is on offer")
	friend.click("#play-again")
	owner.sees("#lobby-seats [data-colour=blue]", name)
	friend.click("#start-table")
	owner.until(`$('#game').dataset.waiting === 'roll' && $('#game').checkVisibility()`)
	rematch := v.status(id).Rematch
	owner.until(fmt.Sprintf(`location.search === '?table=%s'`, rematch))

	friend.click("#resign")
	friend.click("#answer-yes")
	require.Eventually(t, func() bool { return v.status(rematch).View.Seats[2].Resigned }, patience, 10*time.Millisecond)

	// A game on this device takes the owner from the table.
	owner.click("#new-game")
	owner.click("#play")
	owner.until(`location.search === '' && !$('#game').classList.contains('online')`)
	require.Eventually(t, func() bool { return v.status(rematch).Seats[0].Away }, patience, 10*time.Millisecond)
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

	watcher.follow("nothing")
	watcher.sees("#notice", "no such game")
	watcher.until(`document.body.dataset.screen === 'setup' && location.search === ''`)
	watcher.checkFit("online set-up")
}

func TestAStaticBuildOffersNoOnlinePlay(t *testing.T) {
	assert.False(t, eval[bool](visit(t, desktop), `$('#play-online').checkVisibility()`))
}
