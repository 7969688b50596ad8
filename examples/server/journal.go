package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"
)

// A journal is a file with a line of JSON for each change to a match.
type journal struct {
	path    string
	size    int64        // of the lines that were saved whole
	written atomic.Int64 // when, in Unix nanoseconds
}

// append returns once the change is on disk. It writes over whatever a crash or
// a full disk left of an earlier line.
func (j *journal) append(c change) error {
	line, err := json.Marshal(c)
	if err != nil {
		return err
	}
	flags := os.O_WRONLY
	if j.size == 0 {
		flags |= os.O_CREATE | os.O_EXCL
	}
	f, err := os.OpenFile(j.path, flags, 0o600)
	if err != nil {
		return err
	}
	defer f.Close()
	n, err := f.WriteAt(append(line, '\n'), j.size)
	if err == nil {
		err = errors.Join(f.Truncate(j.size+int64(n)), f.Sync())
	}
	if err == nil && j.size == 0 {
		err = syncFolder(filepath.Dir(j.path))
	}
	if err != nil {
		return errors.Join(err, f.Truncate(j.size))
	}
	j.size += int64(n)
	j.written.Store(time.Now().UnixNano())
	return nil
}

// syncFolder makes a new file's name last. Windows has no such call.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Sync()
}

// replay reads the journal back. A last line without its end was never
// answered, and is dropped.
func (j *journal) replay() (m match, err error) {
	data, err := os.ReadFile(j.path)
	if err != nil {
		return m, err
	}
	info, err := os.Stat(j.path)
	if err != nil {
		return m, err
	}
	j.size = int64(bytes.LastIndexByte(data, '\n') + 1)
	j.written.Store(info.ModTime().UnixNano())
	for i, line := range bytes.Split(data[:max(j.size-1, 0)], []byte("\n")) {
		var c change
		switch err = json.Unmarshal(line, &c); {
		case err != nil:
		case i > 0:
			m, err = m.apply(c)
		case c.Secret == nil:
			err = errors.New("it has no secret")
		default:
			m, err = newMatch(c)
		}
		if err != nil {
			return m, fmt.Errorf("%s:%d: %w", j.path, i+1, err)
		}
	}
	return m, nil
}
