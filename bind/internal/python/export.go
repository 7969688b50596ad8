package python

/*
#include <stdint.h>

// The arrays of a vector.Batch, in the order of Batch in _games.py.
typedef struct {
	void *observations, *masks, *seats, *seat_rewards, *rewards, *terminated, *truncated, *replaced;
} batch;

// A question asks a policy for its action at a node. It is Question in _caller.py.
typedef struct {
	int64_t policy, size;
	void *node;
	int64_t action;
} question;

// A callback answers a question, or returns 0 if Python has raised an exception.
typedef int (*callback)(question *);

static inline int ask(callback python, int64_t policy, void *node, int64_t size, int64_t *action) {
	question q = {policy, size, node, 0};
	int ok = python(&q);
	*action = q.action;
	return ok;
}
*/
import "C"

import (
	"unsafe"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/bind/internal/python/vector"
	"github.com/homeward-go/homeward/variant"
)

// Python frees each answer with homeward_free.

//export homeward_py_call
func homeward_py_call(name, arguments *C.char, python C.callback) *C.char {
	return C.CString(calls(callerOf(python)).Run(C.GoString(name), C.GoString(arguments)))
}

// homeward_py_apply writes the node after an action, if it fits, and returns its
// size. That is 0 for any failure, of which "state.play" gives the cause.
//
//export homeward_py_apply
func homeward_py_apply(h C.int64_t, state *C.char, action C.int64_t, out *C.char, room C.int64_t) (size C.int64_t) {
	defer func() { _ = recover() }()
	r, err := allRules.Get(call.Handle(h))
	if err != nil {
		return 0
	}
	next, legal := r.after(stateAt(state), int64(action))
	if !legal {
		return 0
	}
	return C.int64_t(len(r.appendNode(sliceAt[byte](unsafe.Pointer(out), int(room))[:0], next)))
}

// homeward_py_observe writes what a seat sees, or for a negative index the mover.
//
//export homeward_py_observe
func homeward_py_observe(h C.int64_t, state *C.char, seat C.int64_t, out unsafe.Pointer) *C.char {
	return refusal("observation", func() error {
		r, err := allRules.Get(call.Handle(h))
		if err != nil {
			return err
		}
		s := stateAt(state)
		observer := s.Mover()
		if seat >= 0 {
			observer = r.seats[seat]
		}
		r.encoding.AppendObservation(sliceAt[float32](out, r.encoding.Features())[:0], s, observer)
		return nil
	})
}

// homeward_py_standing writes how each seat stands.
//
//export homeward_py_standing
func homeward_py_standing(h C.int64_t, state *C.char, out *C.char, room C.int64_t) *C.char {
	return refusal("standing", func() error {
		r, err := allRules.Get(call.Handle(h))
		if err == nil {
			r.appendStanding(sliceAt[byte](unsafe.Pointer(out), int(room))[:0], stateAt(state))
		}
		return err
	})
}

// homeward_py_step takes an action in each game and fills a batch. With no actions it only fills it.
//
//export homeward_py_step
func homeward_py_step(h C.int64_t, actions unsafe.Pointer, out *C.batch, python C.callback) *C.char {
	return refusal("step", func() error {
		return use(call.Handle(h), func(e *env) error {
			shape := e.vector.Shape()
			if actions == nil {
				return e.vector.Look(batchAt(out, shape))
			}
			return e.vector.Step(callerOf(python), sliceAt[int64](actions, shape.Games), batchAt(out, shape))
		})
	})
}

// refusal returns the answer of a function that fails or panics, and otherwise null.
func refusal(name string, f func() error) (answer *C.char) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = C.CString(call.Refuse(call.Panicked(name, cause)))
		}
	}()
	if err := f(); err != nil {
		return C.CString(call.Refuse(err))
	}
	return nil
}

func callerOf(python C.callback) *caller {
	return newCaller(func(policy int, node []byte) (int64, bool) {
		var action C.int64_t
		ok := C.ask(python, C.int64_t(policy), unsafe.Pointer(unsafe.SliceData(node)), C.int64_t(len(node)), &action)
		return int64(action), ok != 0
	})
}

func batchAt(b *C.batch, s vector.Shape) *vector.Batch {
	return &vector.Batch{
		Observations: sliceAt[float32](b.observations, s.Games*s.Features),
		Masks:        sliceAt[bool](b.masks, s.Games*s.Actions),
		Seats:        sliceAt[int64](b.seats, s.Games),
		SeatRewards:  sliceAt[float32](b.seat_rewards, s.Games*s.Seats),
		Rewards:      sliceAt[float32](b.rewards, s.Games),
		Terminated:   sliceAt[bool](b.terminated, s.Games),
		Truncated:    sliceAt[bool](b.truncated, s.Games),
		Replaced:     sliceAt[bool](b.replaced, s.Games),
	}
}

func stateAt(node *C.char) variant.State {
	return stateOf(sliceAt[byte](unsafe.Pointer(node), stateSize))
}

func sliceAt[T any](p unsafe.Pointer, n int) []T { return unsafe.Slice((*T)(p), n) }
