package hosthttp

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

const shortestToken = 16

// A tableRoute is a route about one table.
type tableRoute func(context.Context, *host.Table, http.ResponseWriter, *http.Request) error

func (s *handler) atTable(serve tableRoute) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		// A shutdown lets a request that has begun finish. The host bounds its time.
		ctx := context.WithoutCancel(r.Context())
		t, err := s.host.Table(ctx, r.PathValue("id"))
		if err != nil {
			return err
		}
		return serve(ctx, t, w, r)
	}
}

// key returns who a request is from, as the host knows them.
func (s *handler) key(r *http.Request) string {
	if s.Identify != nil {
		return visitOf(r).user
	}
	return bearerToken(r)
}

func bearerToken(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

func (s *handler) checkSignedIn(r *http.Request) error {
	if s.Identify != nil && visitOf(r).user == "" {
		return errStranger
	}
	return nil
}

// answer returns a function that takes the results of a table's method.
func answer(w http.ResponseWriter) func(host.Status, error) error {
	return func(s host.Status, err error) error {
		if err != nil {
			return err
		}
		return reply(w, http.StatusOK, s)
	}
}

func (s *handler) open(w http.ResponseWriter, r *http.Request) error {
	var setup host.Setup
	if err := errors.Join(s.checkSignedIn(r), decode(r, &setup)); err != nil {
		return err
	}
	if s.Setup != nil {
		if err := s.Setup(r, &setup); err != nil {
			return badRequest(err)
		}
	}
	var t *host.Table
	err := visitOf(r).client.chargeTable(func() (err error) {
		t, err = s.host.Open(r.Context(), setup)
		return err
	})
	if err != nil {
		return err
	}
	return created(context.WithoutCancel(r.Context()), t, w, "games/")
}

// created answers with a new table, whose address is below games, a path
// relative to the request's own: a proxy may have stripped a prefix from that.
func created(ctx context.Context, t *host.Table, w http.ResponseWriter, games string) error {
	s, err := t.Status(ctx)
	if err != nil {
		return err
	}
	w.Header().Set("Location", games+url.PathEscape(t.ID()))
	return reply(w, http.StatusCreated, s)
}

func (s *handler) rematch(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	if _, err := t.Seats(ctx, s.key(r)); err != nil {
		return err
	}
	var next *host.Table
	err := visitOf(r).client.chargeTable(func() (err error) {
		next, err = t.Rematch(ctx)
		return err
	})
	if err != nil {
		return err
	}
	return created(ctx, next, w, "../")
}

func status(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	since := r.URL.Query().Get("since")
	if since == "" {
		return answer(w)(t.Status(ctx))
	}
	seen, err := parseSince(since)
	if err != nil {
		return err
	}
	return answer(w)(t.Since(ctx, seen))
}

func record(ctx context.Context, t *host.Table, w http.ResponseWriter, _ *http.Request) error {
	g, err := t.Record(ctx)
	if err != nil {
		return err
	}
	text, err := g.MarshalText()
	if err != nil {
		return err
	}
	return write(w, http.StatusOK, "text/plain; charset=utf-8", text)
}

func parseSince(text string) (int, error) {
	seen, err := strconv.Atoi(text)
	if err != nil {
		return 0, badRequest(errors.New("since, or Last-Event-ID, must be the number of an action"))
	}
	return seen, nil
}

func (s *handler) sit(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name, Token string
		Commitment  *dice.Commitment
	}
	seat, err := board.ParseSeat(r.PathValue("seat"))
	if err = errors.Join(s.checkSignedIn(r), decode(r, &body), badRequest(err)); err != nil {
		return err
	}
	token, err := s.seatToken(body.Token)
	if err != nil {
		return err
	}
	p := host.Person{Key: token, Name: body.Name, Commitment: body.Commitment}
	if s.Identify != nil {
		p.Key = visitOf(r).user
	}
	if _, err := t.Sit(ctx, seat, p); err != nil {
		return err
	}
	return reply(w, http.StatusCreated, struct {
		Seat  board.Seat `json:"seat"`
		Token string     `json:"token,omitempty"`
	}{seat, token})
}

// seatToken returns the token that a client has chosen, or a new one.
func (s *handler) seatToken(chosen string) (string, error) {
	switch {
	case s.Identify != nil:
		return "", nil
	case chosen == "":
		var token [16]byte
		_, err := rand.Read(token[:])
		return hex.EncodeToString(token[:]), err
	case len(chosen) < shortestToken || strings.ContainsFunc(chosen, func(r rune) bool { return r <= ' ' || r > '~' }):
		return "", badRequest(fmt.Errorf("a token has at least %d characters of ASCII, and no spaces", shortestToken))
	}
	return chosen, nil
}

func (s *handler) start(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	if _, err := t.Seats(ctx, s.key(r)); err != nil {
		return err
	}
	return answer(w)(t.Start(ctx))
}

func reveal(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	var body struct{ Seed string }
	if err := decode(r, &body); err != nil {
		return err
	}
	return answer(w)(t.Reveal(ctx, body.Seed))
}

func (s *handler) act(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	req := variant.Request{Seat: board.NoSeat}
	if err := decode(r, &req); err != nil {
		_, unseated := t.Seats(ctx, s.key(r))
		if unseated != nil {
			return unseated
		}
		return err
	}
	return answer(w)(t.Do(ctx, s.key(r), req))
}

// asPlayer makes a route of a method that needs only to know who asks.
func (s *handler) asPlayer(method func(*host.Table, context.Context, string) (host.Status, error)) tableRoute {
	return func(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
		return answer(w)(method(t, ctx, s.key(r)))
	}
}
