package bind

// What is kept between calls: the callers' games, and the latest rules.

import (
	"encoding/json"
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/variant"
)

// A heldGame never changes in place. A call works on a copy, which takes its
// place only once the answer is ready. So even a panic changes nothing, and
// looking at a game need not wait for a bot that is thinking.
type heldGame struct {
	changing sync.Mutex
	current  atomic.Pointer[game]
}

var games call.Handles[*heldGame]

func hold(g *game) call.Handle {
	held := new(heldGame)
	held.current.Store(g)
	return games.Add(held)
}

type gameArg struct{ Game call.Handle }

// reading makes a call that takes a "game" too, and leaves it as it is.
func reading[A any](run func(*game, A) (any, error)) call.Handler {
	return call.Method(func(subject gameArg, args A) (any, error) {
		held, err := games.Get(subject.Game)
		if err != nil {
			return nil, err
		}
		return run(held.current.Load().clone(), args)
	})
}

// changing makes a call that takes a "game" too, and changes it unless it fails.
func changing[A any](run func(*game, A) (any, error)) call.Handler {
	return call.Method(func(subject gameArg, args A) (any, error) {
		held, err := games.Get(subject.Game)
		if err != nil {
			return nil, err
		}
		return held.change(func(g *game) (any, error) { return run(g, args) })
	})
}

func (held *heldGame) change(run func(*game) (any, error)) (json.RawMessage, error) {
	held.changing.Lock()
	defer held.changing.Unlock()
	g := held.current.Load().clone()
	result, err := run(g)
	if err != nil {
		return nil, err
	}
	answer, err := json.Marshal(result)
	if err == nil {
		held.current.Store(g)
	}
	return answer, err
}

// onRules makes a call that takes the text of some "rules" too.
func onRules[A any](run func(variant.Rules, A) (any, error)) call.Handler {
	return call.Method(func(subject struct{ Rules string }, args A) (any, error) {
		r, err := parseRules(subject.Rules)
		if err != nil {
			return nil, err
		}
		return run(r, args)
	})
}

// A caller holds rules only as their text, so there is nothing to free. Keeping
// the latest spares building a board at each call.
var (
	parsedMu sync.Mutex
	parsed   = map[string]variant.Rules{}
)

const mostParsed = 32

func parseRules(text string) (variant.Rules, error) {
	parsedMu.Lock()
	r, ok := parsed[text]
	parsedMu.Unlock()
	if ok {
		return r, nil
	}
	r, err := variant.Parse(text)
	if err != nil {
		return r, call.Coded(call.CodeRules, err)
	}
	parsedMu.Lock()
	defer parsedMu.Unlock()
	if len(parsed) == mostParsed {
		clear(parsed)
	}
	parsed[text] = r
	return r, nil
}
