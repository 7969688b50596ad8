// Package play is the game in the terminal. It is a whole front end, which holds
// no rule of its own.
package play

import (
	"context"
	"errors"
	"flag"
	"io"
	"os"

	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/locale"
)

// Run is the command play.
func Run(ctx context.Context, c command.Call) error {
	terminal := command.IsTerminal(c.Out)
	return run(ctx, c, console{
		terminal: terminal, preferred: preferredLanguages(os.Getenv),
		colour: terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColour(os.Stdout),
	})
}

// A console is where the game is played.
type console struct {
	in               io.Reader
	out              io.Writer
	terminal, colour bool
	preferred        string // the user's languages, for locale.Find
}

// run plays one game. Its error is in the player's language.
func run(ctx context.Context, c command.Call, at console) error {
	at.in, at.out = c.In, c.Out
	s := &session{console: at, Local: host.Local{AutoRoll: true, OnlyMove: true}}
	err, status := s.setUp(c), command.BadUsage
	if err == nil && s.Game != nil {
		err, status = s.play(ctx), command.Failed
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return err
	}
	return status.Because(errors.New(locale.Printer{Language: s.language}.Error(err)))
}
