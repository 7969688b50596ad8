package hosthttp

import "testing"

// LimitConnections lowers the most connections for one test.
func LimitConnections(t *testing.T, most int) {
	usual := maxConnections
	maxConnections = most
	t.Cleanup(func() { maxConnections = usual })
}
