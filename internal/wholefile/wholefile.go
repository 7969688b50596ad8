// Package wholefile writes a file in one step, so that a crash, a full disk or a
// reader meets the old contents or the new. A new file's old contents are empty.
package wholefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write is [os.WriteFile] in one step. Like that, it follows a symbolic link,
// keeps the permissions of a file that exists, and obeys the umask.
func Write(path string, data []byte, perm fs.FileMode) error {
	info, missing := os.Stat(path)
	if missing == nil && !info.Mode().IsRegular() { // such as /dev/null, which must not be replaced
		return os.WriteFile(path, data, perm)
	}
	// The library copies the permissions of the file that it replaces.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, perm)
	if err != nil {
		return err
	}
	file.Close()
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	if err = atomic.WriteFile(path, bytes.NewReader(data)); err != nil && missing != nil {
		os.Remove(path)
	}
	return err
}

// Check reports whether Write could start, and changes nothing. Call it before
// long work whose result would otherwise be lost. An empty path asks for no file.
func Check(path string) error {
	if path == "" {
		return nil
	}
	if err := try(path); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

func try(path string) error {
	if info, err := os.Stat(path); err == nil {
		if info.IsDir() {
			return errors.New("it is a folder")
		}
		if !info.Mode().IsRegular() {
			return nil
		}
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		file.Close()
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}
