package hosthttp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/homeward-go/homeward/host"
)

// idleTime ends a quiet stream, as it does an idle connection or a slow request.
// It is a variable for the tests.
var idleTime = 30 * time.Second

// How long EventSource is to wait before it reconnects. After the end, it comes
// back only to hear of a rematch.
const (
	retryInPlay   = 250 * time.Millisecond
	retryAfterEnd = 2 * time.Second
)

// events streams each action after the last that the client saw, and the status
// after each change. A quiet stream ends, and EventSource reconnects.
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
	quiet := time.AfterFunc(idleTime, cancel)
	defer quiet.Stop()
	begun, stream := false, http.NewResponseController(w)
	for status, err := range t.Watch(ctx, seen) {
		if err != nil && !begun {
			return err
		}
		if !begun {
			w.Header().Set("Content-Type", "text/event-stream")
			w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
			begun = true
		}
		// A middleware's writer may have no deadline to set.
		_ = stream.SetWriteDeadline(time.Now().Add(2 * idleTime))
		if err != nil || sendAll(w, status) != nil || stream.Flush() != nil || finished(status) && !status.More {
			break // there is nobody to tell, or nothing more
		}
		quiet.Reset(idleTime)
	}
	return nil
}

func finished(s host.Status) bool { return s.Stage == host.Ended || s.Stage == host.Cancelled }

// sendAll gives every event the number of the last action sent as its id, so
// that a stream may be cut anywhere.
func sendAll(w io.Writer, s host.Status) error {
	for _, a := range s.Actions {
		if err := send(w, fmt.Sprintf("id: %d\nevent: action", a.Number), a); err != nil {
			return err
		}
	}
	if s.More {
		return nil
	}
	retry := retryInPlay
	if s.Actions = nil; finished(s) {
		retry = retryAfterEnd
	}
	return send(w, fmt.Sprintf("id: %d\nretry: %d\nevent: status", s.View.Number, retry.Milliseconds()), s)
}

func send[T any](w io.Writer, head string, value T) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\ndata: %s\n\n", head, data)
	}
	return err
}
