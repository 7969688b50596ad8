package main

/*
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// The arrays of a vector.Batch, in the order of Batch in _games.py.
typedef struct {
	void *observations, *masks, *seats, *seat_rewards, *rewards, *terminated, *truncated, *replaced;
} batch;

// A watch reports whether a signal's handler has raised an exception. It may be null.
typedef bool (*watch)(void);
static inline bool interrupted(watch w) { return w && w(); }
*/
import "C"

import (
	"context"
	"encoding/json"
	"unsafe"

	"github.com/homeward-go/homeward/python/internal/vector"
)

//export homewardOpen
func homewardOpen(config *C.char) *C.char { return answer(open([]byte(C.GoString(config)))) }

//export homewardClose
func homewardClose(h C.uint64_t) { handle(h).close() }

//export homewardReset
func homewardReset(h C.uint64_t, seed *C.uint64_t, out *C.batch, w C.watch) *C.char {
	return answer(handle(h).use(func(v *vector.Vector) error {
		return v.Reset(watching(w), (*uint64)(seed), batchAt(out, v.Shape()))
	}))
}

//export homewardStep
func homewardStep(h C.uint64_t, actions unsafe.Pointer, out *C.batch, w C.watch) *C.char {
	return answer(handle(h).use(func(v *vector.Vector) error {
		return v.Step(watching(w), sliceAt[int64](actions, v.Shape().Games), batchAt(out, v.Shape()))
	}))
}

//export homewardLook
func homewardLook(h C.uint64_t, out *C.batch) *C.char {
	return answer(handle(h).use(func(v *vector.Vector) error { return v.Look(batchAt(out, v.Shape())) }))
}

//export homewardShow
func homewardShow(h C.uint64_t, format *C.char) *C.char {
	return answer(handle(h).show(C.GoString(format)))
}

//export homewardFree
func homewardFree(answer unsafe.Pointer) { C.free(answer) }

// answer returns a reply as a text that the caller frees, and none as null.
func answer(r *reply) *C.char {
	if r == nil {
		return nil
	}
	text, _ := json.Marshal(r) // of texts, numbers and seats in play, which cannot fail
	return C.CString(string(text))
}

func watching(w C.watch) context.Context {
	return newInterruptible(func() bool { return bool(C.interrupted(w)) })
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

func sliceAt[T any](p unsafe.Pointer, n int) []T { return unsafe.Slice((*T)(p), n) }
