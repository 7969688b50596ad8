package hosthttp_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/internal/server/servertest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func newHandler(t *testing.T, c host.Config, o hosthttp.Options) http.Handler {
	t.Helper()
	if c.Store == nil {
		c.Store = new(host.Memory)
	}
	h, err := host.New(context.Background(), c)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, h.Close()) })
	handler, err := hosthttp.Handler(h, o)
	require.NoError(t, err)
	return handler
}

// serve starts a server on loopback, and returns its address.
func serve(t *testing.T, c host.Config, o hosthttp.Options) string {
	t.Helper()
	return listen(t, newHandler(t, c, o))
}

func listen(t *testing.T, handler http.Handler) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- hosthttp.Serve(ctx, listener, handler) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-ended)
	})
	return "http://" + listener.Addr().String()
}

func rules(text string) string { return fmt.Sprintf(`{"rules": %q}`, text) }

func assertRefused(t *testing.T, err error, status int, code string) {
	t.Helper()
	var r servertest.Refusal
	require.ErrorAs(t, err, &r)
	assert.Equal(t, []any{status, code}, []any{r.Status, r.Code}, r.Text)
	assert.NotEmpty(t, r.Text)
	assert.Less(t, len(r.Text), 2100)
}

func TestBadRulesAreRefusedWithEachFault(t *testing.T) {
	answer, err := http.Get(serve(t, host.Config{}, hosthttp.Options{}) + "/rules?rules=ludo+tokens%3D9+finish%3Dexat")
	require.NoError(t, err)
	defer answer.Body.Close()
	var refusal struct{ Faults []variant.OptionError }
	require.NoError(t, json.NewDecoder(answer.Body).Decode(&refusal))
	require.Len(t, refusal.Faults, 2)
	assert.Equal(t, []string{"out-of-range", "6"}, []string{refusal.Faults[0].Code, refusal.Faults[0].Args.Get("max")})
	assert.Equal(t, []string{"finish"}, refusal.Faults[1].Keys)
}

// ask has a handler answer a request with some headers, as name and value in turn.
func ask(handler http.Handler, method, target, body string, headers ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(w, r)
	return w
}

// location resolves an answer's Location against the path that the client asked for.
func location(t *testing.T, asked string, w *httptest.ResponseRecorder) string {
	t.Helper()
	require.Equal(t, http.StatusCreated, w.Code, w.Body)
	resolved, err := (&url.URL{Path: asked}).Parse(w.Header().Get("Location"))
	require.NoError(t, err)
	return resolved.Path
}

func TestLocationKeepsAPrefixThatAProxyStrips(t *testing.T) {
	w := ask(newHandler(t, host.Config{}, hosthttp.Options{}), "POST", "/games", rules("ludo"))
	assert.Regexp(t, "^/ludo/v1/games/[0-9a-f]{32}$", location(t, "/ludo/v1/games", w))
}

func TestA401HasAChallenge(t *testing.T) {
	handler := newHandler(t, host.Config{}, hosthttp.Options{})
	w := ask(handler, "POST", location(t, "/games", ask(handler, "POST", "/games", rules("ludo")))+"/leave", "")
	assert.Equal(t, []any{401, "Bearer"}, []any{w.Code, w.Header().Get("WWW-Authenticate")})

	const basic = `Basic realm="club"`
	w = ask(newHandler(t, host.Config{}, hosthttp.Options{Identify: byHeader("User"), Challenge: basic}), "POST", "/games", rules("ludo"))
	assert.Equal(t, []any{401, basic}, []any{w.Code, w.Header().Get("WWW-Authenticate")})
}

func byHeader(name string) func(*http.Request) string {
	return func(r *http.Request) string { return r.Header.Get(name) }
}

func TestAPersonPlaysThreeBots(t *testing.T) {
	c, err := servertest.SitDown(serve(t, host.Config{}, hosthttp.Options{}), rules("ludo tokens=2"), board.Blue)
	require.NoError(t, err)
	promised := c.Status.View.Pledge.Commitment
	require.NoError(t, c.Call("POST", c.URL("/start"), c.Tokens[board.Blue], ""))
	assert.Equal(t, board.Blue, c.Status.View.Turn, "red and yellow are bots, and have played")
	assert.Equal(t, "Player 3", c.Status.View.Seats[2].Name)
	assert.Nil(t, c.Status.Secret)
	early, err := servertest.Fetch("GET", c.URL("/record"), "", "")
	require.NoError(t, err)
	assert.Contains(t, string(early), `"Player 3"`)

	require.NoError(t, c.Finish())
	record, err := c.Record()
	require.NoError(t, err)
	require.NoError(t, record.Verify(*c.Status.Secret))
	assert.Equal(t, promised, c.Status.Secret.Commitment())
	for a := range record.Actions() {
		assert.Equal(t, c.Seen[a.Number-1].By, a.By, "the record says who made each action")
	}
	assert.NotContains(t, string(early), fmt.Sprintf("%x", c.Status.Secret[:]))
	assert.Len(t, c.Seen, c.Status.View.Number)

	missed := follow(t, c.URL("/events?since=3"), "Last-Event-ID", "10").toEnd()
	assert.Equal(t, c.Seen[10:], missed.actions, "Last-Event-ID is newer than the address")
	assert.Equal(t, c.Status.View, missed.status().View)
	c.Status.View.Turn = board.Blue
	assertRefused(t, c.Step(), http.StatusConflict, "over")
}

