//go:build !((unix && !aix && !solaris) || windows)

package host

import (
	"errors"
	"fmt"
	"io"
	"runtime"
)

// A Folder is a [Store] on a disk. This system has none.
type Folder struct {
	Store
	io.Closer
}

// OpenFolder returns [errors.ErrUnsupported].
func OpenFolder(string) (*Folder, error) {
	return nil, fmt.Errorf("host: a folder on %s: %w; set Config.Store", runtime.GOOS, errors.ErrUnsupported)
}
