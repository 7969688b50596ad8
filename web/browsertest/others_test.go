package browsertest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"
)

// A guest is a browser other than Chromium, driven by a WebDriver protocol.
type guest struct {
	*testing.T
	navigate func(url string)
	// run returns the string that a script's promise resolves to.
	run func(script string) string
	// perform carries out one source's WebDriver actions.
	perform func(source object)
	// saved returns the text of the file that a click on Save gives.
	saved func(click func()) string
}

type object = map[string]any

func ask[T any](g guest, expression string) (value T) {
	g.Helper()
	text := g.run(inPage(expression) + `.then((value) => JSON.stringify(value ?? null), (error) => error.message)`)
	require.NoError(g, json.Unmarshal([]byte(text), &value), "%s\n%s", expression, text)
	return value
}

func (g guest) click(selector string) {
	g.Helper()
	at := ask[proto.Point](g, centreOf(selector))
	g.perform(object{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}})
}

func (g guest) press(key string) {
	g.Helper()
	g.perform(object{"type": "key", "id": "keys", "actions": []object{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}}})
}

// playReloadAndSave plays a whole game against a computer, with a reload on the way.
func (g guest) playReloadAndSave() {
	s := newSite(g.T)
	s.hurry(g.T)
	record := fmt.Sprintf(`JSON.parse(localStorage['homeward:%s:game']).record`, s.path)
	waiting := func() string { return ask[string](g, whatIsAwaited()) }
	act := func(do func()) {
		ask[any](g, `window.before = `+record)
		do()
		ask[any](g, once(`window.before !== `+record))
	}
	g.navigate(s.server.URL + s.path)
	for _, control := range []string{"#show-menu", "#speed-instant", "#menu .close", "#plays-yellow", "#plays-green", "#rule-takeoff-4", "#rule-takeoff-5"} {
		g.click(control)
	}
	ask[any](g, centreOf("#play")+`.then(() => Object.assign($('#rule-tokens'), { value: '2' }).dispatchEvent(new Event('change')))`)
	g.click("#play")

	for turn := 0; waiting() != "over"; turn++ {
		require.Less(g, turn, 2000, "the game does not end")
		switch {
		case turn == 6:
			before := ask[string](g, `$('.panel').textContent`)
			g.navigate(s.server.URL + s.path)
			waiting()
			assert.Equal(g, before, ask[string](g, `$('.panel').textContent`), "after a reload")
		case waiting() == "move":
			g.press(" ") // which must not play the move that has the focus
			require.Equal(g, "move", waiting())
			act(func() { g.click("#table .token.movable:last-child .badge") })
		case turn%2 == 0:
			act(func() { g.press(" ") })
		default:
			act(func() { g.click("#dice") })
		}
	}
	g.click("#result .close")
	g.click("#show-rules")
	ask[any](g, centreOf(`#guide [data-scene="flight"]`))
	g.click("#guide .close")
	assert.Empty(g, ask[string](g, `$('#notice').textContent`))
	assert.Equal(g, "none", ask[string](g, `getComputedStyle($('#table')).webkitUserSelect`))

	g.click("#show-menu")
	text := g.saved(func() { g.click("#save-record") })
	assert.Equal(g, ask[string](g, record), text)
	game, err := variant.Load(strings.NewReader(text))
	require.NoError(g, err)
	winner, over := game.State().Winner()
	require.True(g, over)
	assert.Equal(g, winner.String()+" wins!", strings.ToLower(ask[string](g, `$('#status-title').textContent`)))
}

// launch starts a program with a home of its own, and stops it when the test
// ends. It returns what the program prints.
func launch(t *testing.T, env []string, names []string, args ...string) *bufio.Scanner {
	t.Helper()
	bin, err := findProgram(names...)
	require.NoError(t, err)
	home, err := os.MkdirTemp("", "homeward-browser")
	require.NoError(t, err)
	out, in, err := os.Pipe()
	require.NoError(t, err)
	defer in.Close()
	ctx, stop := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, bin, args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(append(cmd.Environ(), "HOME="+home, "LC_ALL=C.UTF-8", "LANGUAGE=en"), env...), in, in
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, patience
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait() // it reports the signal
		out.Close()
		os.RemoveAll(home)
	})
	require.NoError(t, out.SetReadDeadline(time.Now().Add(patience)))
	return bufio.NewScanner(out)
}

// downloadedTo returns a guest's saved for a browser that puts files in a folder.
func downloadedTo(t *testing.T, dir string) func(func()) string {
	return func(click func()) (text string) {
		click()
		require.Eventually(t, func() bool {
			names, _ := filepath.Glob(filepath.Join(dir, "homeward-*.txt"))
			for _, name := range names {
				data, _ := os.ReadFile(name)
				text = string(data)
			}
			return strings.Contains(text, "\nend ")
		}, patience, 20*time.Millisecond)
		return text
	}
}

