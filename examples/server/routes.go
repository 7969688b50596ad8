package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const maxSeed = 256

func routes(l *lobby) http.Handler {
	mux := http.NewServeMux()
	handle := func(pattern string, serve func(http.ResponseWriter, *http.Request) error) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("X-Content-Type-Options", "nosniff")
			w.Header().Set("Cache-Control", "no-store")
			if err := serve(w, r); err != nil {
				refuse(w, err)
			}
		})
	}
	atTable := func(pattern string, serve func(*table, http.ResponseWriter, *http.Request) error) {
		handle(pattern, func(w http.ResponseWriter, r *http.Request) error {
			t, err := l.find(r.PathValue("id"))
			if err != nil {
				return err
			}
			return serve(t, w, r)
		})
	}
	handle("POST /games", l.serveCreate)
	atTable("GET /games/{id}", (*table).serveStatus)
	atTable("POST /games/{id}/seats/{seat}", (*table).serveSeat)
	atTable("POST /games/{id}/start", (*table).serveStart)
	atTable("POST /games/{id}/actions", (*table).serveAction)
	atTable("GET /games/{id}/events", (*table).serveEvents)
	atTable("GET /games/{id}/record", (*table).serveRecord)
	return http.MaxBytesHandler(mux, l.limits.body)
}

func (l *lobby) serveCreate(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Rules string }
	if err := decode(r, &body); err != nil {
		return err
	}
	rules, err := variant.Parse(body.Rules)
	if err != nil {
		return err
	}
	t, err := l.create(rules)
	if err != nil {
		return err
	}
	m, _ := t.watch()
	w.Header().Set("Location", "/games/"+t.id)
	return reply(w, http.StatusCreated, t.status(m))
}

func (t *table) serveStatus(w http.ResponseWriter, _ *http.Request) error {
	m, _ := t.watch()
	return reply(w, http.StatusOK, t.status(m))
}

func (t *table) serveSeat(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Name, Seed string }
	seat, err := board.ParseSeat(r.PathValue("seat"))
	if err = errors.Join(err, decode(r, &body)); err != nil {
		return err
	}
	if len(body.Seed) > maxSeed {
		return fmt.Errorf("a seed has at most %d bytes", maxSeed)
	}
	token, err := randomHex()
	if err != nil {
		return err
	}
	if _, err := t.commit(change{Person: &person{seat, body.Name, body.Seed, hashToken(token)}}); err != nil {
		return err
	}
	return reply(w, http.StatusCreated, map[string]string{"seat": seat.String(), "token": token})
}

func (t *table) serveStart(w http.ResponseWriter, r *http.Request) error {
	if _, err := t.authorise(r); err != nil {
		return err
	}
	return t.play(w, change{Start: true}, 0)
}

func (t *table) serveAction(w http.ResponseWriter, r *http.Request) error {
	seat, err := t.authorise(r)
	if err != nil {
		return err
	}
	req := variant.Request{Seat: seat}
	if err := decode(r, &req); err != nil {
		return err
	}
	if req.Seat != seat {
		return refusal{http.StatusForbidden, "wrong-seat", fmt.Sprintf("the token is %v's, not %v's", seat, req.Seat)}
	}
	return t.play(w, change{Requests: []variant.Request{req}}, req.Number-1)
}

// play commits a change, and answers with the actions after the number seen.
func (t *table) play(w http.ResponseWriter, c change, seen int) error {
	m, err := t.commit(c)
	if err != nil {
		return err
	}
	s := t.status(m)
	if s.Actions, err = m.game.Since(seen); err != nil {
		return err
	}
	return reply(w, http.StatusOK, s)
}

func (t *table) authorise(r *http.Request) (board.Seat, error) {
	m, _ := t.watch()
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return board.NoSeat, errNoToken
	}
	return m.seatOf(strings.TrimSpace(token))
}

// serveEvents streams each action after the last that the client saw, and the
// status after each batch. A quiet stream ends, and EventSource reconnects.
func (t *table) serveEvents(w http.ResponseWriter, r *http.Request) error {
	seen, err := strconv.Atoi(cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("since"), "0"))
	if err != nil {
		return errors.New("since, or Last-Event-ID, must be the number of an action")
	}
	m, changed := t.watch()
	missed, err := m.game.Since(seen)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for rc := http.NewResponseController(w); ; {
		err := rc.SetWriteDeadline(time.Now().Add(2 * t.limits.idle))
		for _, a := range missed {
			err = cmp.Or(err, send(w, fmt.Sprintf("id: %d\nevent: action", a.Number), a))
		}
		if cmp.Or(err, send(w, "event: status", t.status(m)), rc.Flush()) != nil || m.ended(t.limits) {
			return nil // there is nobody to tell, or nothing more
		}
		select {
		case <-changed:
		case <-time.After(t.limits.idle):
			return nil
		case <-r.Context().Done():
			return nil
		}
		seen = m.game.Number()
		m, changed = t.watch()
		missed, _ = m.game.Since(seen) // it fails only after an undo
	}
}

func send(w io.Writer, head string, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\ndata: %s\n\n", head, data)
	}
	return err
}

func (t *table) serveRecord(w http.ResponseWriter, _ *http.Request) error {
	m, _ := t.watch()
	text, err := m.game.Public().MarshalText()
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = w.Write(text) // a client that has gone needs no answer
	return nil
}
