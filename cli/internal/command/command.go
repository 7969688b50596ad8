// Package command has what the commands share: their flags, their exit
// statuses and their files.
package command

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/homeward-go/homeward/variant"
)

// A Call is one run of a command.
type Call struct {
	Name     string // as it was typed, such as "homeward play"
	Args     []string
	In       io.Reader
	Out, Err io.Writer
}

// Arguments are what Parse found, beside the flags' values.
type Arguments struct {
	Given map[string]bool // by the flag's name
	Rest  []string
}

// Parse reads the flags, which may also follow the other arguments. For -help it
// prints the usage, in which $0 is the command, and returns [flag.ErrHelp].
func (c Call) Parse(flags *flag.FlagSet, usage string) (Arguments, error) {
	found := Arguments{Given: map[string]bool{}}
	flags.SetOutput(io.Discard)
	err := flags.Parse(c.Args)
	for ; err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		found.Rest = append(found.Rest, flags.Arg(0))
	}
	flags.Visit(func(f *flag.Flag) { found.Given[f.Name] = true })
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(c.Out, "Usage: %s\n\nFlags:\n", strings.ReplaceAll(usage, "$0", c.Name))
		flags.SetOutput(c.Out)
		flags.PrintDefaults()
	case err != nil:
		err = Misuse("%w (see -help)", err)
	}
	return found, err
}

// DefaultRules returns a preset's name, or in a program without it the first game's.
func DefaultRules(preset string) string {
	if _, err := variant.Parse(preset); err != nil {
		return variant.Variants()[0].Presets()[0].Name
	}
	return preset
}

// IsTerminal reports whether a person watches what is written.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
