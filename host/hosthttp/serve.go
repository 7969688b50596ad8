package hosthttp

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// maxConnections is a variable for the tests.
var maxConnections int64 = 2000

const shutdownTime = 15 * time.Second

// Serve answers on a listener until ctx ends. It then ends the streams, lets the
// other requests finish, and returns nil. It holds at most 2000 connections, and
// closes one that is idle or slow for 30 seconds.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	var open atomic.Int64
	server := &http.Server{
		Handler:        handler,
		BaseContext:    func(net.Listener) context.Context { return ctx },
		ReadTimeout:    idleTime,
		WriteTimeout:   idleTime,
		IdleTimeout:    idleTime,
		MaxHeaderBytes: 2 * maxBody,
		ConnState: func(conn net.Conn, state http.ConnState) {
			switch state {
			case http.StateClosed, http.StateHijacked:
				open.Add(-1)
			case http.StateNew:
				if open.Add(1) > maxConnections {
					conn.Close()
				}
			}
		},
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
