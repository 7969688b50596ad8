package hosthttp

import (
	"testing"
	"time"
)

// Tighten lowers the fixed limits for one test.
func Tighten(t *testing.T, idle time.Duration, connections int64) {
	usualIdle, usualConnections := idleTime, maxConnections
	idleTime, maxConnections = idle, connections
	t.Cleanup(func() { idleTime, maxConnections = usualIdle, usualConnections })
}
