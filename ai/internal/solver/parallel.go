package solver

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// partSize is the fewest positions worth waking another core for. Tests lower it.
var partSize = 1024

func workersFor(positions int) int {
	if positions < 2*partSize {
		return 1
	}
	return min(runtime.GOMAXPROCS(0), positions/partSize)
}

// parallel calls do for each job below n, on up to workers goroutines, and
// tells it which of them it is on. A worker stops at its first error.
func parallel(workers, n int, do func(worker, job int) error) error {
	var next atomic.Int64
	var group sync.WaitGroup
	faults := make([]error, max(1, min(workers, n)))
	work := func(worker int) {
		for job := int(next.Add(1)) - 1; job < n && faults[worker] == nil; job = int(next.Add(1)) - 1 {
			faults[worker] = do(worker, job)
		}
	}
	for worker := 1; worker < len(faults); worker++ {
		group.Add(1)
		go func() {
			defer group.Done()
			work(worker)
		}()
	}
	work(0)
	group.Wait()
	return cmp.Or(faults...)
}
