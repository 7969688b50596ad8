package host

import (
	"bytes"
	"context"
	"sync"
	"time"
)

// Memory is a [Store] that forgets everything when the program ends. The zero
// Memory is empty and ready to use.
type Memory struct {
	mu     sync.Mutex
	tables map[string]memoryTable
}

type memoryTable struct {
	changes [][]byte
	saved   time.Time
}

// Append implements [Store].
func (m *Memory) Append(_ context.Context, id string, n int, change []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	changes := m.tables[id].changes
	if len(changes) != n-1 {
		return ErrConflict
	}
	if m.tables == nil {
		m.tables = map[string]memoryTable{}
	}
	m.tables[id] = memoryTable{append(changes, bytes.Clone(change)), time.Now()}
	return nil
}

// Read implements [Store].
func (m *Memory) Read(_ context.Context, id string, n int) (changes [][]byte, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	t, ok := m.tables[id]
	if !ok {
		return nil, ErrNoTable
	}
	for _, change := range after(t.changes, n) {
		changes = append(changes, bytes.Clone(change))
	}
	return changes, nil
}

func after(changes [][]byte, n int) [][]byte { return changes[min(max(n, 0), len(changes)):] }

// List implements [Store].
func (m *Memory) List(context.Context) (entries []Entry, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for id, t := range m.tables {
		entries = append(entries, Entry{id, len(t.changes), t.saved})
	}
	return entries, nil
}

// Delete implements [Store].
func (m *Memory) Delete(_ context.Context, id string, n int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if t, ok := m.tables[id]; !ok || len(t.changes) != n {
		return ErrConflict
	}
	delete(m.tables, id)
	return nil
}
