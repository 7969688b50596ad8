package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

const (
	module     = "github.com/homeward-go/homeward"
	enginePath = "examples/web/internal/wasm" // within the module
)

// compile returns the engine, and the loader of the Go release that built it.
func compile(ctx context.Context) (site, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, fmt.Errorf("the go command is needed to compile the engine: %w", err)
	}
	scratch, err := os.MkdirTemp("", "homeward-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	source, err := findSource(ctx, scratch)
	if err != nil {
		return nil, err
	}
	toolchain, loader, err := findToolchain(ctx, source)
	if err != nil {
		return nil, err
	}
	target := filepath.Join(scratch, "engine.wasm")
	_, err = toolchain.run(ctx, source, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", target, "./"+enginePath)
	if err != nil {
		return nil, err
	}
	engine, err := os.ReadFile(target)
	return site{"engine.wasm": engine, "wasm_exec.js": loader}, err
}

// A toolchain is a value for GOTOOLCHAIN.
type toolchain string

const (
	usersGo toolchain = ""
	// The go command downloads Go 1.23 without its loader, and later releases with it.
	goWithLoader toolchain = "go1.24.13"
)

// findToolchain returns the Go to compile the engine with, and its loader: the
// two must be of one release.
func findToolchain(ctx context.Context, source string) (toolchain, []byte, error) {
	loader, err := usersGo.loader(ctx, source)
	if !errors.Is(err, fs.ErrNotExist) {
		return usersGo, loader, err
	}
	if setting, _ := usersGo.run(ctx, source, "env", "GOTOOLCHAIN"); setting != "local" && !strings.HasSuffix(setting, "path") {
		if loader, err = goWithLoader.loader(ctx, source); err == nil {
			return goWithLoader, loader, nil
		}
	}
	return usersGo, nil, fmt.Errorf("this Go has no wasm_exec.js; install Go from https://go.dev/dl, or let it download one with GOTOOLCHAIN=%s: %w", goWithLoader, err)
}

func (t toolchain) loader(ctx context.Context, source string) ([]byte, error) {
	root, err := t.run(ctx, source, "env", "GOROOT")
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

// findSource returns the root of the module's source: where this program was
// compiled, or else its version in the module cache, or else the working module.
func findSource(ctx context.Context, scratch string) (string, error) {
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if dir := filepath.Join(file, "..", "..", ".."); hasEngine(dir) {
			return dir, nil
		}
	}
	problem := errors.New("run it in a checkout, or install it with a version")
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		dir, err := download(ctx, scratch, info.Main.Path+"@"+info.Main.Version)
		if err == nil {
			return dir, nil
		}
		problem = err
	}
	if dir, err := usersGo.run(ctx, "", "list", "-m", "-f", "{{.Dir}}", module); err == nil && hasEngine(dir) {
		return dir, nil
	}
	return "", fmt.Errorf("cannot find the source of %s: %w", module, problem)
}

func hasEngine(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, enginePath))
	return err == nil
}

// download returns a version's folder in the module cache, and fetches it if need be.
func download(ctx context.Context, scratch, version string) (string, error) {
	out, err := usersGo.run(ctx, scratch, "mod", "download", "-json", version)
	var answer struct{ Dir, Error string }
	if json.Unmarshal([]byte(out), &answer) == nil && answer.Error != "" {
		return "", errors.New(answer.Error)
	}
	return answer.Dir, err
}

// run runs go for WebAssembly. It keeps the user's proxy and caches, but
// not the flags or the workspace that were meant for other builds.
func (t toolchain) run(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	if t != usersGo {
		cmd.Env = append(cmd.Env, "GOTOOLCHAIN="+string(t))
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), err
}
