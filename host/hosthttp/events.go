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
// It is a variable for the tests.
var heartbeat = 15 * time.Second

// How long EventSource is to wait before it reconnects. After the end, it comes
// back only to hear of a rematch.
const (
	retryInPlay   = 500 * time.Millisecond
	retryAfterEnd = 2 * time.Second
	retryRefused  = time.Second
)

// events streams the actions after the last that the client saw, and what has
// changed in the status, until the game ends.
func (s *handler) events(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	t, err := s.host.Table(ctx, r.PathValue("id"))
	if err != nil {
		return err
	}
	seen, err := parseSince(cmp.Or(r.Header.Get("Last-Event-ID"), r.URL.Query().Get("since"), "0"))
	if err != nil {
		return err
	}
	setType(w, eventStream)
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	if r.Method == http.MethodHead {
		return nil
	}
	updates := watch(ctx, t, seen)
	first, ok := <-updates
	if !ok || first.err != nil {
		return cmp.Or(first.err, ctx.Err())
	}
	control := http.NewResponseController(w)
	if err := control.Flush(); errors.Is(err, http.ErrNotSupported) {
		return fmt.Errorf("hosthttp: no event can be sent, since a middleware's %T has neither Flush nor Unwrap", w)
	}

	out := stream{w: w, whole: r.URL.Query().Has("whole")}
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
			_, err = io.WriteString(w, ":\n\n")
		}
	}
	return nil
}

type update struct {
	status host.Status
	err    error
}

// watch is Table.Watch as a channel, which closes when ctx ends.
func watch(ctx context.Context, t *host.Table, seen int) <-chan update {
	updates := make(chan update)
	go func() {
		defer close(updates)
		for status, err := range t.Watch(ctx, seen) {
			select {
			case updates <- update{status, err}:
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
	known object // the status that the client has
	ended bool
}

// update sends the actions of a status, and then the rest of it or what has changed.
func (st *stream) update(s host.Status) error {
	actions := s.Actions
	for _, a := range actions {
		if err := send(st.w, fmt.Sprintf("id: %d\nevent: action", a.Number), a); err != nil {
			return err
		}
	}
	if s.More {
		return nil
	}
	s.Actions = nil
	next, err := toObject(s)
	if err != nil {
		return err
	}
	if st.whole || st.known["stage"] != next["stage"] {
		retry := retryInPlay
		if st.known, st.ended = next, s.Stage == host.Ended || s.Stage == host.Cancelled; st.ended {
			retry = retryAfterEnd
		}
		return send(st.w, fmt.Sprintf("id: %d\nretry: %d\nevent: status", s.View.Number, retry.Milliseconds()), s)
	}
	patch := diff(st.known, next)
	if patch["turnEnds"] == nil && patch["gameEnds"] == nil && patch["lobbyEnds"] == nil {
		delete(patch, "now") // it serves only to count down to those
		next["now"] = st.known["now"]
	}
	if len(patch) == 0 || midTurn(s, actions) && changesOnlyView(patch) {
		return nil
	}
	st.known = next
	return send(st.w, "event: change", patch)
}

// midTurn reports whether the actions are all those of a person who still has the
// turn. The view, whose choices are most of a status, can then wait: that person
// has it as the answer to their request, and the actions tell the others enough.
func midTurn(s host.Status, actions []variant.Action) bool {
	return len(actions) > 0 && !slices.ContainsFunc(actions, func(a variant.Action) bool {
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
