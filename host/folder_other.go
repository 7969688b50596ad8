//go:build !(darwin || dragonfly || freebsd || linux || netbsd || openbsd || windows)

package host

import (
	"io"
	"path/filepath"
	"sync"
)

var openFolders sync.Map

type folderLock string

func (l folderLock) Close() error {
	openFolders.Delete(l)
	return nil
}

// lockFolder can keep out only this process's other hosts, since package
// syscall has no lock for files on these systems.
func lockFolder(dir string) (io.Closer, error) {
	path, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if _, taken := openFolders.LoadOrStore(folderLock(path), true); taken {
		return nil, errFolderInUse
	}
	return folderLock(path), nil
}

func syncFolder(string) error { return nil }
