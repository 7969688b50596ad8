package postgres_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host/postgres"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
)

// subscribe returns the notices that a store hears from now on.
func subscribe(t *testing.T, store *postgres.Store) <-chan string {
	heard := make(chan string, 16)
	go func() {
		defer close(heard)
		_ = store.Subscribe(t.Context(), func() { heard <- "ready" }, func(notice []byte) { heard <- string(notice) })
	}()
	require.Equal(t, "ready", <-heard)
	return heard
}

// A network carries connections to the database, but loses what is sent while
// it is down, and tells nobody.
type network struct {
	address string
	down    atomic.Bool
}

type lossyWriter struct {
	io.Writer
	down *atomic.Bool
}

func (w lossyWriter) Write(p []byte) (int, error) {
	if w.down.Load() {
		return len(p), nil
	}
	return w.Writer.Write(p)
}

func newNetwork(t *testing.T, database string) *network {
	config, err := pgconn.ParseConfig(database)
	require.NoError(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	n := &network{address: fmt.Sprintf("%s host=127.0.0.1 port=%d", database, listener.Addr().(*net.TCPAddr).Port)}
	carry := func(to, from net.Conn) {
		_, _ = io.Copy(lossyWriter{to, &n.down}, from)
		to.Close()
	}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			kind, address := pgconn.NetworkAddress(config.Host, config.Port)
			if server, err := new(net.Dialer).DialContext(t.Context(), kind, address); err == nil {
				go carry(server, client)
				go carry(client, server)
			}
		}
	}()
	return n
}

func TestListeningNeverHangsOnADeadNetwork(t *testing.T) {
	t.Parallel()
	n := newNetwork(t, pgtest.Address(t))
	store := open(t, n.address+" connect_timeout=2")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	assert.Error(t, store.Subscribe(ctx, func() { n.down.Store(true) }, nil))
	require.True(t, n.down.Load())
	assert.Error(t, store.Subscribe(ctx, nil, nil), "connecting again")
	require.NoError(t, ctx.Err(), "it gave up by itself")

	n.down.Store(false)
	heard := subscribe(t, store)
	store.Publish([]byte("1"))
	assert.Equal(t, "1", <-heard)
}

func TestAQuietListenerStays(t *testing.T) {
	t.Parallel()
	store := open(t, pgtest.Address(t)+" connect_timeout=2")
	heard := subscribe(t, store)
	time.Sleep(3 * time.Second)
	require.NoError(t, store.Save(t.Context(), firstWrite()))
	store.Publish([]byte("1"))
	assert.Equal(t, "1", <-heard, "and a write sends no notice of its own")
}
