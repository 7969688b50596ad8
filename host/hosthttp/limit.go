package hosthttp

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"time"
)

const burstTime = 10 * time.Second

// clients holds what each client has used lately.
type clients struct {
	inFlight          int
	requestGap, table time.Duration // what one of each uses up

	mu      sync.Mutex
	byName  map[string]*client
	sweepAt int // how many there may be before the idle ones are dropped
}

// A client's use is the time until which it has drawn on its allowance.
type client struct {
	open             int
	requests, tables time.Time
}

func newClients(o Options) *clients {
	return &clients{
		inFlight: cmp.Or(o.InFlight, 500), byName: map[string]*client{},
		requestGap: time.Second / time.Duration(cmp.Or(o.Rate, 500)), table: time.Hour / time.Duration(cmp.Or(o.Tables, 300)),
	}
}

func (s *handler) clientName(r *http.Request, user string) string {
	if s.Client != nil {
		return s.Client(r)
	}
	if user != "" {
		return "user " + user
	}
	address, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	ip := address.Addr().Unmap()
	if ip.Is6() {
		return netip.PrefixFrom(ip.WithZone(""), 64).Masked().String() // one home has all of these
	}
	return ip.String()
}

func tooMany(text string, wait time.Duration) error {
	return refusal{status: http.StatusTooManyRequests, Code: "too-many", Text: text, retry: wait}
}

// draw returns the use after one more step, and how far that overdraws a burst.
func draw(used, now time.Time, step, burst time.Duration) (time.Time, time.Duration) {
	ahead := max(used.Sub(now), 0) + step
	return now.Add(ahead), ahead - burst
}

// admit counts a request in, and holds it back if its client is too quick.
func (c *clients) admit(ctx context.Context, name string) (*client, error) {
	cl, wait, err := c.enter(name, time.Now())
	if err == nil && wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return cl, err
}

func (c *clients) enter(name string, now time.Time) (*client, time.Duration, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.byName) > c.sweepAt {
		maps.DeleteFunc(c.byName, func(_ string, cl *client) bool { return cl.open == 0 && now.After(cl.requests) && now.After(cl.tables) })
		c.sweepAt = 2*len(c.byName) + 100
	}
	cl := cmp.Or(c.byName[name], new(client))
	c.byName[name] = cl
	used, wait := draw(cl.requests, now, c.requestGap, burstTime)
	switch {
	case cl.open >= c.inFlight:
		return nil, 0, tooMany("you have too many requests or streams open", time.Second)
	case wait > time.Second:
		return nil, 0, tooMany("you are sending requests too quickly", wait)
	}
	cl.open, cl.requests = cl.open+1, used
	return cl, wait, nil
}

func (c *clients) release(cl *client) {
	c.mu.Lock()
	defer c.mu.Unlock()
	cl.open--
}

// charge counts a table against a client, unless open fails.
func (c *clients) charge(cl *client, open func() error) error {
	c.mu.Lock()
	used, wait := draw(cl.tables, time.Now(), c.table, time.Hour)
	if wait <= 0 {
		cl.tables = used
	}
	c.mu.Unlock()
	if wait > 0 {
		return tooMany("you have opened too many games lately", wait)
	}
	err := open()
	if err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		cl.tables = cl.tables.Add(-c.table)
	}
	return err
}
