package hosthttp

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

// maxConnections is a variable for the tests.
var maxConnections = 2000

const (
	slowTime = 30 * time.Second // to send a request, or to take an answer
	// idleTime is above that of common load balancers, of which the longest is ten
	// minutes. Otherwise one may send a request just as its connection is closed.
	idleTime     = 11 * time.Minute
	shutdownTime = 15 * time.Second
)

// Serve answers on a listener until ctx ends. It then ends the streams, lets the
// other requests finish, and returns nil. It closes a connection that is slow for
// 30 seconds or idle for 11 minutes. It holds at most 2000, and makes room for
// another at the cost of whoever has more than their share.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	open := connections{limit: maxConnections, all: map[net.Conn]*connection{}, held: map[string]int{}}
	server := &http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    slowTime,
		WriteTimeout:   slowTime,
		IdleTimeout:    idleTime,
		MaxHeaderBytes: 2 * maxBody,
		ConnState:      open.track,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if server.Shutdown(patience) != nil {
		return server.Close() // on clients that will not finish
	}
	return nil
}

// connections keeps a server within its limit.
type connections struct {
	limit int
	mu    sync.Mutex
	all   map[net.Conn]*connection
	held  map[string]int // by network
}

type connection struct {
	net.Conn
	network string
	busy    bool      // with a request
	since   time.Time // when it last became busy or idle
}

func (c *connections) track(conn net.Conn, state http.ConnState) {
	if spare := c.note(conn, state); spare != nil {
		_ = spare.Close() // it may have closed already
	}
}

// note returns the connection to close, if there is now one too many.
func (c *connections) note(conn net.Conn, state http.ConnState) net.Conn {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch known := c.all[conn]; {
	case state == http.StateNew:
		network := networkOf(conn.RemoteAddr().String())
		c.all[conn] = &connection{Conn: conn, network: network, since: time.Now()}
		c.held[network]++
	case known == nil: // it was closed to make room
	case state == http.StateClosed || state == http.StateHijacked:
		c.forget(known)
	default:
		known.busy, known.since = state == http.StateActive, time.Now()
	}
	if len(c.all) <= c.limit {
		return nil
	}
	spare := slices.MinFunc(slices.Collect(maps.Values(c.all)), c.compareClaims)
	c.forget(spare)
	return spare.Conn
}

// compareClaims puts first the connections of a network that has over a quarter
// of them all, then those with no request, and then those that have waited longest.
func (c *connections) compareClaims(a, b *connection) int {
	share := c.limit / 4
	switch greed := cmp.Compare(max(c.held[b.network], share), max(c.held[a.network], share)); {
	case greed != 0:
		return greed
	case a.busy == b.busy:
		return a.since.Compare(b.since)
	case a.busy:
		return 1
	}
	return -1
}

func (c *connections) forget(conn *connection) {
	delete(c.all, conn.Conn)
	if c.held[conn.network]--; c.held[conn.network] == 0 {
		delete(c.held, conn.network)
	}
}
