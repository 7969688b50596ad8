// Package atomicfile replaces a file in one step, by writing beside it and
// renaming, so that a crash or a full disk leaves the old contents or the new.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path, or creates it, with exactly the permissions
// perm. It writes through a symbolic link, and refuses a folder or a device.
// After an error the file is as it was, and nothing is left beside it.
func Write(path string, data []byte, perm fs.FileMode) error {
	draft, target, err := createBeside(path)
	if err != nil {
		return err
	}
	_, err = draft.Write(data)
	err = errors.Join(err, os.Chmod(draft.Name(), perm), draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	// The new name outlasts a power cut once its folder is synced, which not
	// every system allows.
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// Check reports whether Write could start, and changes nothing. Call it before
// long work whose result would otherwise be lost.
func Check(path string) error {
	draft, _, err := createBeside(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

func createBeside(path string) (draft *os.File, target string, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return nil, "", errors.New("it is not an ordinary file")
	}
	draft, err = os.CreateTemp(filepath.Dir(target), ".homeward-*")
	return draft, target, err
}
