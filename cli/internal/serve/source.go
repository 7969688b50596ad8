package serve

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/homeward-go/homeward/internal/wasmbuild"
)

// ownSource returns the folder of this program's main package: where it was
// compiled, or else in its version in the module cache, or else in the working module.
func ownSource(ctx context.Context) (string, error) {
	if file := mainFile(); filepath.IsAbs(file) { // as it is not with -trimpath
		if _, err := os.Stat(file); err == nil {
			return filepath.Dir(file), nil
		}
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "", errors.New("this program was not built in a module")
	}
	if info.Main.Sum != "" {
		root, err := download(ctx, info.Main.Path+"@"+info.Main.Version)
		return filepath.Join(root, strings.TrimPrefix(info.Path, info.Main.Path)), err
	}
	dir, err := wasmbuild.Go{}.Run(ctx, "list", "-f", "{{.Dir}}", info.Path)
	if err != nil {
		return "", fmt.Errorf("cannot find the source of %s; run it in its module, or install it with a version: %w", info.Path, err)
	}
	return dir, nil
}

// mainFile returns the file that declares main, if that called this goroutine's functions.
func mainFile() string {
	for depth := 0; ; depth++ {
		pc, file, _, ok := runtime.Caller(depth)
		if !ok || runtime.FuncForPC(pc).Name() == "main.main" {
			return file
		}
	}
}

// download returns a version's folder in the module cache, and fetches it if need be.
func download(ctx context.Context, version string) (string, error) {
	outside, err := os.MkdirTemp("", "homeward-web") // of any module, whose go.sum would change
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(outside)
	out, err := wasmbuild.Go{Dir: outside, Env: []string{"GOWORK=off", "GOFLAGS=-mod=readonly"}}.Run(ctx, "mod", "download", "-json", version)
	var answer struct{ Dir, Error string }
	if json.Unmarshal([]byte(out), &answer) == nil && answer.Error != "" {
		return "", errors.New(answer.Error)
	}
	return answer.Dir, err
}