// Firefox speaks WebDriver BiDi by itself.
func TestFirefox(t *testing.T) {
	profile, downloads := t.TempDir(), t.TempDir()
	prefs := fmt.Sprintf(`user_pref("browser.download.folderList", 2); user_pref("browser.download.dir", %q);
		user_pref("network.dns.disabled", true); user_pref("javascript.options.wasm_optimizingjit", false); user_pref("ui.prefersReducedMotion", 1);
		user_pref("intl.accept_languages", "en-GB");`, downloads)
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs), 0o600))
	var address string
	for out := launch(t, nil, []string{"firefox-esr", "firefox"}, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"); address == ""; {
		require.True(t, out.Scan(), "Firefox did not start")
		_, address, _ = strings.Cut(out.Text(), "WebDriver BiDi listening on ")
	}
	var socket cdp.WebSocket
	key := http.Header{"Sec-WebSocket-Key": {"aG9tZXdhcmQgdGVzdGluZw=="}} // Firefox wants 16 bytes
	require.NoError(t, socket.Connect(context.Background(), address+"/session", key))
	defer socket.Close()

	type answer struct {
		Type, Message string
		Result        struct {
			Context string
			Result  struct{ Value string }
		}
	}
	calls := 0
	call := func(method string, params object) (a answer) {
		calls++
		request, err := json.Marshal(object{"id": calls, "method": method, "params": params})
		require.NoError(t, err)
		require.NoError(t, socket.Send(request))
		reply, err := socket.Read()
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(reply, &a))
		require.Equal(t, "success", a.Type, "%s: %s", method, a.Message)
		return a
	}
	call("session.new", object{"capabilities": object{}})
	page := call("browsingContext.create", object{"type": "tab"}).Result.Context
	guest{
		T: t,
		navigate: func(url string) {
			call("browsingContext.navigate", object{"context": page, "url": url, "wait": "complete"})
		},
		run: func(script string) string {
			return call("script.evaluate", object{"expression": script, "target": object{"context": page}, "awaitPromise": true}).Result.Result.Value
		},
		perform: func(source object) {
			call("input.performActions", object{"context": page, "actions": []object{source}})
		},
		saved: downloadedTo(t, downloads),
	}.playReloadAndSave()
}

// WebKit's GTK port has classic WebDriver, and needs a display.
func TestWebKit(t *testing.T) {
	display := launch(t, nil, []string{"Xvfb"}, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	for require.True(t, display.Scan()); strings.Trim(display.Text(), "0123456789") != ""; {
		require.True(t, display.Scan(), "Xvfb did not start")
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, free.Close())
	_, port, _ := net.SplitHostPort(free.Addr().String())
	// As in the other browsers, an optimising compile of the engine would only cost time.
	launch(t, []string{"DISPLAY=:" + display.Text(), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "JSC_useOMGJIT=false"}, []string{"WebKitWebDriver"}, "--host=127.0.0.1", "--port="+port)
	require.Eventually(t, func() bool {
		conn, err := net.Dial("tcp", free.Addr().String())
		return err == nil && conn.Close() == nil
	}, patience, 20*time.Millisecond)

	url := "http://" + free.Addr().String() + "/session"
	call := func(method, path string, params object, value any) {
		body, err := json.Marshal(params)
		require.NoError(t, err)
		request, err := http.NewRequest(method, url+path, bytes.NewReader(body))
		require.NoError(t, err)
		response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		body, err = io.ReadAll(response.Body)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, response.StatusCode, "%s: %s", path, body)
		require.NoError(t, json.Unmarshal(body, &struct{ Value any }{value}))
	}
	var session struct{ SessionID string }
	call("POST", "", object{"capabilities": object{"alwaysMatch": object{"timeouts": object{"script": 2 * patience.Milliseconds()}}}}, &session)
	url += "/" + session.SessionID
	defer call("DELETE", "", object{}, nil)
	g := guest{
		T:        t,
		navigate: func(url string) { call("POST", "/url", object{"url": url}, nil) },
		run: func(script string) (text string) {
			call("POST", "/execute/async", object{"script": script + ".then(arguments[0])", "args": []any{}}, &text)
			return text
		},
		perform: func(source object) { call("POST", "/actions", object{"actions": []object{source}}, nil) },
	}
	// This browser would ask where to save in a window that WebDriver cannot reach, so take what the page hands it.
	g.saved = func(click func()) string {
		ask[any](g, `void (URL.createObjectURL = (blob) => { window.file = blob; }, HTMLAnchorElement.prototype.click = () => {})`)
		click()
		return ask[string](g, once(`window.file`)+`.then(() => file.text())`)
	}
	g.playReloadAndSave()
}