func TestRefusalsChangeNothing(t *testing.T) {
	server := serve(t, host.Config{MaxTables: 2}, hosthttp.Options{})
	c, err := servertest.Start(server, rules("ludo players=3"), board.Red, board.Blue)
	require.NoError(t, err)
	waiting, err := servertest.SitDown(server, rules("ludo players=2"), board.Red)
	require.NoError(t, err)
	red, blue, actions, seat := c.Tokens[board.Red], c.Tokens[board.Blue], c.URL("/actions"), waiting.URL("/seats/blue")
	const roll = `{"number": 1, "kind": "roll"}`
	for _, tc := range []struct {
		url, token, body string
		status           int
		code             string
	}{
		{server + "/games", "", rules("chess"), 400, "bad-request"},
		{server + "/games", "", rules("ludo" + strings.Repeat(" a=b", 1000)), 400, "bad-request"},
		{server + "/games", "", rules("ludo") + " {}", 400, "bad-request"},
		{server + "/games", "", `{"rules": "ludo", "turnSeconds": "15"}`, 400, "bad-request"},
		{server + "/games", "", rules(strings.Repeat("x", 9000)), 413, "too-large"},
		{server + "/games", "", rules("ludo"), 503, "full"},
		{server + "/games/nothing/start", red, "", 404, "no-game"},
		{c.URL("/seats/yellow"), "", "", 409, "started"},
		{c.URL("/start"), red, "", 409, "started"},
		{c.URL("/rematch"), red, "", 409, "not-over"},
		{c.URL("/leave"), "", "", 401, "unauthorised"},
		{c.URL("/seed"), "", `{"seed": "red's seed"}`, 400, "bad-request"},
		{waiting.URL("/seats/red"), "", "", 409, "seat-taken"},
		{waiting.URL("/seats/green"), "", "", 400, "bad-request"},
		{waiting.URL("/seats/pink"), "", "", 400, "bad-request"},
		{seat, "", `{"name": "\u001b[2J"}`, 400, "bad-request"},
		{seat, "", "{\"name\": \"Gr\xfcn\"}", 400, "bad-request"},
		{seat, "", `{"name": "Gr\udcfcn"}`, 400, "bad-request"},
		{seat, "", `{"seed": "shown at once"}`, 400, "bad-request"},
		{seat, "", `{"commitment": "abc"}`, 400, "bad-request"},
		{seat, "", `{"token": "short"}`, 400, "bad-request"},
		{waiting.URL("/start"), red, "", 401, "unauthorised"},
		{waiting.URL("/actions"), waiting.Tokens[board.Red], roll, 409, "not-started"},
		{actions, "", roll, 401, "unauthorised"},
		{actions, "", "{", 401, "unauthorised"},
		{actions, blue, roll, 409, "not-your-turn"},
		{actions, blue, `{"number": 1, "kind": "resign", "seat": "red"}`, 403, "wrong-seat"},
		{actions, red, `{"number": 1, "kind": "roll", "roll": "5+5"}`, 400, "bad-request"},
		{actions, red, `{"number": 1, "kind": "roll", "by": "clock"}`, 400, "bad-request"},
		{actions, red, `{"number": 2, "kind": "roll"}`, 409, "stale"},
		{actions, red, `{"kind": "roll"}`, 409, "stale"},
		{actions, red, `{"number": 1}`, 409, "bad-action"},
		{actions, red, `{"number": 1, "kind": "end-on-score"}`, 409, "bad-action"},
		{actions, red, `{"number": 1, "kind": "move", "move": "red1:yard-0/5"}`, 409, "must-roll"},
		{actions, red, `{"number": 1, "kind": "move", "move": "e4"}`, 400, "bad-request"},
	} {
		_, err := servertest.Fetch("POST", tc.url, tc.token, tc.body)
		assertRefused(t, err, tc.status, tc.code)
	}
	for _, path := range []string{
		c.URL("/events?since=last"), server + "/rules", server + "/board?rules=ludo%23%fc",
		server + "/board.svg?rules=ludo&theme=neon", server + "/board.svg?rules=ludo&position=e4",
	} {
		_, err = servertest.Fetch("GET", path, "", "")
		assertRefused(t, err, 400, "bad-request")
	}

	require.NoError(t, errors.Join(c.Refresh(), waiting.Refresh()))
	assert.Zero(t, c.Status.View.Number)
	assert.Equal(t, []board.Seat{board.Red}, waiting.Status.People)
}

