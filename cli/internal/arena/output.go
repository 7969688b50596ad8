package arena

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/internal/wholefile"
)

// write saves the result and prints it, and tries each even if the other fails.
func write(result *arena.Result, o options, stdout io.Writer) error {
	data, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		return err
	}
	if o.output != "" {
		err = wholefile.Write(o.output, append(data, '\n'), 0o644)
	}
	text := string(data)
	if !o.json {
		text = result.String()
	}
	_, printErr := fmt.Fprintln(stdout, text)
	return errors.Join(err, printErr)
}

// A lineFile takes each game's outcome as it comes. It is made at the first, so
// that a match which cannot start leaves an older file alone.
type lineFile struct {
	name string
	file *os.File
	err  error
}

func (l *lineFile) write(o arena.Outcome) {
	if l.open(); l.err == nil {
		l.err = json.NewEncoder(l.file).Encode(o)
	}
}

func (l *lineFile) open() {
	if l.file == nil && l.err == nil {
		l.file, l.err = os.Create(l.name)
	}
}

func (l *lineFile) close() error {
	if l.name == "" {
		return nil
	}
	if l.open(); l.file == nil {
		return l.err
	}
	return errors.Join(l.err, l.file.Close())
}
