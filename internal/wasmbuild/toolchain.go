package wasmbuild

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Go is the go command, set up for WebAssembly.
type Go struct {
	Dir  string   // where it runs
	Env  []string // added to the user's environment
	Tags []string // the build tags of an engine
}

// Run returns what the command prints, trimmed.
func (g Go) Run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = g.Dir
	cmd.Env = slices.Concat(cmd.Environ(), []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}, g.Env)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		err = fmt.Errorf("the go command is needed to compile the engine: %w", err)
	} else if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), err
}

// loader returns wasm_exec.js, which must be of the release that compiles the engine.
func (g Go) loader(ctx context.Context) ([]byte, error) {
	root, err := g.Run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}
