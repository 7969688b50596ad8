package search

import (
	"context"
	"time"
)

// Expired is ctx.Err that also reads the clock. On one thread, as in
// WebAssembly, a deadline's timer cannot fire while a computation runs.
func Expired(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return nil
}
