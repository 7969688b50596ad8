package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A device is a screen, and how it is used.
type device struct {
	name          string
	width, height int
	touch         bool
}

var (
	desktop = device{name: "desktop", width: 1280, height: 800}
	phone   = device{name: "phone", width: 360, height: 700, touch: true}
	narrow  = device{name: "narrow", width: 320, height: 568, touch: true}
)

// A site is a copy of the game, served from a folder of a host of its own.
type site struct {
	server *httptest.Server
	path   string
	// replaced holds what the host serves instead of the build's files, by name: a text or a handler.
	replaced sync.Map
}

var sites atomic.Int32

func newSite(t *testing.T) *site {
	s := &site{path: fmt.Sprintf("/games/copy%d/", sites.Add(1))}
	files := http.StripPrefix(s.path, http.FileServer(http.Dir(siteDir)))
	s.server = httptest.NewServer(lagging(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, s.path)
		switch other, _ := s.replaced.Load(name); other := other.(type) {
		case string:
			http.ServeContent(w, r, name, time.Time{}, strings.NewReader(other))
		case http.Handler:
			other.ServeHTTP(w, r)
		default:
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(s.server.Close)
	s.edit(t, "js/worker/session.js", "crypto.getRandomValues(new BigUint64Array(1))",
		fmt.Sprintf("[globalThis.lastSeed = (globalThis.lastSeed ?? %dn) + 1n]", seed))
	s.countRequests(t)
	s.slowEngine(t)
	return s
}

// edit has the host serve one of the build's files with a text replaced.
func (s *site) edit(t *testing.T, name, from, to string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(siteDir, name))
	require.NoError(t, err)
	require.Contains(t, string(text), from)
	s.replaced.Store(name, strings.Replace(string(text), from, to, 1))
}

// hurry drops what every test would pay for and few are about: the pause after
// a press, the time that moves take, and the copy that is kept for offline play.
func (s *site) hurry(t *testing.T) {
	t.Helper()
	s.edit(t, "js/press.js", "DOUBLE_TAP_MS = 400", "DOUBLE_TAP_MS = 0")
	s.edit(t, "js/settings.js", "(SPEEDS), 'normal'", "(SPEEDS), 'instant'")
	s.edit(t, "js/offline.js", "function keepOffline() {", "function keepOffline() { return;")
}

// A tab is a site in Chromium. Anything that reaches the console fails the test.
type tab struct {
	*testing.T
	*site
	page   *rod.Page
	device device
}

// newTab returns a tab that has not visited the game yet. It asks for reduced
// motion, since drawing without a graphics card is slow.
func newTab(t *testing.T, d device) *tab {
	t.Helper()
	return newSite(t).tab(t, d)
}

func (s *site) tab(t *testing.T, d device) *tab {
	t.Helper()
	tb := &tab{T: t, site: s}
	var err error
	tb.page, err = browser.Page(proto.TargetCreateTarget{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, tb.page.Close()) })
	tb.watchConsole()
	tb.prepare(d)
	return tb
}

func (tb *tab) prepare(d device) {
	// This comes ahead of the page's listeners, which may drop a click.
	tb.before(`addEventListener('click', () => { window.tapped = true; }, { capture: true })`)
	tb.use(d)
	tb.prefer("reduce")
}

// hurried opens the game in a new tab that waits for nothing.
func hurried(t *testing.T, d device) *tab {
	t.Helper()
	tb := newTab(t, d)
	tb.hurry(t)
	tb.load()
	return tb
}

// visit opens the game in a new tab.
func visit(t *testing.T, d device) *tab {
	t.Helper()
	tb := newTab(t, d)
	tb.load()
	return tb
}

func (tb *tab) watchConsole() {
	ctx, stop := context.WithCancel(context.Background())
	complain := func(event any) {
		text, _ := json.Marshal(event)
		tb.Errorf("in the console: %s", text)
	}
	listen := tb.page.Context(ctx).EachEvent(
		func(e *proto.RuntimeConsoleAPICalled) { complain(e) },
		func(e *proto.RuntimeExceptionThrown) { complain(e) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Level != proto.LogLogEntryLevelVerbose {
				complain(e)
			}
		})
	var listening sync.WaitGroup
	listening.Add(1)
	go func() {
		defer listening.Done()
		listen()
	}()
	tb.Cleanup(func() {
		stop()
		listening.Wait()
	})
}

func (tb *tab) use(d device) {
	tb.device = d
	require.NoError(tb, tb.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: d.width, Height: d.height, DeviceScaleFactor: 1, Mobile: d.touch}))
	require.NoError(tb, proto.EmulationSetTouchEmulationEnabled{Enabled: d.touch}.Call(tb.page))
}

