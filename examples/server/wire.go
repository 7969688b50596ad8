package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"

	"github.com/homeward-go/homeward/variant"
)

// A refusal is an error as a client sees it, in the shape of a variant.Reason.
type refusal struct {
	status int
	Code   string `json:"code"`
	Text   string `json:"text"`
}

func (r refusal) Error() string { return r.Text }

var errInternal = refusal{http.StatusInternalServerError, "internal", "the server could not do that, and nothing has changed"}

// refuse answers with an error. One that says nothing of itself is bad input.
func refuse(w http.ResponseWriter, err error) {
	answer := refusal{http.StatusBadRequest, "bad-request", err.Error()}
	var reason variant.Reason
	switch {
	case errors.As(err, &answer):
		if answer == errInternal {
			log.Print(err)
		}
	case errors.As(err, &reason):
		_ = reply(w, http.StatusConflict, reason) // a Reason always encodes
		return
	case errors.As(err, new(*http.MaxBytesError)):
		answer = refusal{http.StatusRequestEntityTooLarge, "too-large", "the body is too large"}
	}
	_ = reply(w, answer.status, answer) // and so does a refusal
}

func reply(w http.ResponseWriter, status int, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("%w: %w", errInternal, err)
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(data, '\n')) // a client that has gone needs no answer
	return nil
}

// decode reads a body of one JSON object. An empty body stands for {}.
func decode(r *http.Request, value any) error {
	data, err := io.ReadAll(r.Body)
	if data = bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))); err != nil || len(data) == 0 {
		return err
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	if err := dec.Decode(value); err != nil {
		return fmt.Errorf("the body: %w", err)
	}
	if dec.InputOffset() < int64(len(data)) {
		return errors.New("the body has more after its JSON object")
	}
	return nil
}
