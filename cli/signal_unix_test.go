//go:build unix

package cli

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/cli/internal/command"
)

// The test binary doubles as the command.
func TestMain(m *testing.M) {
	if os.Getenv("HOMEWARD_TEST_MAIN") != "" {
		Main()
	}
	os.Exit(m.Run())
}

func TestClosingTheTerminalSavesTheResultAndEndsThePrograms(t *testing.T) {
	// A signal that is handled here has its default in a child, even under nohup.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	defer signal.Reset(syscall.SIGHUP)
	dir := t.TempDir()
	const stubborn = `read hello; echo '{"protocol": 1}'; read question; echo $$ > pid; exec sleep 600`
	require.NoError(t, os.WriteFile(filepath.Join(dir, "bot.sh"), []byte(stubborn), 0o666))
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.Command(self, "arena", "-workers", "1", "-move-time", "10m", "-o", "result.json", "exec:sh bot.sh", "random")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "HOMEWARD_TEST_MAIN=1")
	terminal, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())

	var bot int
	require.Eventually(t, func() bool {
		text, _ := os.ReadFile(filepath.Join(dir, "pid"))
		bot, _ = strconv.Atoi(strings.TrimSpace(string(text)))
		return bot > 0
	}, time.Minute, 10*time.Millisecond)
	terminal.Close()
	for range 2 { // from the kernel, and from the shell
		require.NoError(t, cmd.Process.Signal(syscall.SIGHUP))
	}
	require.Error(t, cmd.Wait())
	assert.True(t, cmd.ProcessState.Exited(), "no signal killed it: %v", cmd.ProcessState)
	if !assert.ErrorIs(t, syscall.Kill(bot, 0), syscall.ESRCH) {
		_ = syscall.Kill(bot, syscall.SIGKILL)
	}
	saved, err := command.Load(filepath.Join(dir, "result.json"), arena.Read)
	require.NoError(t, err)
	assert.Empty(t, saved[0].Forfeits)
}
