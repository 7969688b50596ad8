package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/homeward-go/homeward/internal/wasmbuild"
)

const (
	module = "github.com/homeward-go/homeward"
	// These are within the module.
	enginePath  = "js/cmd/engine"
	libraryPath = "js/lib"
)

// goCommand keeps the user's proxy and caches, but not the flags or the
// workspace that were meant for other builds.
func goCommand(dir string) wasmbuild.Go {
	return wasmbuild.Go{Dir: dir, Env: []string{"GOWORK=off", "GOFLAGS=-mod=readonly"}}
}

// compile returns the JavaScript package: its engine, and its modules in lib.
func compile(ctx context.Context) (site, error) {
	if err := wasmbuild.Check(); err != nil {
		return nil, err
	}
	source, err := findSource(ctx)
	if err != nil {
		return nil, err
	}
	files, err := goCommand(source).Build(ctx, "./"+enginePath)
	if err != nil {
		return nil, err
	}
	return files, site(files).add(os.DirFS(filepath.Join(source, libraryPath)), "lib")
}

// findSource returns the root of the module's source: where this program was
// compiled, or else its version in the module cache, or else the working module.
func findSource(ctx context.Context) (string, error) {
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if dir := filepath.Join(file, "..", ".."); hasEngine(dir) {
			return dir, nil
		}
	}
	problem := errors.New("run it in a checkout, or install it with a version")
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		dir, err := download(ctx, info.Main.Path+"@"+info.Main.Version)
		if err == nil {
			return dir, nil
		}
		problem = err
	}
	if dir, err := goCommand("").Run(ctx, "list", "-m", "-f", "{{.Dir}}", module); err == nil && hasEngine(dir) {
		return dir, nil
	}
	return "", fmt.Errorf("cannot find the source of %s: %w", module, problem)
}

func hasEngine(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, enginePath))
	return err == nil
}

// download returns a version's folder in the module cache, and fetches it if need be.
func download(ctx context.Context, version string) (string, error) {
	outside, err := os.MkdirTemp("", "homeward-web") // of any module, whose go.sum would change
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(outside)
	out, err := goCommand(outside).Run(ctx, "mod", "download", "-json", version)
	var answer struct{ Dir, Error string }
	if json.Unmarshal([]byte(out), &answer) == nil && answer.Error != "" {
		return "", errors.New(answer.Error)
	}
	return answer.Dir, err
}
