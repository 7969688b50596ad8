package python

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/bind/internal/python/vector"
	"github.com/homeward-go/homeward/variant"
)

// An env is the games of an Env or a VectorEnv.
type env struct {
	busy   sync.Mutex
	rules  *rules
	vector *vector.Vector
}

var envs call.Handles[*env]

type envArg struct{ Env call.Handle }

// The arguments are named as in Python.
func openEnv(args struct {
	Rules     call.Handle
	Games     int      `json:"num_envs"`
	Seats     []string `json:"seat"`
	Opponents []player
	Positions []string `json:"position"`
	MaxRolls  int      `json:"max_rolls"`
	MaxSteps  int      `json:"max_episode_steps"`
	Strict    bool
}) (any, error) {
	r, err := allRules.Get(args.Rules)
	if err != nil {
		return nil, err
	}
	c := vector.Config{
		Rules: r.Rules, Canonical: r.canonical, Games: args.Games, Seats: args.Seats, MaxRolls: args.MaxRolls, MaxSteps: args.MaxSteps, Strict: args.Strict,
	}
	if c.Opponents, err = botsOf(r, "opponents", args.Opponents); err != nil {
		return nil, err
	}
	if c.Starts, err = r.parseAll(args.Positions); err != nil {
		return nil, err
	}
	v, err := vector.New(c)
	if err != nil {
		return nil, call.Coded(call.CodeArgument, err)
	}
	return envs.Add(&env{rules: r, vector: v}), nil
}

func (r *rules) parseAll(positions []string) (states []variant.State, err error) {
	for i, text := range positions {
		s, err := r.parse(text)
		if err != nil && len(positions) > 1 {
			err = fmt.Errorf("game %d: %w", i, err)
		}
		if err != nil {
			return nil, err
		}
		states = append(states, s)
	}
	return states, nil
}

// use calls f with an env, unless that is closed or in use.
func use(h call.Handle, f func(*env) error) error {
	e, err := envs.Get(h)
	if err != nil {
		return err
	}
	if !e.busy.TryLock() {
		return call.Coded(codeBusy, errors.New("the environment is in use by another thread, or by the step that has called you; give each its own"))
	}
	defer e.busy.Unlock()
	switch err := f(e); {
	case errors.Is(err, vector.ErrIllegal):
		return call.Coded(codeIllegal, err)
	case errors.Is(err, vector.ErrNotReset):
		return call.Coded(codeNotReset, err)
	case errors.Is(err, vector.ErrStarts):
		return call.Coded(call.CodeArgument, err)
	case errors.Is(err, context.Canceled):
		return errStopped
	default:
		return err
	}
}

func (c *caller) reset(subject envArg, args struct {
	Seed      *uint64  `json:",omitempty"`
	Positions []string `json:"position"`
}) (any, error) {
	return nil, use(subject.Env, func(e *env) error {
		starts, err := e.rules.parseAll(args.Positions)
		if err != nil {
			return err
		}
		return e.vector.Reset(c, args.Seed, starts)
	})
}

func envStates(args envArg) (any, error) {
	var nodes [][]byte
	err := use(args.Env, func(e *env) error {
		states, err := e.vector.States()
		for _, s := range states {
			nodes = append(nodes, e.rules.node(s))
		}
		return err
	})
	return nodes, err
}
