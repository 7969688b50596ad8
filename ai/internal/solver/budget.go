package solver

import (
	"errors"
	"runtime"
	"slices"
	"sync"
	"unsafe"
)

// A budget is asked before each allocation that grows with the game. What is
// given back counts until it has been collected, so the limit covers garbage.
type budget struct {
	limit int64

	mu      sync.Mutex
	held    int64
	garbage int64
	peak    int64 // of held
}

const unbudgeted = 4 << 20

// errBudget is the refusal of a budget, which Solve puts into words.
var errBudget = errors.New("the memory limit is reached")

func (b *budget) spend(bytes int64) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	// Some is left for what does not grow with the game, such as a walker's lists.
	usable := b.limit - min(b.limit/8, unbudgeted)
	// Without some headroom, the collector would run for every allocation.
	if b.held+bytes > usable-usable/16 {
		return errBudget
	}
	if b.held += bytes; b.held+b.garbage > usable {
		runtime.GC()
		b.garbage = 0
	}
	b.peak = max(b.peak, b.held)
	return nil
}

func (b *budget) giveBack(bytes int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.held, b.garbage = b.held-bytes, b.garbage+bytes
}

func bytesOf[T any](n int) int64 {
	var element *T
	return int64(n) * int64(unsafe.Sizeof(*element))
}

// allocate sets *s to n zero values.
func allocate[T any](b *budget, s *[]T, n int) error {
	if err := b.spend(bytesOf[T](n)); err != nil {
		return err
	}
	*s = slices.Grow([]T(nil), n)[:n] // its capacity shows how far Go rounded up
	return b.spend(bytesOf[T](cap(*s) - n))
}

// release gives back what allocate or reserve made.
func release[T any](b *budget, s *[]T) {
	bytes := bytesOf[T](cap(*s))
	*s = nil
	b.giveBack(bytes)
}

// reserve makes room to append n values to *s.
func reserve[T any](b *budget, s *[]T, n int) error {
	if cap(*s)-len(*s) >= n {
		return nil
	}
	var larger []T
	if err := allocate(b, &larger, len(*s)*3/2+n); err != nil {
		return err
	}
	larger = larger[:copy(larger, *s)]
	release(b, s)
	*s = larger
	return nil
}

// push appends a value to *s.
func push[T any](b *budget, s *[]T, value T) error {
	if err := reserve(b, s, 1); err != nil {
		return err
	}
	*s = append(*s, value)
	return nil
}

// lengthen gives *s at least n values, of which the new ones are zero.
func lengthen[T any](b *budget, s *[]T, n int) error {
	if err := reserve(b, s, n-len(*s)); err != nil {
		return err
	}
	*s = (*s)[:max(n, len(*s))]
	return nil
}
