package python

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/internal/bots"
	"github.com/homeward-go/homeward/variant"
)

// patience is how long a call runs before it lets Python handle signals, and again.
const patience = 50 * time.Millisecond

// noPolicy is the question that only lets Python handle signals.
const noPolicy = -1

var errStopped = call.Coded(codeStopped, errors.New("an exception in Python has stopped the call"))

// A caller is the Python thread that waits for a call. It is also the call's
// context, which an exception there ends, such as that of Ctrl-C. Python handles
// a signal only on that thread, so no goroutine can watch for it: Err asks. The
// built-in bots call Err often, and only from their caller's goroutine.
type caller struct {
	context.Context
	stop context.CancelCauseFunc
	// python has a policy choose at a node. It reports false if Python has raised an exception.
	python func(policy int, node []byte) (action int64, ok bool)
	asked  time.Time
}

func newCaller(python func(policy int, node []byte) (int64, bool)) *caller {
	ctx, stop := context.WithCancelCause(context.Background())
	return &caller{ctx, stop, python, time.Now()}
}

func (c *caller) ask(policy int, node []byte) (int64, error) {
	action, ok := c.python(policy, node)
	c.asked = time.Now()
	if !ok {
		c.stop(errStopped)
	}
	return action, context.Cause(c.Context)
}

func (c *caller) Err() error {
	if c.Context.Err() == nil && time.Since(c.asked) >= patience {
		_, _ = c.ask(noPolicy, nil) // its error is the context's
	}
	return c.Context.Err()
}

// A player is the text of a built-in bot, or else the number of a Python function.
type player struct {
	Bot    *string `json:",omitempty"`
	Policy int     `json:",omitempty"`
	Name   string  `json:",omitempty"`
}

func (p player) bot(r *rules) (ai.Bot, error) {
	if p.Bot == nil {
		return policy{r, p.Policy}, nil
	}
	return bots.Parse(*p.Bot)
}

func botsOf(r *rules, name string, players []player) ([]ai.Bot, error) {
	list := make([]ai.Bot, len(players))
	for i, p := range players {
		var err error
		if list[i], err = p.bot(r); err != nil {
			return nil, call.Coded(call.CodeBot, fmt.Errorf("%s[%d]: %w", name, i, err))
		}
	}
	return list, nil
}

// A policy is a Python function as a bot. Its context must be a caller, on that
// caller's goroutine.
type policy struct {
	rules  *rules
	number int
}

func (p policy) Choose(ctx context.Context, t ai.Turn) (variant.Move, error) {
	if len(t.Moves) == 1 {
		return t.Moves[0], nil
	}
	node := p.rules.node(t.State)
	action, err := ctx.(*caller).ask(p.number, node)
	if err != nil {
		return variant.Move{}, err
	}
	seen := stateOf(node)
	m, legal := p.rules.move(seen, action)
	switch {
	case !legal:
		return m, p.rules.errIllegal(seen, action)
	case seen == t.State:
		return m, nil
	}
	// The policy saw the tokens in another order. Its move is the one that does the same.
	r := t.Rules
	want := r.Canonical(r.Move(seen, m, nil))
	for _, m := range t.Moves {
		if r.Canonical(r.Move(t.State, m, nil)) == want {
			return m, nil
		}
	}
	return m, call.BadArgument("canonical", fmt.Errorf("these rules tell tokens apart, so %v has no match in %q", m, t.State))
}
