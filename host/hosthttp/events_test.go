package hosthttp_test

import (
	"bufio"
	cryptorand "crypto/rand"
	"encoding/json"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/internal/server/servertest"
	"github.com/homeward-go/homeward/variant"
)

// A follower reads a stream as docs/server.md says to.
type follower struct {
	*testing.T
	body    io.ReadCloser
	lines   *bufio.Scanner
	bytes   int
	actions []variant.Action
	known   any // the status
	heard   []host.Message
}

// follow opens a stream with some headers, as name and value in turn.
func follow(t *testing.T, url string, headers ...string) *follower {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), "GET", url, nil)
	require.NoError(t, err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Do(r)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, response.Body.Close()) })
	return readStream(t, response)
}

func readStream(t *testing.T, response *http.Response) *follower {
	t.Helper()
	require.Equal(t, []any{200, "text/event-stream"}, []any{response.StatusCode, response.Header.Get("Content-Type")})
	return &follower{T: t, body: response.Body, lines: bufio.NewScanner(response.Body)}
}

// next returns the fields of an event, or nil at the end of the stream.
func (f *follower) next() map[string]string {
	fields := map[string]string{}
	for f.lines.Scan() {
		f.bytes += len(f.lines.Text()) + 1
		if f.lines.Text() == "" {
			f.take(fields["event"], []byte(fields["data"]))
			return fields
		}
		key, value, _ := strings.Cut(f.lines.Text(), ": ")
		fields[key] = value
	}
	require.NoError(f, f.lines.Err())
	return nil
}

func (f *follower) take(event string, data []byte) {
	switch event {
	case "action":
		f.actions = append(f.actions, decoded[variant.Action](f.T, data))
	case "message":
		f.heard = append(f.heard, decoded[host.Message](f.T, data))
	case "reset":
		f.actions = nil
	case "status":
		f.known = decoded[any](f.T, data)
	case "change":
		f.known = patched(f.known, decoded[any](f.T, data))
	}
}

func decoded[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(data, &value), "%s", data)
	return value
}

func patched(old, patch any) any {
	changes, ok := patch.(map[string]any)
	if !ok || old == nil {
		return patch
	}
	for key, change := range changes {
		if i, err := strconv.Atoi(key); err == nil {
			old.([]any)[i] = patched(old.([]any)[i], change)
		} else if members := old.(map[string]any); change == nil {
			delete(members, key)
		} else {
			members[key] = patched(members[key], change)
		}
	}
	return old
}

func (f *follower) answer() answer {
	data, err := json.Marshal(f.known)
	require.NoError(f, err)
	return decoded[answer](f.T, data)
}

func (f *follower) status() host.Status { return f.answer().Status }
func (f *follower) you() host.Role      { return f.answer().You }

func (f *follower) until(done func() bool) {
	f.Helper()
	for !done() {
		require.NotNil(f, f.next(), "the stream has ended")
	}
}

func (f *follower) toEnd() *follower {
	for more := true; more; {
		more = f.next() != nil
	}
	return f
}

// playFollowed plays a game of two people to its end. Each follower hears of each
// action before the next, and must have the table's very status when a turn begins.
func playFollowed(t *testing.T, c *servertest.Client, followers ...*follower) {
	t.Helper()
	for turn := board.NoSeat; ; require.NoError(t, c.Step()) {
		want := c.Status
		for _, f := range followers {
			f.until(func() bool { return len(f.actions) == want.View.Number })
			if want.View.Turn != turn || want.Stage == host.Ended {
				f.until(func() bool { return f.status().Revision == want.Revision })
				got := f.status()
				want.Now, want.Actions, want.Watchers = got.Now, nil, got.Watchers
				require.Equal(t, want, got)
			}
		}
		if turn = want.View.Turn; want.Stage == host.Ended {
			return
		}
	}
}

func TestAStreamSendsWhatChanged(t *testing.T) {
	// A game may be of any length, so the host's secret is fixed.
	usual := cryptorand.Reader
	cryptorand.Reader = rand.NewChaCha8([32]byte{1})
	c, err := servertest.Start(serve(t, host.Config{}, hosthttp.Options{}), rules("ludo/quick players=2"), board.Red, board.Blue)
	cryptorand.Reader = usual
	require.NoError(t, err)
	changes, whole := follow(t, c.URL("/events")), follow(t, c.URL("/events?whole"))
	playFollowed(t, c, changes, whole)
	t.Logf("%d actions: %d bytes, and %d with whole statuses", len(c.Seen), changes.bytes, whole.bytes)
	assert.Equal(t, c.Seen, changes.actions)
	const usualActions = 240
	assert.Less(t, changes.bytes*usualActions/len(c.Seen), 100_000)
}

