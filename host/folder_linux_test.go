package host_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
)

// A limit on the size of files fails a write half way, as a full disk does. It
// holds for a whole process, so the test runs in one of its own.
func TestAFailedWriteLeavesNothing(t *testing.T) {
	const variable = "HOMEWARD_TEST_SMALL_FILES"
	dir := os.Getenv(variable)
	if dir == "" {
		dir = t.TempDir()
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), variable+"="+dir)
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
		assert.NoFileExists(t, filepath.Join(dir, "new.jsonl"))
		kept, err := os.ReadFile(filepath.Join(dir, "old.jsonl"))
		require.NoError(t, err)
		assert.Equal(t, "1\n2\n", string(kept))
		return
	}
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: usual.Max}))
	defer func() { assert.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	folder, err := host.OpenFolder(dir)
	require.NoError(t, err)
	long := []byte(strings.Repeat("9", 200))
	assert.ErrorIs(t, folder.Append(ctx, "new", 1, long), syscall.EFBIG)
	assert.NoError(t, folder.Append(ctx, "old", 1, []byte("1")))
	assert.ErrorIs(t, folder.Append(ctx, "old", 2, long), syscall.EFBIG)
	assert.NoError(t, folder.Append(ctx, "old", 2, []byte("2")))
}
