package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const shortGame = "ludo board=52 tokens=1 head-start=on finish=any"

func assertRefused(t *testing.T, err error, status int, code string) {
	t.Helper()
	var r refusal
	require.ErrorAs(t, err, &r)
	assert.Equal(t, []any{status, code}, []any{r.status, r.Code}, r.Text)
	assert.NotEmpty(t, r.Text)
}

func TestAPersonPlaysThreeBots(t *testing.T) {
	c, err := sitDown(serve(t, t.TempDir(), defaultLimits), "ludo tokens=2", board.Blue)
	require.NoError(t, err)
	promised := c.status.View.Pledge.Commitment
	require.NoError(t, c.call("POST", c.url("/start"), c.tokens[board.Blue], ""))
	assert.Equal(t, board.Blue, c.status.View.Turn, "red and yellow are bots, and have played")
	assert.Equal(t, "Player 3", c.status.View.Seats[2].Name)
	assert.Nil(t, c.status.Secret)
	early, err := fetch("GET", c.url("/record"), "", "")
	require.NoError(t, err)

	require.NoError(t, c.finish())
	require.NoError(t, c.verify())
	assert.Equal(t, promised, c.status.Secret.Commitment())
	assert.Equal(t, []string{"blue's seed"}, c.status.View.Pledge.Seeds)
	assert.NotContains(t, string(early), fmt.Sprintf("%x", c.status.Secret[:]))
	assert.Len(t, c.seen, c.status.View.Number)

	missed, last, err := follow(c.url("/events?since=3"), "10")
	require.NoError(t, err)
	assert.Equal(t, c.seen[10:], missed, "Last-Event-ID is newer than the address")
	assert.Equal(t, c.status.View, last.View)
	assertRefused(t, c.step(), http.StatusConflict, "over")
}

func TestRefusalsChangeNothing(t *testing.T) {
	server := serve(t, t.TempDir(), defaultLimits)
	c, err := startGame(server, "ludo players=3", board.Red, board.Blue)
	require.NoError(t, err)
	waiting, err := sitDown(server, "ludo players=2", board.Red)
	require.NoError(t, err)
	red, blue, actions := c.tokens[board.Red], c.tokens[board.Blue], c.url("/actions")
	const roll = `{"number": 1, "kind": "roll"}`
	for _, tc := range []struct {
		url, token, body string
		status           int
		code             string
	}{
		{server + "/games", "", `{"rules": "chess"}`, 400, "bad-request"},
		{server + "/games", "", `{"rules": "ludo"} {}`, 400, "bad-request"},
		{server + "/games", "", `{"rules": "` + strings.Repeat("x", 9000) + `"}`, 413, "too-large"},
		{server + "/games/nothing/start", red, "", 404, "no-game"},
		{c.url("/seats/yellow"), "", "", 409, "started"},
		{c.url("/start"), red, "", 409, "started"},
		{waiting.url("/seats/red"), "", "", 409, "seat-taken"},
		{waiting.url("/seats/green"), "", "", 400, "bad-request"},
		{waiting.url("/seats/pink"), "", "", 400, "bad-request"},
		{waiting.url("/seats/blue"), "", `{"name": "\u001b[2J"}`, 400, "bad-request"},
		{waiting.url("/seats/blue"), "", `{"seed": "` + strings.Repeat("x", maxSeed+1) + `"}`, 400, "bad-request"},
		{waiting.url("/start"), red, "", 401, "unauthorised"},
		{waiting.url("/actions"), waiting.tokens[board.Red], roll, 409, "not-started"},
		{actions, "", roll, 401, "unauthorised"},
		{actions, blue, roll, 409, "not-your-turn"},
		{actions, blue, `{"number": 1, "kind": "resign", "seat": "red"}`, 403, "wrong-seat"},
		{actions, red, `{"number": 1, "kind": "roll", "roll": "5+5"}`, 400, "bad-request"},
		{actions, red, `{"number": 2, "kind": "roll"}`, 409, "stale"},
		{actions, red, `{"kind": "roll"}`, 409, "stale"},
		{actions, red, `{"number": 1}`, 409, "bad-action"},
		{actions, red, `{"number": 1, "kind": "move", "move": "red1:yard-0/5"}`, 409, "must-roll"},
		{actions, red, `{"number": 1, "kind": "move", "move": "e4"}`, 400, "bad-request"},
	} {
		_, err := fetch("POST", tc.url, tc.token, tc.body)
		assertRefused(t, err, tc.status, tc.code)
	}
	_, err = fetch("GET", c.url("/events?since=1"), "", "")
	assertRefused(t, err, 409, "stale")
	_, err = fetch("GET", c.url("/events?since=last"), "", "")
	assertRefused(t, err, 400, "bad-request")

	require.NoError(t, errors.Join(c.refresh(), waiting.refresh()))
	assert.Zero(t, c.status.View.Number)
	assert.Equal(t, []board.Seat{board.Red}, waiting.status.People)
}

