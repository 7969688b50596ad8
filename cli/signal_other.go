//go:build !unix && !js

package cli

import "context"

// untilHangUp has nothing to add: closing a Windows console arrives as SIGTERM.
func untilHangUp() context.Context { return context.Background() }
