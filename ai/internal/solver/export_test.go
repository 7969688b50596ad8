package solver

import "testing"

// ShareEveryStage makes even a tiny game sweep on all cores.
func ShareEveryStage(t *testing.T) {
	usual := partSize
	partSize = 4
	t.Cleanup(func() { partSize = usual })
}
