package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/internal/atomicfile"
)

// write saves the result and prints it, and tries each even if the other fails.
func write(result *arena.Result, o options, stdout io.Writer) error {
	data, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		return err
	}
	if o.output != "" {
		err = save(o.output, append(data, '\n'))
	}
	text := string(data)
	if !o.json {
		text = result.String()
	}
	_, printErr := fmt.Fprintln(stdout, text)
	return errors.Join(err, printErr)
}

// modeOf returns the mode of a file, or that of a new one.
func modeOf(name string) fs.FileMode {
	if info, err := os.Stat(name); err == nil {
		return info.Mode()
	}
	return 0o644
}

// isStream reports whether the file is a pipe or a device, such as /dev/stdout,
// which can only be written in place.
func isStream(name string) bool { return modeOf(name)&(fs.ModeNamedPipe|fs.ModeDevice) != 0 }

func save(name string, data []byte) error {
	if isStream(name) {
		return os.WriteFile(name, data, 0)
	}
	return atomicfile.Write(name, data, modeOf(name).Perm())
}

// checkWritable leaves the file as it was.
func checkWritable(name string) error {
	if name == "" || isStream(name) {
		return nil
	}
	if err := atomicfile.Check(name); err != nil {
		return fmt.Errorf("%s cannot be written: %w", name, err)
	}
	return nil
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
