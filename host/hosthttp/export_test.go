package hosthttp

import (
	"testing"
	"time"
)

// Tighten lowers the fixed limits for one test.
func Tighten(t *testing.T, slow time.Duration, connections int) {
	usualSlow, usualBeat, usualConnections := slowTime, heartbeat, maxConnections
	slowTime, heartbeat, maxConnections = slow, slow/2, connections
	t.Cleanup(func() { slowTime, heartbeat, maxConnections = usualSlow, usualBeat, usualConnections })
}
