package atomicfile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/internal/atomicfile"
)

func namesIn(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestWriteReplacesAndLeavesNothingElse(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game")
	require.NoError(t, atomicfile.Check(path))
	assert.Empty(t, namesIn(t, dir))
	for _, text := range []string{"a long first text", "second"} {
		require.NoError(t, atomicfile.Write(path, []byte(text), 0o600))
		got, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, text, string(got))
	}
	assert.Equal(t, []string{"game"}, namesIn(t, dir))
}

func TestWriteKeepsALinkAndSetsPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links and permissions")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	require.NoError(t, os.WriteFile(target, nil, 0o600))
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, atomicfile.Write(link, []byte("new"), 0o644))
	info, err := os.Lstat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o644), info.Mode())
	assert.EqualValues(t, len("new"), info.Size())
}

func TestWhatCannotBeWrittenIsRefused(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "missing", "game")
	assert.ErrorContains(t, atomicfile.Write(dir, nil, 0o600), "not an ordinary file")
	assert.ErrorContains(t, atomicfile.Check(dir), "not an ordinary file")
	assert.ErrorIs(t, atomicfile.Write(missing, nil, 0o600), fs.ErrNotExist)
	assert.ErrorIs(t, atomicfile.Check(missing), fs.ErrNotExist)
	assert.Error(t, atomicfile.Write(filepath.Join(dir, "bad\x00name"), nil, 0o600))
	assert.Empty(t, namesIn(t, dir))
}
