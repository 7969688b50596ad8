package host_test

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
)

// A limit on the size of files fails a write half way, as a full disk does. It
// holds for a whole process, so the test runs in one of its own.
func TestAFullDiskLosesNothing(t *testing.T) {
	const variable = "HOMEWARD_TEST_SMALL_FILES"
	if os.Getenv(variable) == "" {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), variable+"=1")
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
		return
	}
	dir, journal := t.TempDir(), openingLine+strings.Repeat("9", 1<<20)+"\n"
	writeFiles(t, dir, map[string]string{"old.jsonl": journal})
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	withRoom := func(size uint64, do func() error) error {
		require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: usual.Max}))
		defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
		return do()
	}
	for _, size := range []uint64{100, 20_000, 1 << 19} {
		assert.ErrorContains(t, withRoom(size, func() error {
			_, err := host.OpenFolder(dir)
			return err
		}), "file too large")
	}

	folder := openFolder(t, dir)
	w := host.Write{ID: "old", Old: host.Version{Changes: 2}, Changes: linesOf(strings.Repeat("8", 1<<22))}
	assert.ErrorContains(t, withRoom(1<<21, func() error { return folder.Save(t.Context(), w) }), "file too large")
	w.Changes = linesOf("3")
	require.NoError(t, folder.Save(t.Context(), w))
	assert.True(t, journal+"3\n" == textOf(t, folder, "old"))
}

func TestJournalsStayWhileAnOldServerRuns(t *testing.T) {
	dir, files := t.TempDir(), map[string]string{"a.jsonl": openingLine}
	writeFiles(t, dir, files)
	old, err := os.Open(dir)
	require.NoError(t, err)
	defer old.Close()
	require.NoError(t, syscall.Flock(int(old.Fd()), syscall.LOCK_EX))
	_, err = host.OpenFolder(dir)
	assert.ErrorContains(t, err, "has it open")
	assert.Equal(t, files, filesIn(t, dir))
}
