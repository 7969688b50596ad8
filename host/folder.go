package host

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// maxOpenFiles keeps many clocks that run out together from using up the
// process's files and threads.
const maxOpenFiles = 64

// A Folder is a [Store] with a file for each table, <id>.jsonl, and a line in it
// for each change. One process at a time may have it open.
type Folder struct {
	dir   string
	slots chan struct{}

	open sync.RWMutex // shared by every call, so that Close waits for them
	lock io.Closer    // nil once closed

	mu       sync.Mutex
	journals map[string]*journal
}

var errFolderInUse = errors.New("another process, or another host in this one, has it open")

// OpenFolder opens a folder, and makes it if need be. It stays locked until
// Close, or until the process ends in any way.
func OpenFolder(dir string) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("host: %w", err)
	}
	lock, err := lockFolder(dir)
	if err != nil {
		return nil, fmt.Errorf("host: the folder %s: %w", dir, err)
	}
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("host: %w", err), lock.Close())
	}
	f := &Folder{dir: dir, lock: lock, slots: make(chan struct{}, maxOpenFiles), journals: map[string]*journal{}}
	for _, file := range files {
		if id, ok := strings.CutSuffix(file.Name(), journalSuffix); ok && !file.IsDir() {
			f.journals[id] = openJournal(f.path(id))
		}
	}
	return f, nil
}

func (f *Folder) path(id string) string { return filepath.Join(f.dir, id+journalSuffix) }

// Close lets another process open the folder.
func (f *Folder) Close() error {
	f.open.Lock()
	defer f.open.Unlock()
	lock := f.lock
	if f.lock = nil; lock == nil {
		return nil
	}
	return lock.Close()
}

// with gives use a table's journal to itself. That of an unknown table is empty.
func (f *Folder) with(id string, use func(*journal) error) error {
	f.open.RLock()
	defer f.open.RUnlock()
	if f.lock == nil {
		return fmt.Errorf("host: the folder %s: %w", f.dir, os.ErrClosed)
	}
	f.slots <- struct{}{}
	defer func() { <-f.slots }()

	f.mu.Lock()
	j := f.journals[id]
	if j == nil {
		j = &journal{path: f.path(id)}
		f.journals[id] = j
	}
	j.users++
	f.mu.Unlock()

	j.mu.Lock()
	err := use(j)
	j.mu.Unlock()

	f.mu.Lock()
	defer f.mu.Unlock()
	if j.users--; j.users == 0 && !j.exists() {
		delete(f.journals, id)
	}
	return err
}

// Append implements [Store].
func (f *Folder) Append(_ context.Context, id string, n int, change []byte) error {
	if filepath.Base(id) != id || len(bytes.TrimSpace(change)) == 0 || bytes.Contains(change, []byte("\n")) {
		return fmt.Errorf("host: table %q: an id must be a file's name, and a change one line", id)
	}
	return f.with(id, func(j *journal) error {
		if j.changes != n-1 {
			return ErrConflict
		}
		return j.append(change)
	})
}

// Read implements [Store].
func (f *Folder) Read(_ context.Context, id string, n int) (changes [][]byte, err error) {
	err = f.with(id, func(j *journal) error {
		if !j.exists() {
			return ErrNoTable
		}
		changes, err = j.read()
		return err
	})
	return after(changes, n), err
}

// List implements [Store].
func (f *Folder) List(context.Context) (entries []Entry, err error) {
	f.mu.Lock()
	journals := maps.Clone(f.journals)
	f.mu.Unlock()
	for id, j := range journals {
		j.mu.Lock()
		if j.exists() {
			entries = append(entries, Entry{id, j.changes, j.saved})
		}
		j.mu.Unlock()
	}
	return entries, nil
}

// Delete implements [Store].
func (f *Folder) Delete(_ context.Context, id string, n int) error {
	return f.with(id, func(j *journal) error {
		if j.changes == 0 || j.changes != n {
			return ErrConflict
		}
		return j.remove()
	})
}