func TestChangesRebuildTheStatusOfAnyGame(t *testing.T) {
	setup := `{"rules": "ludo/parcheesi players=3 tokens=1", "turnSeconds": 600, "onlyMove": true}`
	c, err := servertest.SitDown(serve(t, host.Config{}, hosthttp.Options{}), setup, board.Red, board.Blue)
	require.NoError(t, err)
	f := follow(t, c.URL("/events"))
	require.NoError(t, c.Call("POST", c.URL("/leave"), c.Tokens[board.Blue], ""))
	f.until(func() bool { return len(f.status().People) == 1 })
	require.NoError(t, c.Call("POST", c.URL("/start"), c.Tokens[board.Red], ""))
	playFollowed(t, c, f)
}

func TestAClientThatIsAheadOfTheStoreBeginsAgain(t *testing.T) {
	c, err := servertest.Start(serve(t, host.Config{}, hosthttp.Options{}), rules("ludo players=2"), board.Red, board.Blue)
	require.NoError(t, err)
	require.NoError(t, c.Step())
	f := follow(t, c.URL("/events"), "Last-Event-ID", "5")
	assert.Equal(t, map[string]string{"id": "0", "event": "reset", "data": "{}"}, f.next())
	f.until(func() bool { return f.known != nil })
	assert.Equal(t, c.Seen, f.actions)
}

func TestAQuietStreamHasAHeartbeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := newHandler(t, host.Config{}, hosthttp.Options{})
		game := location(t, "/games", ask(handler, "POST", "/games", rules("ludo")))
		conn := servePipes(t, handler).dial("192.0.2.1", "GET "+game+"/events HTTP/1.1\r\nHost: localhost\r\n\r\n")
		response, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // that would wait for the stream's end
		require.NoError(t, err)
		f := readStream(t, response)
		assert.Equal(t, "status", f.next()["event"])
		for range 4 { // which outlast the time for an answer
			assert.Equal(t, map[string]string{":": ""}, f.next())
		}
	})
}

func TestEventSourceIsToldToComeBack(t *testing.T) {
	c, err := servertest.SitDown(serve(t, host.Config{}, hosthttp.Options{InFlight: 1}), rules("ludo"))
	require.NoError(t, err)
	follow(t, c.URL("/events"))
	event := follow(t, c.URL("/events"), "Accept", "text/event-stream").next()
	assert.Equal(t, []string{"refusal", "1000"}, []string{event["event"], event["retry"]})
	assert.Contains(t, event["data"], `"too-many"`)

	handler := newHandler(t, host.Config{}, hosthttp.Options{})
	assert.Equal(t, 404, ask(handler, "GET", "/games/none/events", "", "Accept", "text/event-stream").Code, "that will not pass")
}

func TestHEADDoesNotWaitForEvents(t *testing.T) {
	handler := newHandler(t, host.Config{}, hosthttp.Options{})
	w := ask(handler, "HEAD", location(t, "/games", ask(handler, "POST", "/games", rules("ludo")))+"/events", "")
	assert.Equal(t, []any{200, "text/event-stream", 0}, []any{w.Code, w.Header().Get("Content-Type"), w.Body.Len()})
	assert.Equal(t, 404, ask(handler, "HEAD", "/games/none/events", "").Code)
}

type unflushable struct{ http.ResponseWriter }

func TestMiddlewareThatCannotFlushIsNamed(t *testing.T) {
	var logged strings.Builder
	api := newHandler(t, host.Config{}, hosthttp.Options{Logger: slog.New(slog.NewTextHandler(&logged, nil))})
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { api.ServeHTTP(unflushable{w}, r) })
	events := location(t, "/games", ask(handler, "POST", "/games", rules("ludo"))) + "/events"
	assert.Equal(t, 500, ask(handler, "GET", events, "").Code)
	assert.Contains(t, logged.String(), "unflushable has neither Flush nor Unwrap")
	w := ask(handler, "GET", events, "", "Accept", "text/event-stream")
	assert.Equal(t, 200, w.Code)
	assert.Contains(t, w.Body.String(), "event: refusal\ndata: {\"code\":\"internal\"")
}
