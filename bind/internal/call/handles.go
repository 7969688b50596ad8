package call

import (
	"fmt"
	"sync"
)

// A Handle stands for a value that a caller holds. None is used twice, so a
// stale one is safe.
type Handle int64

// Handles keeps values for callers. The zero Handles has none, and is safe for
// concurrent use.
type Handles[T any] struct {
	mu     sync.RWMutex
	values map[Handle]T
	last   Handle
}

// Add keeps a value until it is freed.
func (hs *Handles[T]) Add(value T) Handle {
	hs.mu.Lock()
	defer hs.mu.Unlock()
	if hs.values == nil {
		hs.values = map[Handle]T{}
	}
	hs.last++
	hs.values[hs.last] = value
	return hs.last
}

// Get returns the value of a handle.
func (hs *Handles[T]) Get(h Handle) (T, error) {
	hs.mu.RLock()
	defer hs.mu.RUnlock()
	return hs.get(h)
}

func (hs *Handles[T]) get(h Handle) (value T, err error) {
	value, ok := hs.values[h]
	switch {
	case ok:
	case h < 1 || h > hs.last:
		err = Coded(CodeFreed, fmt.Errorf("there has never been a handle %d", h))
	default:
		err = Coded(CodeFreed, fmt.Errorf("handle %d has been freed", h))
	}
	return value, err
}

// Free forgets a value. A call that is using it finishes.
func (hs *Handles[T]) Free(h Handle) error {
	hs.mu.Lock()
	defer hs.mu.Unlock()
	_, err := hs.get(h)
	delete(hs.values, h)
	return err
}

// Len returns how many values it keeps.
func (hs *Handles[T]) Len() int {
	hs.mu.RLock()
	defer hs.mu.RUnlock()
	return len(hs.values)
}
