package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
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

// patience is how long any one thing may take on a busy machine.
const patience = time.Minute

// A device is a screen, and how it is used.
type device struct {
	name          string
	width, height int
	touch         bool
}

var (
	desktop = device{name: "desktop", width: 1280, height: 800}
	phone   = device{name: "phone", width: 360, height: 700, touch: true}
)

// A tab is the game in a browser, served from a folder of a host of its own.
// Anything that reaches the console fails the test.
type tab struct {
	*testing.T
	page   *rod.Page
	server *httptest.Server
	path   string
	device device
	// replaced holds files that the host serves instead of the build's, by name.
	replaced sync.Map
}

var tabs atomic.Int32

// newTab returns a tab that has not visited the game yet. It asks for reduced
// motion, since drawing without a graphics card is slow.
func newTab(t *testing.T, d device) *tab {
	t.Helper()
	tb := &tab{T: t, path: fmt.Sprintf("/games/copy%d/", tabs.Add(1))}
	files := http.StripPrefix(tb.path, http.FileServer(http.Dir(siteDir)))
	tb.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, tb.path)
		if text, ok := tb.replaced.Load(name); ok {
			http.ServeContent(w, r, name, time.Time{}, strings.NewReader(text.(string)))
			return
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(tb.server.Close)
	var err error
	tb.page, err = browser.Page(proto.TargetCreateTarget{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, tb.page.Close()) })
	tb.watchConsole()
	tb.use(d)
	tb.prefer("reduce")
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
	loaded := tb.page.Timeout(patience).WaitEvent(&proto.PageLoadEventFired{})
	leave()
	loaded()
	tb.until(`document.body.dataset.screen !== 'loading'`)
}

// eval returns the value of an expression, in which $ and $$ select elements.
func eval[T any](tb *tab, expression string) (value T) {
	tb.Helper()
	result, err := proto.RuntimeEvaluate{AwaitPromise: true, ReturnByValue: true, Expression: `(async () => {
		const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];
		return ` + expression + `})()`}.Call(tb.page.Timeout(2 * patience))
	require.NoError(tb, err, expression)
	if result.ExceptionDetails != nil {
		tb.Fatalf("%s\n%s", expression, result.ExceptionDetails.Exception.Description)
	}
	require.NoError(tb, json.Unmarshal([]byte(result.Result.Value.JSON("", "")), &value), expression)
	return value
}

// until waits for an expression to be true.
func (tb *tab) until(condition string) {
	tb.Helper()
	eval[any](tb, fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; !(%s); await new Promise((wake) => setTimeout(wake, 5))) {
			if (Date.now() > end) throw new Error('never true. The page says: ' + document.body.innerText.slice(0, 600));
		}
	})()`, patience.Milliseconds(), condition))
}

func (tb *tab) text(selector string) string {
	tb.Helper()
	return eval[string](tb, fmt.Sprintf(`$(%q).textContent`, selector))
}

func (tb *tab) count(selector string) int {
	tb.Helper()
	return eval[int](tb, fmt.Sprintf(`$$(%q).length`, selector))
}

// centre waits for an element to show, and returns its middle on the screen.
func (tb *tab) centre(selector string) proto.Point {
	tb.Helper()
	tb.until(fmt.Sprintf(`$('#setup').ariaBusy !== 'true' && $(%q)?.checkVisibility()`, selector))
	return eval[proto.Point](tb, fmt.Sprintf(`((element) => {
		element.scrollIntoView({ block: 'nearest' });
		const { x, y, width, height } = element.getBoundingClientRect();
		return { x: x + width / 2, y: y + height / 2 };
	})($(%q))`, selector))
}

// click clicks or taps the screen where an element is.
func (tb *tab) click(selector string) {
	tb.Helper()
	at := tb.centre(selector)
	if !tb.device.touch {
		require.NoError(tb, tb.page.Mouse.MoveTo(at))
		require.NoError(tb, tb.page.Mouse.Click(proto.InputMouseButtonLeft, 1))
		return
	}
	// A tap becomes a click only a moment later.
	eval[any](tb, `void addEventListener('click', () => { window.tapped = true; }, { once: true, capture: true }, window.tapped = false)`)
	require.NoError(tb, tb.page.Touch.Tap(at.X, at.Y))
	tb.until(`window.tapped`)
}

func (tb *tab) hover(selector string) {
	tb.Helper()
	require.NoError(tb, tb.page.Mouse.MoveTo(tb.centre(selector)))
}

func (tb *tab) press(keys ...input.Key) {
	tb.Helper()
	require.NoError(tb, tb.page.Keyboard.Type(keys...))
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
	tb.until(`$('#setup').ariaBusy !== 'true'`)
}
