package wholefile_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/internal/wholefile"
)

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links and permissions")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	require.NoError(t, wholefile.Write(target, []byte("a long first text"), 0o600))
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, wholefile.Check(link))
	require.NoError(t, wholefile.Write(link, []byte("new"), 0o644))
	info, err := os.Lstat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), info.Mode())
	assert.EqualValues(t, len("new"), info.Size())
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, 2)
}

func TestWhatCannotBeSavedIsRefused(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "missing", "game")
	assert.ErrorContains(t, wholefile.Check(dir), "it is a folder")
	assert.ErrorIs(t, wholefile.Check(missing), fs.ErrNotExist)
	assert.Error(t, wholefile.Write(dir, nil, 0o600))
	assert.Error(t, wholefile.Write(missing, nil, 0o600))
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}
