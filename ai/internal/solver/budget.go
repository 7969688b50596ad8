package solver

import (
	"sync/atomic"
	"unsafe"
)

// A budget is asked before each allocation that grows with the game. Nothing
// is ever given back, so the limit holds however late garbage is collected.
type budget struct {
	limit   int64
	spent   atomic.Int64
	refused atomic.Bool
}

func (b *budget) spend(bytes int64) bool {
	if b.spent.Add(bytes) > b.limit {
		b.spent.Add(-bytes)
		b.refused.Store(true)
		return false
	}
	return true
}

// allocate returns n zero values, or nil if they are beyond the budget.
func allocate[T any](b *budget, n int) []T {
	var element T
	if !b.spend(int64(n) * int64(unsafe.Sizeof(element))) {
		return nil
	}
	return make([]T, n)
}
