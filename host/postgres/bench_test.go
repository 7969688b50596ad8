package postgres_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
	"github.com/homeward-go/homeward/internal/server/servertest"
)

const (
	players = 16
	setup   = `{"rules": "ludo/classic", "turnSeconds": 60}`
)

func serve(b *testing.B, c host.Config) string {
	c.MaxTables = 1 << 20
	handler, err := hosthttp.Handler(newHost(b, c), hosthttp.Options{Rate: 1 << 20, Tables: 1 << 20})
	require.NoError(b, err)
	server := httptest.NewServer(handler)
	b.Cleanup(server.Close)
	return server.URL
}

func start(server string) (*servertest.Client, error) {
	return servertest.Start(server, setup, board.Red, board.Yellow, board.Blue, board.Green)
}

// serveBare answers every action with one real answer, and does nothing else.
func serveBare(b *testing.B) (server string) {
	c, err := start(serve(b, host.Config{Store: new(host.Memory)}))
	require.NoError(b, err)
	for c.Status.View.Number < 100 {
		require.NoError(b, c.Step())
	}
	answer, err := servertest.Fetch("GET", c.URL("?since=99"), "", "")
	require.NoError(b, err)
	bare := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		_, _ = w.Write(answer)
	}))
	b.Cleanup(bare.Close)
	return bare.URL
}

// BenchmarkActions has 16 clients play a table each, over HTTP on loopback, with
// one action to a request. It is here because this package has every store.
func BenchmarkActions(b *testing.B) {
	var bareRate, bareP99 float64
	b.Run("bare", func(b *testing.B) {
		server := serveBare(b)
		bareRate, bareP99 = load(b, players, func() (*servertest.Client, error) { return &servertest.Client{Server: server}, nil })
	})
	for _, store := range []struct {
		name   string
		config func(*testing.B) host.Config
	}{
		{"memory", func(*testing.B) host.Config { return host.Config{Store: new(host.Memory)} }},
		{"folder", func(b *testing.B) host.Config { return host.Config{Dir: b.TempDir()} }},
		{"postgres", func(b *testing.B) host.Config { return host.Config{Store: open(b, pgtest.Address(b))} }},
	} {
		b.Run(store.name, func(b *testing.B) {
			server := serve(b, store.config(b))
			if rate, p99 := load(b, players, func() (*servertest.Client, error) { return start(server) }); bareRate > 0 {
				b.ReportMetric(rate/bareRate, "rate/bare")
				b.ReportMetric(p99/bareP99, "p99/bare")
			}
		})
	}
}

// BenchmarkCommits has 64 clients play through one server process, and through
// two, on a database whose flush is slow. As a baseline, a trigger puts a
// NOTIFY into each write.
func BenchmarkCommits(b *testing.B) {
	const notify = `
		CREATE FUNCTION notify() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NOTIFY baseline; RETURN NULL; END';
		CREATE TRIGGER notify AFTER INSERT ON homeward_changes EXECUTE FUNCTION notify()`
	for _, flush := range []time.Duration{5 * time.Millisecond, 50 * time.Millisecond} {
		var one float64
		for _, c := range []struct {
			name      string
			processes int
			sql       string
		}{{"one", 1, ""}, {"two", 2, ""}, {"two-notifying", 2, notify}} {
			b.Run(fmt.Sprint(flush, "/", c.name), func(b *testing.B) {
				address := fmt.Sprintf("%s commit_siblings=0 commit_delay=%d", pgtest.Address(b), flush.Microseconds())
				var servers []string
				for range c.processes {
					servers = append(servers, servertest.Run(b, append([]string{"-db", address}, servertest.CrowdFlags...)...).URL)
				}
				var opened atomic.Int64
				pgtest.Exec(b, address, c.sql)
				rate, _ := load(b, 64, func() (*servertest.Client, error) {
					return start(servers[int(opened.Add(1))%len(servers)])
				})
				if c.name == "one" {
					one = rate
				} else if one > 0 {
					b.ReportMetric(rate/one, "rate/one")
				}
			})
		}
	}
}

func load(b *testing.B, n int, newClient func() (*servertest.Client, error)) (rate, p99 float64) {
	clients := make([]*servertest.Client, n)
	var playing sync.WaitGroup
	for i := range clients {
		playing.Go(func() {
			var err error
			clients[i], err = newClient()
			assert.NoError(b, err)
		})
	}
	if playing.Wait(); b.Failed() {
		b.FailNow()
	}
	took := make([]time.Duration, b.N)
	var sent atomic.Int64
	b.ResetTimer()
	for _, c := range clients {
		playing.Add(1)
		go func() {
			defer playing.Done()
			for n := sent.Add(1); n <= int64(b.N); n = sent.Add(1) {
				began := time.Now()
				err := c.Step()
				if took[n-1], c.Seen = time.Since(began), nil; err == nil && c.Status.Stage == host.Ended {
					c, err = newClient()
				}
				if !assert.NoError(b, err) {
					return
				}
			}
		}()
	}
	playing.Wait()
	b.StopTimer()
	slices.Sort(took)
	rate, p99 = float64(b.N)/b.Elapsed().Seconds(), took[b.N*99/100].Seconds()*1000
	b.ReportMetric(rate, "actions/s")
	b.ReportMetric(p99, "p99-ms")
	return rate, p99
}
