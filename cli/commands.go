//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/cli/internal/arena"
	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/cli/internal/play"
	"github.com/homeward-go/homeward/cli/internal/serve"
	"github.com/homeward-go/homeward/cli/internal/solve"
	"github.com/homeward-go/homeward/cli/internal/train"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

var commands = []struct {
	name, summary string
	run           func(context.Context, command.Call) error
}{
	{"play", "play in the terminal", play.Run},
	{"web", "play in the browser, and online", serve.Web},
	{"serve", "host games over HTTP, for clients of your own", serve.API},
	{"arena", "measure bots against each other", arena.Run},
	{"solve", "work out perfect play in a small game", solve.Run},
	{"train", "teach a game to the bot expert", train.Run},
}

func start() {
	program := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	os.Exit(run(untilStopped(), command.Call{Name: program, Args: os.Args[1:], In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// run returns the exit status.
func run(ctx context.Context, c command.Call) int {
	if len(c.Args) == 0 {
		fmt.Fprint(c.Err, usage(c.Name))
		return int(command.BadUsage)
	}
	name, args := c.Args[0], c.Args[1:]
	switch strings.TrimLeft(name, "-") {
	case "version":
		fmt.Fprintln(c.Out, version())
		return 0
	case "help", "h":
		if len(args) == 0 {
			fmt.Fprint(c.Out, usage(c.Name))
			return 0
		}
		name, args = args[0], []string{"-help"}
	}
	var known []string
	for _, sub := range commands {
		if known = append(known, sub.name); sub.name != name {
			continue
		}
		c.Name, c.Args = c.Name+" "+name, args
		if len(variant.Variants()) == 0 {
			return report(c, errors.New("this program imports no game"))
		}
		return report(c, sub.run(ctx, c))
	}
	return report(c, command.BadUsage.Because(words.Unknown("command", name, known)))
}

func report(c command.Call, err error) int {
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	fmt.Fprintf(c.Err, "%s: %v\n", c.Name, err)
	return int(command.StatusOf(err))
}

func usage(program string) string {
	text := fmt.Sprintf("Usage: %s COMMAND [flags]\n\n", program)
	for _, sub := range commands {
		text += fmt.Sprintf("  %-8s %s\n", sub.name, sub.summary)
	}
	return text + "  help     list a command's flags, as in: " + program + " help play\n  version  print the version\n"
}

// version names the release of this module, which in a stranger's program is not the main one.
func version() string {
	release := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range slices.Concat([]*debug.Module{&info.Main}, info.Deps) {
			if m.Path == "github.com/homeward-go/homeward" {
				release = cmp.Or(cmp.Or(m.Replace, m).Version, release)
			}
		}
	}
	return fmt.Sprintf("homeward %s %s %s/%s", release, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
