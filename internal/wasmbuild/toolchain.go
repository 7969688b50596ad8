package wasmbuild

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Go is the go command, set up for WebAssembly.
type Go struct {
	Dir string   // where it runs
	Env []string // added to the user's environment
}

// Check reports whether there is a go command to run.
func Check() error {
	if _, err := exec.LookPath("go"); err != nil {
		return fmt.Errorf("the go command is needed to compile the engine: %w", err)
	}
	return nil
}

// Run returns what the command prints, trimmed.
func (g Go) Run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = g.Dir
	cmd.Env = slices.Concat(cmd.Environ(), []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}, g.Env)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), err
}

// The go command downloads Go 1.23 without its loader, and later releases with it.
const goWithLoader = "go1.24.13"

// withLoader returns the Go to compile an engine with, and its wasm_exec.js: the
// two must be of one release.
func (g Go) withLoader(ctx context.Context) (Go, []byte, error) {
	loader, err := g.loader(ctx)
	if !errors.Is(err, fs.ErrNotExist) {
		return g, loader, err
	}
	if setting, _ := g.Run(ctx, "env", "GOTOOLCHAIN"); setting != "local" && !strings.HasSuffix(setting, "path") {
		g.Env = append(slices.Clip(g.Env), "GOTOOLCHAIN="+goWithLoader)
		if loader, err = g.loader(ctx); err == nil {
			return g, loader, nil
		}
	}
	return g, nil, fmt.Errorf("this Go has no wasm_exec.js; install Go from https://go.dev/dl, or let it download one with GOTOOLCHAIN=%s: %w", goWithLoader, err)
}

func (g Go) loader(ctx context.Context) ([]byte, error) {
	root, err := g.Run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return readLoader(root)
}

func readLoader(goroot string) ([]byte, error) {
	loader, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if errors.Is(err, fs.ErrNotExist) { // Go 1.23
		return os.ReadFile(filepath.Join(goroot, "misc", "wasm", "wasm_exec.js"))
	}
	return loader, err
}
