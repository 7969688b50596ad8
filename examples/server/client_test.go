package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// serve starts a server on loopback, and returns its address.
func serve(t *testing.T, dir string, lim limits) string {
	t.Helper()
	l, err := openLobby(dir, ai.Heuristic{}, lim)
	require.NoError(t, err)
	s := httptest.NewUnstartedServer(nil)
	s.Config = newServer(l)
	s.Start()
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s.URL
}

var web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 400}}

// fetch returns the body of an answer, or the refusal that it holds.
func fetch(method, url, token, body string) ([]byte, error) {
	req, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Authorization", "Bearer "+token)
	resp, err := web.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	if err != nil || resp.StatusCode < http.StatusBadRequest {
		return data, err
	}
	refused := refusal{status: resp.StatusCode}
	if err := json.Unmarshal(data, &refused); err != nil {
		return nil, fmt.Errorf("%s: %s", resp.Status, data)
	}
	return nil, refused
}

// A client plays the people's seats of one game. Its methods return errors, so
// that any goroutine may call them.
type client struct {
	server string
	tokens map[board.Seat]string
	status status
	seen   []variant.Action
}

func (c *client) url(path string) string { return c.server + "/games/" + c.status.ID + path }

func (c *client) call(method, url, token, body string) error {
	data, err := fetch(method, url, token, body)
	if err != nil {
		return err
	}
	var s status
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	c.status, c.seen = s, append(c.seen, s.Actions...)
	return nil
}

func (c *client) refresh() error { return c.call("GET", c.url(""), "", "") }

// sitDown creates a game and takes seats at it.
func sitDown(server, rules string, seats ...board.Seat) (*client, error) {
	c := &client{server: server, tokens: map[board.Seat]string{}}
	if err := c.call("POST", server+"/games", "", fmt.Sprintf(`{"rules": %q}`, rules)); err != nil {
		return nil, err
	}
	for _, seat := range seats {
		data, err := fetch("POST", c.url("/seats/"+seat.String()), "", fmt.Sprintf(`{"name": "Player %d", "seed": "%v's seed"}`, seat+1, seat))
		if err != nil {
			return nil, err
		}
		var answer struct{ Token string }
		if err := json.Unmarshal(data, &answer); err != nil {
			return nil, err
		}
		c.tokens[seat] = answer.Token
	}
	return c, nil
}

func startGame(server, rules string, seats ...board.Seat) (*client, error) {
	c, err := sitDown(server, rules, seats...)
	if err != nil {
		return nil, err
	}
	return c, c.call("POST", c.url("/start"), c.tokens[seats[0]], "")
}

// next returns a body for the next action: a roll, or the first move.
func (c *client) next() string {
	v := c.status.View
	if v.Phase == variant.Moving {
		return fmt.Sprintf(`{"number": %d, "kind": "move", "move": "%v"}`, v.Number+1, v.Moves[0])
	}
	return fmt.Sprintf(`{"number": %d, "kind": "roll"}`, v.Number+1)
}

func (c *client) step() error {
	token := c.tokens[c.status.View.Turn]
	for _, other := range c.tokens {
		token = cmp.Or(token, other) // a game can end on a bot's turn
	}
	return c.call("POST", c.url("/actions"), token, c.next())
}

func (c *client) finish() (err error) {
	for err == nil && c.status.View.Phase != variant.Over {
		err = c.step()
	}
	return err
}

// verify checks the public record against what the client saw, and against the secret.
func (c *client) verify() error {
	text, err := fetch("GET", c.url("/record"), "", "")
	if err != nil {
		return err
	}
	var g variant.Game
	if err := g.UnmarshalText(text); err != nil {
		return err
	}
	if g.State().String() != c.status.View.Position {
		return fmt.Errorf("the record ends at %v, and the game at %s", g.State(), c.status.View.Position)
	}
	return g.Verify(*c.status.Secret)
}

// follow reads a stream of events to its end, as EventSource would.
func follow(url, lastID string) (actions []variant.Action, last status, err error) {
	req, err := http.NewRequest("GET", url, nil)
	if err != nil {
		return nil, last, err
	}
	req.Header.Set("Last-Event-ID", lastID)
	resp, err := web.Do(req)
	if err != nil {
		return nil, last, err
	}
	defer resp.Body.Close()
	if kind := resp.Header.Get("Content-Type"); kind != "text/event-stream" {
		return nil, last, fmt.Errorf("the stream is %s", kind)
	}
	fields, lines := map[string]string{}, bufio.NewScanner(resp.Body)
	var lastStatus string
	for lines.Scan() {
		key, value, _ := strings.Cut(lines.Text(), ": ")
		if fields[key] = value; key != "" {
			continue
		}
		if fields["event"] == "status" {
			lastStatus = fields["data"]
			continue
		}
		var a variant.Action
		if err := json.Unmarshal([]byte(fields["data"]), &a); err != nil || fields["id"] != fmt.Sprint(a.Number) {
			return nil, last, fmt.Errorf("bad event %v: %w", fields, err)
		}
		actions = append(actions, a)
	}
	if lines.Err() != nil {
		return nil, last, lines.Err()
	}
	err = json.Unmarshal([]byte(lastStatus), &last)
	return actions, last, err
}
