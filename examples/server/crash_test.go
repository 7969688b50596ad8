package main

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

const asServer = "HOMEWARD_TEST_AS_SERVER"

// TestMain lets the tests run the real program, as a process that they can kill.
func TestMain(m *testing.M) {
	if os.Getenv(asServer) != "" {
		main()
	}
	os.Exit(m.Run())
}

func startProcess(t *testing.T, dir string) (server string, kill func()) {
	t.Helper()
	cmd := exec.Command(os.Args[0], "-addr", "127.0.0.1:0", "-dir", dir)
	cmd.Env, cmd.Stderr = append(os.Environ(), asServer+"=1"), os.Stderr
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	kill = sync.OnceFunc(func() {
		assert.NoError(t, cmd.Process.Kill())
		assert.Error(t, cmd.Wait())
	})
	t.Cleanup(kill)
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "listening on ")), kill
}

func journalOf(dir string, c *client) string { return filepath.Join(dir, c.status.ID+journalSuffix) }

func TestKillLosesNothing(t *testing.T) {
	dir := t.TempDir()
	server, kill := startProcess(t, dir)
	clients := make([]*client, 6)
	for i := range clients {
		var err error
		clients[i], err = startGame(server, "ludo/classic tokens=2", board.Yellow, board.Green)
		require.NoError(t, err)
	}
	for range 3 {
		// The first client to make ten more requests kills the server under the others.
		var playing sync.WaitGroup
		for _, c := range clients {
			playing.Add(1)
			go func() {
				defer playing.Done()
				for range 10 {
					if err := c.step(); err != nil {
						assert.False(t, errors.As(err, new(refusal)) && c.status.Secret == nil, err)
						return
					}
				}
				kill()
			}()
		}
		playing.Wait()
		kill()
		server, kill = startProcess(t, dir)
		for _, c := range clients {
			answered := c.status.View.Number
			c.server = server
			require.NoError(t, c.refresh())
			require.GreaterOrEqual(t, c.status.View.Number, answered)
		}
	}
	for _, c := range clients {
		require.NoError(t, c.finish(), "the seats' tokens still work")
		require.NoError(t, c.verify(), "the dice went on as pledged")
		all, _, err := follow(c.url("/events"), "")
		require.NoError(t, err)
		for _, a := range c.seen {
			require.Equal(t, a, all[a.Number-1])
		}
	}
}

func TestATornLineIsDropped(t *testing.T) {
	dir := t.TempDir()
	c, err := startGame(serve(t, dir, defaultLimits), "ludo", board.Red)
	require.NoError(t, err)
	require.NoError(t, c.step())
	saved, err := os.ReadFile(journalOf(dir, c))
	require.NoError(t, err)
	assert.NotContains(t, string(saved), c.tokens[board.Red])
	torn := `{"requests":[` + strings.Repeat(`{"number":9},`, 500)
	require.NoError(t, os.WriteFile(journalOf(dir, c), append(saved, torn...), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "damaged"+journalSuffix), []byte("{}\n"), 0o600))

	for range 2 {
		before := c.status.View
		c.server = serve(t, dir, defaultLimits)
		require.NoError(t, c.refresh())
		assert.Equal(t, before, c.status.View)
		require.NoError(t, c.step())
	}
}

func TestWhatCannotBeSavedDoesNotHappen(t *testing.T) {
	dir := t.TempDir()
	c, err := startGame(serve(t, dir, defaultLimits), "ludo", board.Red)
	require.NoError(t, err)
	path := journalOf(dir, c)
	require.NoError(t, os.Rename(path, path+".away"))
	assertRefused(t, c.step(), 500, "internal")
	require.NoError(t, c.refresh())
	assert.Zero(t, c.status.View.Number)

	require.NoError(t, os.Rename(path+".away", path))
	assert.NoError(t, c.step())
}
