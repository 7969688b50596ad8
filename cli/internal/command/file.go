package command

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Load reads a file, and names it in any error.
func Load[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	if value, err = read(file); err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return value, err
}

// Save writes a file whole, so that a crash or a full disk leaves the old
// contents or the new. A new file gets the permissions perm.
func Save(path string, data []byte, perm fs.FileMode) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		if err = atomic.WriteFile(path, bytes.NewReader(data)); err == nil {
			err = os.Chmod(path, perm)
		}
	case !info.Mode().IsRegular(): // such as /dev/stdout, which must not be replaced
		err = os.WriteFile(path, data, perm)
	default:
		if path, err = filepath.EvalSymlinks(path); err == nil {
			err = atomic.WriteFile(path, bytes.NewReader(data))
		}
	}
	return err
}

// CanSave reports whether Save could start, and changes nothing. Call it before
// long work whose result would otherwise be lost. An empty path asks for no file.
func CanSave(path string) error {
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", path)
	case path == "", err == nil && !info.Mode().IsRegular():
		return nil
	}
	trial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path))
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}
