package search

import (
	"context"
	"time"
)

// Expired is ctx.Err that also reads the clock. On one thread, as in
// WebAssembly, a deadline's timer cannot fire while a computation runs.
func Expired(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return nil
}

// A Clock watches a context from a loop whose steps are too short to ask at each.
type Clock struct {
	ctx   context.Context
	ticks uint
	err   error
}

// NewClock returns a clock that watches ctx.
func NewClock(ctx context.Context) Clock { return Clock{ctx: ctx} }

// Tick counts a step, and reports whether time is up.
func (c *Clock) Tick() bool {
	if c.ticks%8 == 0 && c.err == nil {
		c.err = Expired(c.ctx)
	}
	c.ticks++
	return c.err != nil
}
