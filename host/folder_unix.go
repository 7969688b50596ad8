//go:build unix && !aix && !solaris

package host

import (
	"errors"
	"os"
	"syscall"
)

// claimFolder opens a folder with the lock that earlier releases held on it, so
// that no journal is moved from under a server that still writes to it.
func claimFolder(dir string) (*os.File, error) {
	folder, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	if err = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err == nil {
		return folder, nil
	}
	if errors.Is(err, syscall.EWOULDBLOCK) {
		err = errFolderInUse
	}
	return nil, errors.Join(err, folder.Close())
}

// syncFolder makes the coming and going of files last.
func syncFolder(folder *os.File) error { return folder.Sync() }
