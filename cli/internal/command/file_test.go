package command_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/cli/internal/command"
)

func TestSaveKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links and permissions")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	require.NoError(t, command.Save(target, []byte("a long first text"), 0o640))
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, command.CanSave(link))
	require.NoError(t, command.Save(link, []byte("new"), 0o644))
	info, err := os.Lstat(target)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o640), info.Mode())
	assert.EqualValues(t, len("new"), info.Size())
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, 2)
}

func TestWhatCannotBeSavedIsRefused(t *testing.T) {
	dir := t.TempDir()
	missing := filepath.Join(dir, "missing", "game")
	assert.ErrorContains(t, command.CanSave(dir), "it is a folder")
	assert.ErrorIs(t, command.CanSave(missing), fs.ErrNotExist)
	assert.Error(t, command.Save(dir, nil, 0o600))
	assert.Error(t, command.Save(missing, nil, 0o600))
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}
