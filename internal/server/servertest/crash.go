package servertest

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

const asServer = "HOMEWARD_TEST_AS_SERVER"

// Main is a TestMain that lets the tests run the real program, as a process
// that they can kill.
func Main(m *testing.M, main func()) {
	if os.Getenv(asServer) == "" {
		os.Exit(m.Run())
	}
	// The test's end closes the pipe, however it ends.
	go func() {
		_, _ = os.Stdin.Read(make([]byte, 1))
		os.Exit(1)
	}()
	main()
}

// A Process is a server on loopback.
type Process struct {
	*exec.Cmd
	URL string
	// Kill is kill -9, and waits for the end.
	Kill func()
}

// Command returns the command that runs homeward serve, on a free port.
func Command(t testing.TB, flags ...string) *exec.Cmd {
	return Program(t, append([]string{"serve", "-addr", "127.0.0.1:0"}, flags...)...)
}

// Program returns the command that runs the main which [Main] was given.
func Program(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), asServer+"=1")
	_, err := cmd.StdinPipe()
	require.NoError(t, err)
	return cmd
}

// Run starts homeward serve, and returns once it listens.
func Run(t testing.TB, flags ...string) *Process {
	t.Helper()
	return Launch(t, Command(t, flags...))
}

// Launch starts a server, and returns once it says that it listens.
func Launch(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	var logged strings.Builder
	cmd.Stderr = &logged
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	p := &Process{Cmd: cmd, Kill: sync.OnceFunc(func() {
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended already
	})}
	t.Cleanup(func() {
		if p.Kill(); t.Failed() {
			t.Logf("the server logged:\n%.2000s", logged.String())
		}
	})
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	p.URL = strings.TrimSpace(strings.TrimPrefix(line, "listening on "))
	return p
}

// CheckOutage kills a server, and starts it again a while later. Both clocks of
// a game must have stood still meanwhile.
func CheckOutage(t *testing.T, flags ...string) {
	const outage, heartbeat = 1500 * time.Millisecond, time.Second
	server, began := Run(t, flags...), time.Now()
	c, err := Start(server.URL, `{"rules": "ludo players=2", "turnSeconds": 90, "gameSeconds": 600}`, board.Red, board.Blue)
	require.NoError(t, err)
	before := c.Status
	server.Kill()
	time.Sleep(outage)
	c.Server = Run(t, flags...).URL
	require.NoError(t, c.Refresh())
	given := c.Status.TurnEnds.Sub(*before.TurnEnds)
	assert.GreaterOrEqual(t, given, outage)
	assert.Less(t, given, time.Since(began)+heartbeat)
	assert.Equal(t, given, c.Status.GameEnds.Sub(*before.GameEnds))
}

// Crowd is 200 games with clocks. In each, red plays and blue never does, so
// that the clock has to. Each request goes to the next of the servers.
type Crowd struct {
	t       *testing.T
	clients []*Client
	servers atomic.Pointer[[]string]
	steps   atomic.Int64 // of red's, that were answered
	playing sync.WaitGroup
	ending  atomic.Pointer[time.Time] // since when the games are to end
}

const (
	crowdGames = 200
	turnTime   = 2 * time.Second
	patience   = 5 * time.Minute
)

// CrowdFlags lift the limit that would slow a crowd, which is one client.
var CrowdFlags = []string{"-client-rate", "1000000"}

// Gather opens the games, and sets them all playing.
func Gather(t *testing.T, servers ...*Process) *Crowd {
	c := &Crowd{t: t}
	c.Use(servers...)
	setup := fmt.Sprintf(`{"rules": "ludo/classic players=2 head-start=on", "turnSeconds": %g}`, turnTime.Seconds())
	for i := range crowdGames {
		client, err := SitDown(servers[i%len(servers)].URL, setup, board.Red, board.Blue)
		require.NoError(t, err)
		c.clients = append(c.clients, client)
	}
	var stopped atomic.Bool
	t.Cleanup(func() {
		stopped.Store(true)
		c.playing.Wait()
	})
	for i, client := range c.clients {
		c.playing.Add(1)
		go func() {
			defer c.playing.Done()
			for end := time.Now().Add(patience); client.Status.Stage != host.Ended && !stopped.Load() && time.Now().Before(end); i++ {
				servers := *c.servers.Load()
				client.Server = servers[i%len(servers)]
				c.act(client)
			}
		}()
	}
	return c
}

// Use says which servers there are now.
func (c *Crowd) Use(servers ...*Process) {
	var urls []string
	for _, p := range servers {
		urls = append(urls, p.URL)
	}
	c.servers.Store(&urls)
}

func (c *Crowd) act(client *Client) {
	before, err := client.Status, error(nil)
	switch {
	case before.Stage == host.Open:
		err = client.Call("POST", client.URL("/start"), client.Tokens[board.Red], "")
	case before.View.Turn == board.Red && c.clockHasRunSinceEnding(before):
		err = client.Call("POST", client.URL("/actions"), client.Tokens[board.Red], fmt.Sprintf(`{"number": %d, "kind": "resign"}`, before.View.Number+1))
	case before.View.Turn == board.Red:
		if err = client.Step(); err == nil {
			c.steps.Add(1)
		}
	default:
		time.Sleep(min(max(time.Until(*before.TurnEnds), 200*time.Millisecond), turnTime))
		err = client.Refresh()
	}
	var refused Refusal
	if errors.As(err, &refused) && (refused.Code == "stale" || refused.Code == "started") {
		err = client.Refresh() // the clock was quicker, or an answer was lost
	}
	if errors.As(err, &refused) {
		assert.Equal(c.t, http.StatusInternalServerError, refused.Status, "only the store may fail: %v", err)
	}
	if err != nil {
		time.Sleep(200 * time.Millisecond)
	}
	assert.GreaterOrEqual(c.t, client.Status.Revision, before.Revision, "game %s went back", before.ID)
}

// clockHasRunSinceEnding reports whether red's turn began a whole turn's time
// after Check was called, which takes a clock that still works.
func (c *Crowd) clockHasRunSinceEnding(s host.Status) bool {
	since := c.ending.Load()
	return since != nil && s.Seats[1].Misses > 0 && s.View.Phase == variant.Rolling && s.TurnEnds.After(since.Add(2*turnTime))
}

// Progress returns once the games have made some more, and are still being played.
func (c *Crowd) Progress() {
	c.t.Helper()
	target := c.steps.Load() + crowdGames
	require.Eventually(c.t, func() bool { return c.steps.Load() >= target }, patience, time.Millisecond)
}

// Check has red resign every game, once its clock has run again. All that a client saw must be in the
// record, and the dice must have gone on as pledged.
func (c *Crowd) Check() {
	now := time.Now()
	c.ending.Store(&now)
	c.playing.Wait()
	byClock, seen := 0, 0
	for _, client := range c.clients {
		client.Server = (*c.servers.Load())[0]
		require.Equal(c.t, host.Ended, client.Status.Stage)
		record, err := client.Record()
		require.NoError(c.t, err)
		require.NoError(c.t, record.Verify(*client.Status.Secret))
		all, last, err := Follow(client.URL("/events"), "")
		require.NoError(c.t, err)
		require.Equal(c.t, client.Status.View, last.View)
		require.Equal(c.t, all, client.Seen, "the client saw each action once, and each is as it saw it")
		for _, a := range all {
			if seen++; a.By == variant.ByClock {
				byClock++
			}
		}
	}
	assert.GreaterOrEqual(c.t, byClock, crowdGames)
	c.t.Logf("%d games, %d actions, %d of them by a clock", len(c.clients), seen, byClock)
}
