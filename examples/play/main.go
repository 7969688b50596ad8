// Play is a game in the terminal: by default, you as red against three bots.
//
//	go run ./examples/play
//	go run ./examples/play -rules "aeroplane players=2" -humans red,blue
//	go run ./examples/play -list -lang de
//
// It is also a whole front end, which holds no rule of its own.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/locale"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	info, err := os.Stdout.Stat()
	isTerminal := err == nil && info.Mode()&os.ModeCharDevice != 0
	status := run(ctx, os.Args[1:], console{
		in: os.Stdin, out: os.Stdout, errs: os.Stderr, terminal: isTerminal, preferred: preferredLanguages(os.Getenv),
		colour: isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour(os.Stdout),
	})
	stop()
	os.Exit(status)
}

// A console is where the game is played.
type console struct {
	in               io.Reader
	out, errs        io.Writer
	terminal, colour bool
	preferred        string // the user's languages, for locale.Find
}

// run plays one game, and returns the exit status.
func run(ctx context.Context, args []string, c console) int {
	s := &session{console: c, Local: host.Local{AutoRoll: true, OnlyMove: true}}
	err, status := s.setUp(args), 2
	if err == nil && s.Game != nil {
		err, status = s.play(ctx), 1
	}
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return 0
	case !errors.Is(err, errReported):
		fmt.Fprintln(c.errs, "play:", locale.Printer{Language: s.language}.Error(err))
	}
	return status
}
