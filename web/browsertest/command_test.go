package browsertest

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// buildStranger builds a main of five lines in another module, whose only game
// is its own copy of examples/ur.
func buildStranger(t *testing.T) (program string) {
	t.Helper()
	const module = "github.com/homeward-go/homeward"
	root, err := filepath.Abs(repository)
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join(root, "cli/testdata"))))
	require.NoError(t, os.CopyFS(filepath.Join(dir, "ur"), os.DirFS(filepath.Join(root, "examples/ur"))))
	program = filepath.Join(dir, "mine.exe")
	for _, args := range [][]string{
		{"mod", "init", "example.com/you"},
		{"mod", "edit", "-require", module + "@v0.0.0", "-replace", module + "=" + root},
		{"build", "-mod=mod", "-o", program},
	} {
		cmd := exec.Command("go", args...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	return program
}

func TestAStrangersMainOffersItsGameHereAndOnline(t *testing.T) {
	web := exec.Command(buildStranger(t), "web", "-addr", "127.0.0.1:0")
	web.Dir, web.Stderr = t.TempDir(), os.Stderr
	stdout, err := web.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, web.Start())
	t.Cleanup(func() {
		assert.NoError(t, web.Process.Kill())
		_ = web.Wait() // it reports the kill
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	require.NoError(t, err)
	address := strings.TrimSpace(strings.TrimPrefix(line, "Play at "))

	tb := newTab(t, desktop)
	tb.navigate(func() { require.NoError(t, tb.page.Navigate(address)) })
	for _, buttons := range [][]string{{"#play"}, {"#new-game", "#play-online", "#open-table", "#start-table"}} {
		for _, button := range buttons {
			// Buttons that follow each other may be in one place, and these are no double taps.
			time.Sleep(500 * time.Millisecond)
			tb.click(button)
		}
		tb.until(`$('#game').checkVisibility() && $('#game').dataset.waiting === 'roll'`)
		assert.Equal(t, 14, tb.count("#table .token"), "Ur has seven for each of two seats")
	}
	tb.shows("#online-role", "You play Red")
}