func (tb *tab) prefer(motion string) {
	features := []*proto.EmulationMediaFeature{{Name: "prefers-reduced-motion", Value: motion}}
	require.NoError(tb, proto.EmulationSetEmulatedMedia{Features: features}.Call(tb.page))
}

// before runs a script ahead of the page's own, at every load.
func (tb *tab) before(script string) {
	_, err := tb.page.EvalOnNewDocument(script)
	require.NoError(tb, err)
}

// load goes to the game, or reloads it.
func (tb *tab) load() {
	tb.Helper()
	tb.navigate(func() { require.NoError(tb, tb.page.Navigate(tb.server.URL+tb.path)) })
}

func (tb *tab) navigate(leave func()) {
	tb.Helper()
	tb.rest()
	loaded := tb.page.Timeout(patience).WaitEvent(&proto.PageLoadEventFired{})
	leave()
	loaded()
	tb.until(`document.body.dataset.screen !== 'loading'`)
}

func (tb *tab) text(selector string) string {
	tb.Helper()
	return eval[string](tb, fmt.Sprintf(`$(%q).textContent`, selector))
}

func (tb *tab) texts(selector string) []string {
	tb.Helper()
	return eval[[]string](tb, fmt.Sprintf(`$$(%q).map((e) => e.textContent)`, selector))
}

func (tb *tab) count(selector string) int {
	tb.Helper()
	return eval[int](tb, fmt.Sprintf(`$$(%q).length`, selector))
}

// centre waits for an element to show, and returns its middle on the screen.
func (tb *tab) centre(selector string) proto.Point {
	tb.Helper()
	return eval[proto.Point](tb, centreOf(selector))
}

func centreOf(selector string) string {
	return once(fmt.Sprintf(`!$('[aria-busy="true"]') && $(%q)?.checkVisibility()`, selector)) + fmt.Sprintf(`.then(() => {
		const element = $(%q);
		element.scrollIntoView({ block: 'nearest' });
		const { x, y, width, height } = element.getBoundingClientRect();
		return { x: x + width / 2, y: y + height / 2 };
	})`, selector)
}

// click clicks or taps the screen where an element is.
func (tb *tab) click(selector string) {
	tb.Helper()
	tb.clickAt(tb.centre(selector), time.Now())
}

// clickAt clicks or taps a point. The page is told that it happened at a
// moment, however late a busy machine delivers it.
func (tb *tab) clickAt(at proto.Point, moment time.Time) {
	tb.Helper()
	stamp := proto.TimeSinceEpoch(float64(moment.UnixMicro()) / 1e6)
	if !tb.device.touch {
		require.NoError(tb, tb.page.Mouse.MoveTo(at))
		for _, kind := range []proto.InputDispatchMouseEventType{"mousePressed", "mouseReleased"} {
			require.NoError(tb, proto.InputDispatchMouseEvent{Type: kind, X: at.X, Y: at.Y, Button: "left", ClickCount: 1, Timestamp: stamp}.Call(tb.page))
		}
		return
	}
	// A tap becomes a click only a moment later.
	eval[any](tb, `window.tapped = false`)
	require.NoError(tb, proto.InputDispatchTouchEvent{Type: "touchStart", TouchPoints: []*proto.InputTouchPoint{{X: at.X, Y: at.Y}}, Timestamp: stamp}.Call(tb.page))
	require.NoError(tb, proto.InputDispatchTouchEvent{Type: "touchEnd", TouchPoints: []*proto.InputTouchPoint{}, Timestamp: stamp}.Call(tb.page))
	tb.until(`window.tapped`)
}

func (tb *tab) hover(selector string) {
	tb.Helper()
	require.NoError(tb, tb.page.Mouse.MoveTo(tb.centre(selector)))
}

func (tb *tab) press(keys ...input.Key) {
	tb.Helper()
	for _, key := range keys {
		tb.rest()
		require.NoError(tb, tb.page.Keyboard.Type(key))
	}
}

// choose picks from a drop-down list, whose pop-up is not part of the page.
func (tb *tab) choose(selector, value string) {
	tb.Helper()
	tb.centre(selector)
	got := eval[string](tb, fmt.Sprintf(`((list) => {
		list.value = %q;
		list.dispatchEvent(new Event('change'));
		return list.value;
	})($(%q))`, value, selector))
	require.Equal(tb, value, got, "no such choice in %s", selector)
}
