package hosthttp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

const eventStream = "text/event-stream"

// heartbeat is how often a stream shows proxies and its client that it is alive.
const heartbeat = 15 * time.Second

// How long EventSource is to wait before it reconnects. After the end, it comes
// back only to hear of a rematch.
const (
	retryInPlay   = 500 * time.Millisecond
	retryAfterEnd = 2 * time.Second
	retryRefused  = time.Second
)

// events streams the actions after the last that the client saw, the messages,
// and what has changed in the status.
func events(_ context.Context, c call) error {
	ctx, cancel := context.WithCancel(c.r.Context()) // which a shutdown ends
	defer cancel()
	query := c.r.URL.Query()
	seen, err := parseSince(cmp.Or(c.r.Header.Get("Last-Event-ID"), query.Get("since"), "0"))
	if err != nil {
		return err
	}
	setType(c.w, eventStream)
	c.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	if c.r.Method == http.MethodHead {
		return nil
	}
	updates := c.watch(ctx, seen)
	first, ok := <-updates
	if !ok || first.err != nil {
		return cmp.Or(first.err, ctx.Err())
	}
	control := http.NewResponseController(c.w)
	if err := control.Flush(); errors.Is(err, http.ErrNotSupported) {
		return fmt.Errorf("hosthttp: no event can be sent, since a middleware's %T has neither Flush nor Unwrap", c.given)
	}

	out := stream{w: c.w, whole: query.Has("whole"), stay: query.Has("stay")}
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	// After any error the client reconnects, and is then told what is wrong.
	for err = out.update(first.status); err == nil && control.Flush() == nil && !out.ended; {
		_ = control.SetWriteDeadline(time.Now().Add(heartbeat + slowTime)) // a middleware's writer may have none
		select {
		case next, ok := <-updates:
			if !ok || next.err != nil {
				return nil
			}
			err = out.update(next.status)
		case <-beats.C:
			_, err = io.WriteString(c.w, ":\n\n")
		}
	}
	return nil
}

type update struct {
	status personalStatus
	err    error
}

// watch is Table.WatchAs as a channel, which closes when ctx ends.
func (c call) watch(ctx context.Context, seen int) <-chan update {
	updates := make(chan update)
	go func() {
		defer close(updates)
		var you *host.Role
		var last host.Status
		for status, err := range c.table.WatchAs(ctx, c.key, seen) {
			// Asking may cost a read of the store, and in play only a newcomer's role can change.
			if err == nil && (last.Stage != host.Playing || status.Reset || len(status.People) != len(last.People)) {
				you, err = c.role(ctx)
			}
			last = status
			select {
			case updates <- update{personalStatus{status, you}, err}:
			case <-ctx.Done():
			}
		}
	}()
	return updates
}

// A stream writes a table's news as server-sent events.
type stream struct {
	w     io.Writer
	whole bool   // every status is sent whole
	stay  bool   // it goes on after the game
	known object // the status that the client has
	ended bool
}

func (st *stream) update(s personalStatus) error {
	var errs []error
	if s.Reset {
		st.known = nil
		errs = append(errs, send(st.w, "id: 0\nevent: reset", struct{}{}))
	}
	for _, a := range s.Actions {
		errs = append(errs, send(st.w, fmt.Sprintf("id: %d\nevent: action", a.Number), a))
	}
	for _, m := range s.Messages {
		errs = append(errs, send(st.w, "event: message", m))
	}
	if !s.More {
		errs = append(errs, st.sendStatus(s))
	}
	return errors.Join(errs...)
}

// sendStatus sends a status whole at first and with a new stage, and otherwise what has changed.
func (st *stream) sendStatus(s personalStatus) error {
	viewCanWait := midTurn(s.Status)
	s.Actions, s.Messages, s.Reset = nil, nil, false
	next, err := toObject(s)
	if err != nil {
		return err
	}
	if st.whole || st.known["stage"] != next["stage"] {
		retry := retryInPlay
		if !st.stay && finished(s.Stage) {
			st.ended, retry = true, retryAfterEnd
		}
		st.known = next
		return send(st.w, fmt.Sprintf("id: %d\nretry: %d\nevent: status", s.View.Number, retry.Milliseconds()), s)
	}
	patch := diff(st.known, next)
	if patch["turnEnds"] == nil && patch["gameEnds"] == nil && patch["lobbyEnds"] == nil {
		delete(patch, "now") // it serves only to count down to those
		next["now"] = st.known["now"]
	}
	if len(patch) == 0 || viewCanWait && changesOnlyView(patch) {
		return nil
	}
	st.known = next
	return send(st.w, "event: change", patch)
}

// midTurn reports whether the new actions are all those of a person who still has the
// turn. The view, whose choices are most of a status, can then wait: that person
// has it as the answer to their request, and the actions tell the others enough.
func midTurn(s host.Status) bool {
	return len(s.Actions) > 0 && !slices.ContainsFunc(s.Actions, func(a variant.Action) bool {
		return a.Seat != s.View.Turn || a.By != variant.ByPerson
	})
}

func changesOnlyView(patch object) bool {
	for key := range patch {
		if key != "revision" && key != "view" {
			return false
		}
	}
	return true
}

// postpone answers an EventSource with a refusal that will pass. Given any status
// but 200 it would stop for good, so it gets a stream that says when to come back.
func postpone(w http.ResponseWriter, answer refusal) {
	setType(w, eventStream)
	_ = send(w, fmt.Sprintf("retry: %d\nevent: refusal", max(answer.retry, retryRefused).Milliseconds()), answer) // the client may have gone
}

func send[T any](w io.Writer, head string, value T) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\ndata: %s\n\n", head, data)
	}
	return err
}
