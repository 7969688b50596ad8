package hosttest

import (
	"slices"
	"sync"
	"time"
)

// A Clock is a host.Clock that stands still until [Clock.Advance] moves it. The
// zero Clock shows the start of 2000, UTC. It is safe for concurrent use.
type Clock struct {
	mu      sync.Mutex
	elapsed time.Duration
	timers  []*timer // soonest first
}

type timer struct {
	due  time.Duration
	fire func()
}

// Now returns the clock's time.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC).Add(c.elapsed)
}

// AfterFunc has Advance call f, once d has passed.
func (c *Clock) AfterFunc(d time.Duration, f func()) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	t := &timer{c.elapsed + max(d, 0), f}
	i := len(c.timers)
	for i > 0 && c.timers[i-1].due > t.due {
		i--
	}
	c.timers = slices.Insert(c.timers, i, t)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timers = slices.DeleteFunc(c.timers, func(other *timer) bool { return other == t })
	}
}

// Advance moves the clock on. It calls each timer that falls due, at its own
// time, so when it returns the tables have done all that the time brought.
func (c *Clock) Advance(d time.Duration) {
	c.mu.Lock()
	end := c.elapsed + d
	for len(c.timers) > 0 && c.timers[0].due <= end {
		t := c.timers[0]
		c.timers, c.elapsed = c.timers[1:], max(c.elapsed, t.due)
		c.mu.Unlock()
		t.fire()
		c.mu.Lock()
	}
	c.elapsed = max(c.elapsed, end)
	c.mu.Unlock()
}
