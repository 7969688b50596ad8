package hosthttp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A refusal is an error as a client sees it, in the shape of a variant.Reason.
type refusal struct {
	Code   string                 `json:"code"`
	Text   string                 `json:"text"`
	Cell   *board.Cell            `json:"cell,omitempty"`
	Args   variant.Args           `json:"args,omitempty"`
	Faults []*variant.OptionError `json:"faults,omitempty"`
	status int
	retry  time.Duration
}

func (r refusal) Error() string { return r.Text }

// temporary reports whether the same request may succeed later.
func (r refusal) temporary() bool {
	return r.status == http.StatusTooManyRequests || r.status >= http.StatusInternalServerError
}

const maxRefusal = 2000 // bytes of text

var (
	errInternal = refusal{status: http.StatusInternalServerError, Code: "internal", Text: "the server could not do that; it is safe to send the request again"}
	errTooLarge = refusal{status: http.StatusRequestEntityTooLarge, Code: "too-large", Text: "the body is too large"}
	errNoToken  = refusal{status: http.StatusUnauthorized, Code: "unauthorised", Text: "send the token of your seat, as Authorization: Bearer <token>"}
	errStranger = refusal{status: http.StatusUnauthorized, Code: "unauthorised", Text: "sign in first"}
)

// statuses has the host's reasons that are not a conflict with the game.
var statuses = map[error]int{
	host.ErrInvalid: http.StatusBadRequest, host.ErrNotSeated: http.StatusUnauthorized,
	host.ErrWrongSeat: http.StatusForbidden, host.ErrNotOwner: http.StatusForbidden, host.ErrRefused: http.StatusForbidden,
	host.ErrNoTable: http.StatusNotFound, host.ErrFull: http.StatusServiceUnavailable, host.ErrClosed: http.StatusServiceUnavailable,
}

func badRequest(err error) error {
	if err == nil {
		return nil
	}
	return refusal{status: http.StatusBadRequest, Code: "bad-request", Text: err.Error(), Faults: optionErrors(err)}
}

func optionErrors(err error) (faults []*variant.OptionError) {
	if joined := interface{ Unwrap() []error }(nil); errors.As(err, &joined) {
		for _, one := range joined.Unwrap() {
			faults = append(faults, optionErrors(one)...)
		}
	} else if fault := (*variant.OptionError)(nil); errors.As(err, &fault) {
		faults = append(faults, fault)
	}
	return faults
}

// refuse answers with an error, if there is one.
func (s *handler) refuse(w http.ResponseWriter, r *http.Request, err error) {
	answer := errInternal
	var reason variant.Reason
	switch {
	case err == nil:
		return
	case errors.As(err, &answer):
	case errors.Is(err, host.ErrNotSeated) && s.Identify == nil:
		answer = errNoToken
	case errors.As(err, &reason):
		answer = refusal{status: http.StatusConflict, Code: reason.Code, Text: reason.Text, Cell: &reason.Cell, Args: reason.Args}
		for known, status := range statuses {
			if errors.Is(reason, known) {
				answer.status, answer.Cell = status, nil
			}
		}
	case !errors.Is(err, context.Canceled):
		s.Logger.ErrorContext(r.Context(), "request failed", "method", r.Method, "path", r.URL.Path, "error", err)
	}
	if len(answer.Text) > maxRefusal {
		answer.Text, answer.Args = strings.ToValidUTF8(answer.Text[:maxRefusal], "")+"…", ""
	}
	if answer.retry > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int((answer.retry+time.Second-1)/time.Second)))
	}
	if answer.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", s.Challenge)
	}
	if answer.temporary() && r.Header.Get("Accept") == eventStream {
		postpone(w, answer)
		return
	}
	_ = reply(w, answer.status, answer) // a refusal always encodes
}

func reply[T any](w http.ResponseWriter, status int, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return write(w, status, "application/json", append(data, '\n'))
}

// done answers a request that has nothing to tell but its success.
func done(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func write(w http.ResponseWriter, status int, contentType string, data []byte) error {
	setType(w, contentType)
	w.WriteHeader(status)
	_, _ = w.Write(data) // a client that has gone needs no answer
	return nil
}

func setType(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
}

// decode reads a body of one JSON object. An empty body stands for {}.
func decode[T any](r *http.Request, value *T) error {
	data, err := io.ReadAll(r.Body)
	if errors.As(err, new(*http.MaxBytesError)) {
		return errTooLarge
	}
	if err = cmp.Or(err, words.CheckJSON(data)); err == nil {
		err = decodeObject(bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))), value)
	}
	if mistyped := (*json.UnmarshalTypeError)(nil); errors.As(err, &mistyped) {
		what := strconv.Quote(mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:])
		if mistyped.Field == "" {
			what = "it"
		}
		err = fmt.Errorf("%s cannot be a JSON %s", what, mistyped.Value)
	}
	if err != nil {
		return badRequest(fmt.Errorf("the body: %w", err))
	}
	return nil
}

func decodeObject[T any](data []byte, value *T) error {
	if len(data) == 0 {
		return nil
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	err := dec.Decode(value)
	if err == nil && dec.InputOffset() < int64(len(data)) {
		return errors.New("it has more after its JSON object")
	}
	return err
}