func TestAResignationHasABoundedAnswer(t *testing.T) {
	server := serve(t, host.Config{MaxActions: 1500}, hosthttp.Options{})
	c, err := servertest.Start(server, rules("ludo/classic arms=6 players=6 tokens=5 enter=1 play-on=on"), board.Red)
	require.NoError(t, err)
	require.NoError(t, c.Call("POST", c.URL("/actions"), c.Tokens[board.Red], `{"number": 1, "kind": "resign"}`))
	assert.Equal(t, []any{variant.Over, 500, true}, []any{c.Status.View.Phase, len(c.Status.Actions), c.Status.More})
	assert.Len(t, follow(t, c.URL("/events?since=500")).toEnd().actions, c.Status.View.Number-500)
}

func TestOneTokenHoldsSeveralSeats(t *testing.T) {
	c, err := servertest.SitDown(serve(t, host.Config{}, hosthttp.Options{}), rules(servertest.ShortGame), board.Red)
	require.NoError(t, err)
	c.Tokens[board.Blue] = c.Tokens[board.Red]
	_, err = servertest.Fetch("POST", c.URL("/seats/blue"), "", fmt.Sprintf(`{"token": %q}`, c.Tokens[board.Red]))
	require.NoError(t, err)
	require.NoError(t, c.Call("POST", c.URL("/start"), c.Tokens[board.Red], ""))
	assert.NoError(t, c.Finish())
}

func TestMountedUnderYourOwnAuthentication(t *testing.T) {
	handler := http.StripPrefix("/api", newHandler(t, host.Config{}, hosthttp.Options{
		Identify: byHeader("User"),
		Setup: func(r *http.Request, s *host.Setup) error {
			if s.Tags = map[string]string{"opened-by": r.Header.Get("User")}; s.TurnTime == 0 {
				return errors.New("every game here has a clock")
			}
			return nil
		},
	}))
	const timed = `{"rules": "ludo players=2", "turnSeconds": 600}`
	assert.Equal(t, 401, ask(handler, "POST", "/api/games", timed).Code)
	assert.Contains(t, ask(handler, "POST", "/api/games", rules("ludo"), "User", "u1").Body.String(), "every game here has a clock")
	assert.Equal(t, 403, ask(handler, "POST", "/api/games", timed, "User", "u1", "Origin", "https://other.example").Code)
	game := location(t, "/api/games", ask(handler, "POST", "/api/games", timed, "User", "u1", "Origin", "http://example.com"))
	require.Regexp(t, "^/api/games/[0-9a-f]{32}$", game)

	assert.Equal(t, 401, ask(handler, "POST", game+"/seats/red", "").Code)
	assert.JSONEq(t, fmt.Sprintf(`{"id": %q, "seat": "red"}`, path.Base(game)), ask(handler, "POST", game+"/seats/red", "", "User", "u1").Body.String())
	assert.Equal(t, 401, ask(handler, "POST", game+"/start", "", "User", "u2", "Authorization", "Bearer u1").Code)
	assert.Equal(t, 200, ask(handler, "POST", game+"/start", "", "User", "u1").Code)
	assert.Equal(t, 200, ask(handler, "POST", game+"/actions", `{"number": 1, "kind": "resign"}`, "User", "u1").Code)
	assert.Contains(t, ask(handler, "GET", game+"/record", "").Body.String(), "opened-by")
	assert.Equal(t, 401, ask(handler, "POST", game+"/rematch", "").Code)
	next := location(t, game+"/rematch", ask(handler, "POST", game+"/rematch", "", "User", "u1"))
	assert.Contains(t, ask(handler, "GET", next, "").Body.String(), `"kept":true`)
}

type brokenStore struct{ host.Memory }

func (s *brokenStore) Save(ctx context.Context, w host.Write) error {
	if w.Index == nil { // the heartbeat
		return s.Memory.Save(ctx, w)
	}
	return errors.New("password for db refused")
}

func TestAFaultIsLoggedAndNotShown(t *testing.T) {
	var logged strings.Builder
	w := ask(newHandler(t, host.Config{Store: new(brokenStore)}, hosthttp.Options{Logger: slog.New(slog.NewTextHandler(&logged, nil))}), "POST", "/games", rules("ludo"))
	assert.Equal(t, 500, w.Code)
	assert.NotContains(t, w.Body.String(), "password")
	assert.Contains(t, logged.String(), "password")
}

func TestAPictureOfAPosition(t *testing.T) {
	handler := newHandler(t, host.Config{}, hosthttp.Options{})
	query := url.Values{"rules": {"ludo/classic players=2 tokens=1"}, "theme": {"Night"}}
	bare := ask(handler, "GET", "/board.svg?"+query.Encode(), "")
	assert.Equal(t, "image/svg+xml", bare.Header().Get("Content-Type"))
	query.Set("position", "red=7 blue=- turn=red")
	assert.Greater(t, ask(handler, "GET", "/board.svg?"+query.Encode(), "").Body.Len(), bare.Body.Len())
}
