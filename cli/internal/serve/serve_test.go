package serve_test

import (
	"io"
	"net/http"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/cli"
	"github.com/homeward-go/homeward/internal/server/servertest"
	_ "github.com/homeward-go/homeward/ludo"
)

func TestMain(m *testing.M) { servertest.Main(m, cli.Main) }

func TestBadFlags(t *testing.T) {
	busy := t.TempDir()
	running := servertest.Run(t, "-dir", busy)
	for want, flags := range map[string][]string{
		"has it open":            {"-dir", busy},
		"at least 1":             {"-games", "0"},
		`did you mean "expert"`:  {"-bot", "expret"},
		"is not an origin":       {"-origins", "example.com"},
		"-db: ":                  {"-db", "not a URL"},
		"at least 16 characters": {"-admin-token-file", os.DevNull},
		"takes only flags":       {"folder"},
		"choose another address": {"-addr", strings.TrimPrefix(running.URL, "http://")},
	} {
		out, err := servertest.Command(t, append([]string{"-dir", t.TempDir()}, flags...)...).CombinedOutput()
		assert.Error(t, err)
		assert.Contains(t, string(out), want)
	}
}

func TestAProxyNamesTheClient(t *testing.T) {
	server := servertest.Run(t, "-dir", t.TempDir(), "-client-games", "1", "-client-header", "X-Forwarded-For")
	for _, c := range []struct {
		header string
		status int
	}{{"first", 201}, {"made-up, first", 429}, {"second", 201}} {
		req, err := http.NewRequest("POST", server.URL+"/games", strings.NewReader(`{"rules": "ludo"}`))
		require.NoError(t, err)
		req.Header.Set("X-Forwarded-For", c.header)
		resp, err := http.DefaultClient.Do(req)
		require.NoError(t, err)
		resp.Body.Close()
		assert.Equal(t, c.status, resp.StatusCode, c.header)
	}
}

func TestASignalShutsDownCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process SIGTERM")
	}
	server := servertest.Run(t, "-dir", t.TempDir())
	c, err := servertest.Start(server.URL, `{"rules": "ludo"}`, board.Red)
	require.NoError(t, err)
	stream, err := http.Get(c.URL("/events"))
	require.NoError(t, err)
	defer stream.Body.Close()
	require.NoError(t, server.Process.Signal(syscall.SIGTERM))
	_, err = io.ReadAll(stream.Body)
	assert.NoError(t, err, "the stream is ended, not cut")
	assert.NoError(t, server.Wait())
}
