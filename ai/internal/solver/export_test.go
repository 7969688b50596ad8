package solver

import "testing"

// ShareEveryStage makes even a tiny game sweep on all cores.
func ShareEveryStage(t *testing.T) {
	usual := minShared
	minShared = 1
	t.Cleanup(func() { minShared = usual })
}
