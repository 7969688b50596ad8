package host

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const journalSuffix = ".jsonl"

// A journal is one table's file in a [Folder].
type journal struct {
	path  string
	users int // guarded by Folder.mu

	mu      sync.Mutex
	size    int64 // of the lines that were saved whole
	changes int
	saved   time.Time
	fault   error // why the file could not be read
}

// openJournal measures a file. A last line without its end was never answered,
// and is dropped. A fault is kept for Read, so that it holds up no other table.
func openJournal(path string) *journal {
	j := &journal{path: path}
	data, err := os.ReadFile(path)
	info, statErr := os.Stat(path)
	if j.fault = errors.Join(err, statErr); j.fault != nil {
		return j
	}
	if len(data) == 0 {
		_ = j.remove() // left by a crash; it is no table, whether it goes or not
	}
	j.size = int64(bytes.LastIndexByte(data, '\n') + 1)
	j.changes, j.saved = len(lines(data[:j.size])), info.ModTime()
	return j
}

func (j *journal) exists() bool { return j.changes > 0 || j.fault != nil }

func lines(data []byte) (found [][]byte) {
	for _, line := range bytes.Split(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n")) {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			found = append(found, line)
		}
	}
	return found
}

func (j *journal) read() ([][]byte, error) {
	if j.fault != nil {
		return nil, j.fault
	}
	data, err := os.ReadFile(j.path)
	return lines(data[:min(j.size, int64(len(data)))]), err
}

// append returns once the change is on disk. It writes over whatever a crash or
// a full disk left of an earlier line.
func (j *journal) append(change []byte) error {
	first, flags := j.changes == 0, os.O_WRONLY
	if first {
		flags |= os.O_CREATE
	}
	file, err := os.OpenFile(j.path, flags, 0o600)
	if err != nil {
		return err
	}
	n, err := file.WriteAt(append(slices.Clip(change), '\n'), j.size)
	if err == nil {
		err = errors.Join(file.Truncate(j.size+int64(n)), file.Sync())
	}
	if err = errors.Join(err, file.Close()); err == nil && first {
		err = syncFolder(filepath.Dir(j.path))
	}
	switch {
	case err != nil && first:
		return errors.Join(err, j.remove())
	case err != nil:
		return errors.Join(err, os.Truncate(j.path, j.size))
	}
	j.size, j.changes, j.saved = j.size+int64(n), j.changes+1, time.Now()
	return nil
}

func (j *journal) remove() error {
	if err := os.Remove(j.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	j.size, j.changes = 0, 0
	return nil
}
