// Package servertest is a client of the HTTP API, and the tests that every
// store's server has to pass.
package servertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// ShortGame is over in some fifty actions.
const ShortGame = "ludo board=52 tokens=1 head-start=on finish=any players=2"

// A Refusal is an answer with a status of 400 or more.
type Refusal struct {
	Status     int
	Code, Text string
}

func (r Refusal) Error() string { return fmt.Sprintf("%d %s: %s", r.Status, r.Code, r.Text) }

var web = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 400}, Timeout: 2 * time.Minute}

// Fetch returns the body of an answer, or the [Refusal] that it holds.
func Fetch(method, url, token, body string) ([]byte, error) {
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
	refused := Refusal{Status: resp.StatusCode}
	if err := json.Unmarshal(data, &refused); err != nil {
		return nil, fmt.Errorf("%s: %s", resp.Status, data)
	}
	return nil, refused
}

// A Client plays the people's seats of one game. Its methods return errors, so
// that any goroutine may call them.
type Client struct {
	Server string
	Tokens map[board.Seat]string
	Status host.Status
	Seen   []variant.Action // in every answer so far
}

// URL returns an address below the game's.
func (c *Client) URL(path string) string { return c.Server + "/games/" + c.Status.ID + path }

// Call makes a request whose answer is a status.
func (c *Client) Call(method, url, token, body string) error {
	data, err := Fetch(method, url, token, body)
	if err != nil {
		return err
	}
	var s host.Status
	if err := json.Unmarshal(data, &s); err != nil {
		return err
	}
	c.Status, c.Seen = s, append(c.Seen, s.Actions...)
	return nil
}

// Refresh gets the status, with the actions that are new.
func (c *Client) Refresh() error {
	return c.Call("GET", c.URL(fmt.Sprint("?since=", c.Status.View.Number)), "", "")
}

// SitDown opens a table with a setup in JSON, and takes seats at it.
func SitDown(server, setup string, seats ...board.Seat) (*Client, error) {
	c := &Client{Server: server, Tokens: map[board.Seat]string{}}
	if err := c.Call("POST", server+"/games", "", setup); err != nil {
		return nil, err
	}
	for _, seat := range seats {
		data, err := Fetch("POST", c.URL("/seats/"+seat.String()), "", fmt.Sprintf(`{"name": "Player %d"}`, seat+1))
		if err != nil {
			return nil, err
		}
		var answer map[string]string
		if err := json.Unmarshal(data, &answer); err != nil {
			return nil, err
		}
		c.Tokens[seat] = answer["token"]
	}
	return c, nil
}

// Start is SitDown, and starts the game.
func Start(server, setup string, seats ...board.Seat) (*Client, error) {
	c, err := SitDown(server, setup, seats...)
	if err != nil {
		return nil, err
	}
	return c, c.Call("POST", c.URL("/start"), c.Tokens[seats[0]], "")
}

// Step rolls, or plays the first move.
func (c *Client) Step() error {
	v := c.Status.View
	body := fmt.Sprintf(`{"number": %d, "kind": "roll"}`, v.Number+1)
	if v.Phase == variant.Moving {
		body = fmt.Sprintf(`{"number": %d, "kind": "move", "move": "%v"}`, v.Number+1, v.Moves[0])
	}
	return c.Call("POST", c.URL("/actions"), c.Tokens[v.Turn], body)
}

// Finish steps to the end of the game.
func (c *Client) Finish() (err error) {
	for err == nil && c.Status.Stage != host.Ended {
		err = c.Step()
	}
	return err
}

// Record returns the game's public record.
func (c *Client) Record() (*variant.Game, error) {
	text, err := Fetch("GET", c.URL("/record"), "", "")
	if err != nil {
		return nil, err
	}
	g := new(variant.Game)
	return g, g.UnmarshalText(text)
}

// Follow reads a stream of events to its end, as EventSource would. Every action
// and status must have the number of the last action as its id.
func Follow(url, lastID string) (actions []variant.Action, last host.Status, err error) {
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
	for lines.Scan() {
		key, value, _ := strings.Cut(lines.Text(), ": ")
		if fields[key] = value; key != "" {
			continue
		}
		var a variant.Action
		switch fields["event"] {
		case "status":
			last = host.Status{}
			err = json.Unmarshal([]byte(fields["data"]), &last)
			a.Number = last.View.Number
		case "action":
			err = json.Unmarshal([]byte(fields["data"]), &a)
			actions = append(actions, a)
		default:
			clear(fields)
			continue
		}
		if err != nil || fields["id"] != fmt.Sprint(a.Number) {
			return nil, last, fmt.Errorf("bad event %v: %w", fields, err)
		}
		clear(fields)
	}
	return actions, last, lines.Err()
}
