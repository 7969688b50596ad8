// Package python adds to the C library what the Python module needs beyond
// package bind: states for search, vectors of games, and the arena.
//
// Its calls take and give JSON as those of bind do. What runs at every step has
// a C function that works on memory instead; only export.go uses cgo.
package python

import (
	"github.com/homeward-go/homeward/bind"
	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/variant"
)

// protocol changes when python/src/homeward can no longer use a library that was
// built before. _library.py has the same number.
const protocol = 100*bind.Protocol + 1

// The codes of errors beyond those of bind.
const (
	codeIllegal  = "illegal-action"
	codeNotReset = "not-reset"
	codeBusy     = "busy"
	codeStopped  = "stopped"
)

// calls returns the calls of a caller, which those that take long call back.
func calls(c *caller) call.Table {
	return call.Table{
		"protocol":      call.Func(func(call.None) (any, error) { return protocol, nil }),
		"rules.open":    call.Func(openRules),
		"rules.free":    call.Func(func(args struct{ Rules call.Handle }) (any, error) { return nil, allRules.Free(args.Rules) }),
		"state.parse":   call.Func(parseState),
		"state.play":    onState(play),
		"state.playout": onState(playout),
		"state.text":    onState(func(_ *rules, s variant.State, _ call.None) (any, error) { return s, nil }),
		"state.texts":   onState(func(r *rules, s variant.State, _ call.None) (any, error) { return r.texts(s), nil }),
		"state.render":  onState(render),
		"env.open":      call.Func(openEnv),
		"env.free":      call.Func(func(args envArg) (any, error) { return nil, envs.Free(args.Env) }),
		"env.reset":     call.Method(c.reset),
		"env.states":    call.Func(envStates),
		"arena":         call.Func(c.arena),
	}
}
