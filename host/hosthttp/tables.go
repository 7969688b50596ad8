package hosthttp

import (
	"context"
	"errors"
	"net/http"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// A call is a request about one table.
type call struct {
	*visit
	table *host.Table
}

// atTable makes a route about the table in the path.
func (s *handler) atTable(serve func(context.Context, call) error) route {
	return visited(func(ctx context.Context, v *visit) error {
		t, err := s.host.Table(ctx, v.r.PathValue("id"))
		if err != nil {
			return err
		}
		return serve(ctx, call{v, t})
	})
}

// withBody makes a route that reads a body over its defaults, and answers with a status.
func withBody[Body any](defaults Body, do func(context.Context, call, Body) (host.Status, error)) func(context.Context, call) error {
	return func(ctx context.Context, c call) error {
		body := defaults
		if err := decode(c.r, &body); err != nil {
			return err
		}
		status, err := do(ctx, c, body)
		return c.answer(ctx, http.StatusOK, status, err)
	}
}

// withKey makes a route of a method that needs only to know who asks.
func withKey(method func(*host.Table, context.Context, string) (host.Status, error)) func(context.Context, call) error {
	return func(ctx context.Context, c call) error {
		status, err := method(c.table, ctx, c.key)
		return c.answer(ctx, http.StatusOK, status, err)
	}
}

// A personalStatus is a status with what only its reader may know.
type personalStatus struct {
	host.Status
	You *host.Role `json:"you,omitempty"`
}

// role returns what the caller is at the table, or nil if they did not say who they are.
func (c call) role(ctx context.Context) (*host.Role, error) {
	if c.key == "" {
		return nil, nil //nolint:nilnil // JSON leaves it out
	}
	role, err := c.table.Role(ctx, c.key)
	return &role, err
}

// answer sends the results of a table's method.
func (c call) answer(ctx context.Context, code int, status host.Status, err error) error {
	if err != nil {
		return err
	}
	you, err := c.role(ctx)
	if err != nil {
		return err
	}
	return reply(c.w, code, personalStatus{status, you})
}

func getStatus(ctx context.Context, c call) error {
	since := c.r.URL.Query().Get("since")
	if since == "" {
		status, err := c.table.Status(ctx)
		return c.answer(ctx, http.StatusOK, status, err)
	}
	seen, err := parseSince(since)
	if err != nil {
		return err
	}
	status, err := c.table.Since(ctx, seen)
	return c.answer(ctx, http.StatusOK, status, err)
}

func parseSince(text string) (int, error) {
	seen, err := strconv.Atoi(text)
	if err != nil || seen < 0 {
		return 0, badRequest(errors.New("since, or Last-Event-ID, must be the number of an action"))
	}
	return seen, nil
}

func getRecord(ctx context.Context, c call) error {
	g, err := c.table.Record(ctx)
	if err != nil {
		return err
	}
	text, err := g.MarshalText()
	if err != nil {
		return err
	}
	return write(c.w, http.StatusOK, "text/plain; charset=utf-8", text)
}

func reveal(ctx context.Context, c call, body struct{ Seed string }) (host.Status, error) {
	return c.table.Reveal(ctx, body.Seed)
}

func act(ctx context.Context, c call) error {
	if _, err := c.table.Seats(ctx, c.key); err != nil {
		return err // whatever the body
	}
	return withBody(variant.Request{Seat: board.NoSeat}, func(ctx context.Context, c call, req variant.Request) (host.Status, error) {
		return c.table.Do(ctx, c.key, req)
	})(ctx, c)
}

type message struct{ Text string }

func say(ctx context.Context, c call) error {
	var body message
	if err := decode(c.r, &body); err != nil {
		return err
	}
	if !c.client.messages.Allow() {
		return tooMany("you are sending messages too quickly", longestDelay)
	}
	return done(c.w, c.table.Say(ctx, c.key, body.Text))
}
