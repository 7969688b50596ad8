//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// windDown is long enough for the arena to end its bots' programs, which no signal reaches.
const windDown = 3 * time.Second

// untilStopped returns a context that ends at Ctrl-C, at SIGTERM, or when the
// terminal closes. If the program lingers after that, another Ctrl-C kills it.
func untilStopped() context.Context {
	ctx, stop := signal.NotifyContext(untilHangUp(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() { time.AfterFunc(windDown, stop) })
	return ctx
}
