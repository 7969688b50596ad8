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
	rules string // in place of those that a page asks for, unless it is empty
	came  int    // how many visitors
}

func newVenue(t *testing.T) *venue {
	v := &venue{T: t, rules: onlineRules}
	secrets.drawn.Store(0)
	var err error
	v.host, err = host.New(context.Background(), host.Config{Store: new(host.Memory), Clock: &v.clock, Bot: ai.Medium})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, v.host.Close()) })
	v.api, err = hosthttp.Handler(v.host, hosthttp.Options{Setup: func(_ *http.Request, s *host.Setup) error {
		_, err := variant.Parse(s.Rules)
		if v.rules != "" {
			s.Rules, s.Bots = v.rules, nil
		}
		return err
	}})
	require.NoError(t, err)
	return v
}

// A visitor is a browser with a line of its own to the venue.
type visitor struct {
	*tab
	files  *site
	cut    atomic.Bool // nothing gets through to the host. The page still loads, as a browser keeps a copy.
	forged atomic.Bool // the record has a seed that was not committed to
}

func (v *venue) visitor(b *rod.Browser, d device) *visitor {
	files := newSite(v.T)
	files.edit(v.T, "index.html", `"homeward-host" content=""`, `"homeward-host" content="api/"`)
	page, _ := files.replaced.Load("index.html")
	files.replaced.Store("", page)
	files.hurry(v.T)
	v.came++
	files.fixPlayerSeed(v.T, v.came)
	who, api := new(visitor), http.StripPrefix(files.path+"api", lagging(v.api.ServeHTTP))
	line := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case who.cut.Load() && strings.HasPrefix(r.URL.Path, files.path+"api/"):
			panic(http.ErrAbortHandler)
		case who.forged.Load() && strings.HasSuffix(r.URL.Path, "/record"):
			honest := httptest.NewRecorder()
			api.ServeHTTP(honest, r)
			_, _ = w.Write(regexp.MustCompile(`dice pledge\S* \w+`).ReplaceAll(honest.Body.Bytes(), []byte(`$0 "one more"`)))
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
	who.files, who.tab = files, &tab{T: v.T, site: &site{server: line, path: files.path}}
	who.openWindow(b, d)
	return who
}

// again returns another window of the same browser, which shares its storage.
func (who *visitor) again() *visitor {
	other := &visitor{tab: &tab{T: who.T, site: who.site}}
	other.openWindow(browser, who.device)
	return other
}

// openWindow does not open a tab, since the one behind it would stop drawing.
func (who *visitor) openWindow(b *rod.Browser, d device) {
	var err error
	who.page, err = b.Page(proto.TargetCreateTarget{NewWindow: true})
	require.NoError(who, err)
	who.Cleanup(func() {
		assert.Empty(who, eval[[]string](who.tab, `window.faults ?? []`))
		assert.NoError(who, who.page.Close())
	})
	who.prepare(d)
	// A cut line fills the console, so only the page's own faults are kept.
	who.before(`window.faults = []; for (const kind of ['error', 'unhandledrejection']) addEventListener(kind, (e) => faults.push(String(e.reason ?? e.message)))`)
}

func (who *visitor) cutLine() {
	who.cut.Store(true)
	who.server.CloseClientConnections()
}

// openTable opens a table from the set-up screen, and returns its id.
func (who *visitor) openTable(choices ...string) string {
	who.Helper()
	who.click("#play-online")
	for _, choice := range choices {
		who.click(choice)
	}
	who.click("#open-table")
	return who.seatedIn("red")
}

// seatedIn waits for the lobby to show a seat as the visitor's, and returns the table's id.
func (who *visitor) seatedIn(seat string) string {
	who.Helper()
	who.sees("#lobby-seats [data-colour="+seat+"] small", "You")
	who.until(`location.href === $('#lobby-link').value`)
	return eval[string](who.tab, `new URLSearchParams(location.search).get('table')`)
}

func (who *visitor) typeIn(field, text string) {
	who.Helper()
	who.click(field)
	require.NoError(who, who.page.InsertText(text))
}

func (who *visitor) hasNo(selector string) {
	who.Helper()
	assert.False(who, eval[bool](who.tab, fmt.Sprintf(`$(%q)?.checkVisibility() ?? false`, selector)), selector)
}

// begin has two visitors start a game, as red and blue.
func (v *venue) begin(choices ...string) (id string, red, blue *visitor) {
	v.Helper()
	red, blue = v.visitor(browser, desktop), v.visitor(browser, phone)
	red.load()
	id = red.openTable(choices...)
	blue.follow(id)
	blue.click("#sit-blue")
	red.sees("#lobby-seats [data-colour=blue]", "Ready")
	red.click("#start-table")
	red.sees("#online-role", "You play Red")
	blue.sees("#online-role", "You play Blue")
	return id, red, blue
}

// eventually waits for something of a table, and moves the clock on by a step meanwhile.
func (v *venue) eventually(id string, step time.Duration, holds func(host.Status) bool) {
	v.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		v.clock.Advance(step)
		s := v.status(id)
		if holds(s) {
			return
		}
		require.True(v, time.Now().Before(end), "it never holds of %+v", s)
	}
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
		attended, awaited := false, false
		for i, seat := range s.Seats {
			present := seat.Person && !seat.Away && s.View.Seats[i].Rank == 0
			attended, awaited = attended || present, awaited || present && seat.Seat == s.View.Turn
		}
		// A game that nobody attends goes on only as the clock does.
		if s.Stage != host.Playing || awaited || !attended {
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
	v.eventually(id, 0, func(s host.Status) bool { return s.Revision > before.Revision })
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

// playTurn plays by clicking, until another seat has the turn or has had it.
func (v *venue) playTurn(id string, who *visitor, seat board.Seat) {
	v.Helper()
	othersRolls := func(s host.Status) int { return s.View.Rolls - s.View.Seats[seat].Rolls }
	before := othersRolls(v.status(id))
	for s := v.status(id); s.View.Turn == seat && othersRolls(s) == before; s = v.status(id) {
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
		v.eventually(id, 0, func(next host.Status) bool { return next.Revision > s.Revision })
	}
}
