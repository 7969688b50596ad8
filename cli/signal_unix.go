//go:build unix

package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilHangUp returns a context that ends when the terminal closes. That may
// send several signals, and break the pipe that takes the output, so from here
// on neither kills the program.
func untilHangUp() context.Context {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return context.Background()
	}
	ctx, _ := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	return ctx
}
