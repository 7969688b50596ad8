package host

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// claimFolder opens a folder, unless a server of an earlier release still
// writes to its journals. Such a one has .lock open, which then cannot be removed.
func claimFolder(dir string) (*os.File, error) {
	if err := os.Remove(filepath.Join(dir, ".lock")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, errors.Join(errFolderInUse, err)
	}
	return os.Open(dir)
}

// syncFolder has nothing to do: Windows cannot sync a folder.
func syncFolder(*os.File) error { return nil }
