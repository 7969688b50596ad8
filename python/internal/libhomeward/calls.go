package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/internal/term"
	"github.com/homeward-go/homeward/python/internal/vector"
	"github.com/homeward-go/homeward/variant"
)

// A handle stands for an open vector. None is used twice, so a stale one is safe.
type handle uint64

type opened struct {
	busy   sync.Mutex
	vector *vector.Vector
}

var (
	vectors    sync.Map // from handle to *opened
	lastHandle atomic.Uint64
)

// A reply is the outcome of a call. Python picks an exception by its Kind.
type reply struct {
	Error string    `json:"error,omitempty"`
	Kind  errorKind `json:"kind,omitempty"`

	Handle   handle       `json:"handle,omitempty"`
	Rules    string       `json:"rules,omitempty"`
	Seats    []board.Seat `json:"seats,omitempty"`
	Features int          `json:"features,omitempty"`
	Actions  int          `json:"actions,omitempty"`

	Texts []string `json:"texts,omitempty"`
}

type errorKind string

const (
	kindValue   errorKind = "value"
	kindIllegal errorKind = "illegal"
	kindReset   errorKind = "reset"
	kindClosed  errorKind = "closed"
	kindRuntime errorKind = "runtime"
)

func failure(kind errorKind, err error) *reply { return &reply{Error: err.Error(), Kind: kind} }

// survive turns a panic, as of a variant's hook, into a reply. It would end Python.
func survive(r **reply) {
	if cause := recover(); cause != nil {
		*r = failure(kindRuntime, fmt.Errorf("panic in Go: %v\n%s", cause, debug.Stack()))
	}
}

// open makes a vector from a [vector.Config] in JSON.
func open(config []byte) (r *reply) {
	defer survive(&r)
	var c vector.Config
	if err := json.Unmarshal(config, &c); err != nil {
		return failure(kindValue, err)
	}
	v, err := vector.New(c)
	if err != nil {
		return failure(kindValue, err)
	}
	h := handle(lastHandle.Add(1))
	vectors.Store(h, &opened{vector: v})
	return &reply{Handle: h, Rules: v.Rules().String(), Seats: v.Rules().Seats(), Features: v.Shape().Features, Actions: v.Shape().Actions}
}

// close forgets the vector. A call that is under way finishes.
func (h handle) close() { vectors.Delete(h) }

// use calls f with the vector, unless it is closed or in use. It returns nil for success.
func (h handle) use(f func(*vector.Vector) error) (r *reply) {
	defer survive(&r)
	found, ok := vectors.Load(h)
	if !ok {
		return failure(kindClosed, errors.New("the environment is closed"))
	}
	o := found.(*opened)
	if !o.busy.TryLock() {
		return failure(kindRuntime, errors.New("the environment is in use by another thread; give each thread its own"))
	}
	defer o.busy.Unlock()
	switch err := f(o.vector); {
	case err == nil:
		return nil
	case errors.Is(err, vector.ErrIllegal):
		return failure(kindIllegal, err)
	case errors.Is(err, vector.ErrNotReset):
		return failure(kindReset, err)
	default:
		return failure(kindRuntime, err)
	}
}

var formats = map[string]func(variant.Rules, variant.State) string{
	"position": func(_ variant.Rules, s variant.State) string { return s.String() },
	"ansi":     func(r variant.Rules, s variant.State) string { return term.Board(r, s, false) },
	"svg":      func(r variant.Rules, s variant.State) string { return svg.Draw(r, svg.Position(s)) },
}

// show returns each game's position in one of the formats.
func (h handle) show(format string) *reply {
	var texts []string
	if failed := h.use(func(v *vector.Vector) error {
		states, err := v.States()
		for _, s := range states {
			texts = append(texts, formats[format](v.Rules(), s))
		}
		return err
	}); failed != nil {
		return failed
	}
	return &reply{Texts: texts}
}