func TestARepeatedRequestIsAcceptedOnce(t *testing.T) {
	c, err := startGame(serve(t, t.TempDir(), defaultLimits), "ludo", board.Red)
	require.NoError(t, err)
	answers := make(chan error)
	const copies = 10
	for range copies {
		go func() {
			_, err := fetch("POST", c.url("/actions"), c.tokens[board.Red], c.next())
			answers <- err
		}()
	}
	accepted := 0
	for range copies {
		if err := <-answers; err != nil {
			assertRefused(t, err, 409, "stale")
		} else {
			accepted++
		}
	}
	assert.Equal(t, 1, accepted)
}

func TestTwoHundredGamesAtOnce(t *testing.T) {
	lim := defaultLimits
	lim.idle = 5 * time.Minute // a slow machine must not end a stream
	server := serve(t, t.TempDir(), lim)
	const games = 200
	var begun, ended sync.WaitGroup
	var won atomic.Int32
	begun.Add(games)
	ended.Add(games)
	for range games {
		go func() {
			defer ended.Done()
			c, err := startGame(server, shortGame+" players=2", board.Blue)
			begun.Done()
			begun.Wait()
			if !assert.NoError(t, err) {
				return
			}
			events, streamed := c.url("/events"), make(chan []variant.Action, 1)
			go func() {
				actions, _, err := follow(events, "")
				assert.NoError(t, err)
				streamed <- actions
			}()
			if assert.NoError(t, c.finish()) && assert.NoError(t, c.verify()) && assert.Equal(t, c.seen, <-streamed) {
				won.Add(1)
			}
		}()
	}
	ended.Wait()
	assert.EqualValues(t, games, won.Load())
}

func TestGamesAreBounded(t *testing.T) {
	lim, dir := defaultLimits, t.TempDir()
	lim.games = 1
	server := serve(t, dir, lim)
	first, err := sitDown(server, "ludo")
	require.NoError(t, err)
	_, err = sitDown(server, "ludo")
	assertRefused(t, err, 503, "full")

	lim.keep = -time.Hour
	first.server = serve(t, dir, lim)
	require.NoError(t, first.refresh())
	_, err = sitDown(first.server, "ludo")
	require.NoError(t, err, "an abandoned game makes way")
	assertRefused(t, first.refresh(), 404, "no-game")
	assert.NoFileExists(t, journalOf(dir, first))
}

func TestAGameThatIsTooLongStops(t *testing.T) {
	lim := defaultLimits
	lim.actions = 30
	c, err := startGame(serve(t, t.TempDir(), lim), "ludo", board.Red)
	require.NoError(t, err)
	assertRefused(t, c.finish(), 409, "stopped")
	assert.Equal(t, 30, c.status.View.Number)
	assert.NoError(t, c.verify())
}

func TestBotsFinishWhenThePersonResigns(t *testing.T) {
	c, err := startGame(serve(t, t.TempDir(), defaultLimits), shortGame, board.Red)
	require.NoError(t, err)
	require.NoError(t, c.call("POST", c.url("/actions"), c.tokens[board.Red], `{"number": 1, "kind": "resign"}`))
	assert.Equal(t, variant.Over, c.status.View.Phase)
	assert.Equal(t, 4, c.status.View.Seats[0].Rank)
}

// assertHangsUp sends some text and waits for the server to close the connection.
func assertHangsUp(t *testing.T, server, text string) (answer string) {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(server, "http://"))
	require.NoError(t, err)
	defer conn.Close()
	require.NoError(t, conn.SetDeadline(time.Now().Add(20*time.Second)))
	_, err = io.WriteString(conn, text)
	require.NoError(t, err)
	data, err := io.ReadAll(conn)
	require.NoError(t, err)
	return string(data)
}

func TestIdleConnectionsAreClosed(t *testing.T) {
	dir := t.TempDir()
	c, err := sitDown(serve(t, dir, defaultLimits), "ludo")
	require.NoError(t, err)
	lim := defaultLimits
	lim.idle = 500 * time.Millisecond
	server := serve(t, dir, lim)
	assertHangsUp(t, server, "")
	assertHangsUp(t, server, "POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10\r\n\r\n{")
	assert.Contains(t, assertHangsUp(t, server, "GET /games/"+c.status.ID+"/events HTTP/1.1\r\nHost: localhost\r\n\r\n"), "event: status")
}

func TestConnectionsAreBounded(t *testing.T) {
	lim := defaultLimits
	lim.connections = 1
	server := serve(t, t.TempDir(), lim)
	c, err := sitDown(server, "ludo") // its connection stays open
	require.NoError(t, err)
	assert.Empty(t, assertHangsUp(t, server, ""))
	assert.NoError(t, c.refresh())
}
