package main

import (
	"context"
	"time"
)

// patience is how long a call runs before it asks whether to stop, and again.
const patience = 50 * time.Millisecond

// An interruptible is a context that Ctrl-C ends. Python handles a signal only
// on the thread that has called us, so no goroutine can watch for it: Err asks.
// The built-in bots call Err often, and only from their caller's goroutine.
type interruptible struct {
	context.Context
	cancel      context.CancelFunc
	interrupted func() bool
	asked       time.Time
}

func newInterruptible(interrupted func() bool) *interruptible {
	ctx, cancel := context.WithCancel(context.Background())
	return &interruptible{ctx, cancel, interrupted, time.Now()}
}

func (c *interruptible) Err() error {
	if c.Context.Err() == nil && time.Since(c.asked) >= patience {
		if c.interrupted() {
			c.cancel()
		}
		c.asked = time.Now()
	}
	return c.Context.Err()
}
