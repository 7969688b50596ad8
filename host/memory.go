package host

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"sync"
)

// Memory is a [Store] that forgets everything when the program ends. The zero
// Memory is empty and ready to use.
type Memory struct {
	mu      sync.Mutex
	tables  map[string]memoryTable
	indexes map[string][]Entry
}

type memoryTable struct {
	version Version
	changes [][]byte
	index   map[string]int64
}

// Save implements [Store].
func (m *Memory) Save(_ context.Context, w Write) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	old := m.tables[w.ID]
	if old.version != w.Old {
		return ErrConflict
	}
	if m.tables == nil {
		m.tables, m.indexes = map[string]memoryTable{}, map[string][]Entry{}
	}
	var t memoryTable
	if t.version = w.New(); t.version.Changes == 0 {
		delete(m.tables, w.ID)
	} else {
		if !w.Replace {
			t.changes = old.changes
		}
		t.changes, t.index = appendClones(t.changes, w.Changes), maps.Clone(w.Index)
		m.tables[w.ID] = t
	}
	for name, at := range difference(old.index, t.index) {
		i, _ := m.search(name, Entry{w.ID, at})
		if m.indexes[name] = slices.Delete(m.indexes[name], i, i+1); len(m.indexes[name]) == 0 {
			delete(m.indexes, name)
		}
	}
	for name, at := range difference(t.index, old.index) {
		i, _ := m.search(name, Entry{w.ID, at})
		m.indexes[name] = slices.Insert(m.indexes[name], i, Entry{w.ID, at})
	}
	return nil
}

// difference returns the index entries that a has and b has not.
func difference(a, b map[string]int64) map[string]int64 {
	only := maps.Clone(a)
	maps.DeleteFunc(only, func(name string, at int64) bool {
		other, ok := b[name]
		return ok && other == at
	})
	return only
}

func appendClones(list, changes [][]byte) [][]byte {
	for _, change := range changes {
		list = append(list, bytes.Clone(change))
	}
	return list
}

func (m *Memory) search(index string, e Entry) (i int, found bool) {
	return slices.BinarySearchFunc(m.indexes[index], e, Entry.Compare)
}

// Read implements [Store].
func (m *Memory) Read(_ context.Context, id string, n int) (Version, [][]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t, ok := m.tables[id]
	if !ok {
		return Version{}, nil, ErrNoTable
	}
	return t.version, appendClones(nil, t.changes[min(max(n, 0), len(t.changes)):]), nil
}

// List implements [Store].
func (m *Memory) List(_ context.Context, index string, after Entry, limit int) ([]Entry, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	i, found := m.search(index, after)
	if found {
		i++
	}
	rest := m.indexes[index][i:]
	return slices.Clone(rest[:min(max(limit, 0), len(rest))]), nil
}

// Count implements [Store].
func (m *Memory) Count(_ context.Context, index string, from int64) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	i, _ := m.search(index, Entry{At: from})
	return len(m.indexes[index]) - i, nil
}
