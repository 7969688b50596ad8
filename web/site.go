// Package web is the browser game: the library compiled to WebAssembly, under a
// page that holds no rule of its own. [Build] makes its files, to write to a folder
// or to serve. The command "homeward web" does both; see docs/web.md.
package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/wasmbuild"
	"github.com/homeward-go/homeward/internal/wholefile"
	"github.com/homeward-go/homeward/js"
)

//go:embed static
var static embed.FS

const serviceWorker = "sw.js"

// A Site holds every file of the game, by its path.
type Site map[string][]byte

// Build compiles the main package in dir, with the go command, and gathers the
// site around it. That program calls cli.Main or bridge.Serve, and the page
// offers the games that it imports.
func Build(ctx context.Context, dir string) (Site, error) {
	// The user's proxy and caches stay, but not the flags or a workspace that
	// were meant for other builds.
	compiler := wasmbuild.Go{Dir: dir, Env: []string{"GOFLAGS=-buildvcs=false"}}
	if _, err := compiler.Run(ctx, "list", "."); err != nil {
		compiler.Env = append(compiler.Env, "GOWORK=off")
	}
	engine, err := compiler.Build(ctx, ".")
	if err != nil {
		return nil, err
	}
	return gather(engine)
}

// gather adds the page to the engine's files.
func gather(files Site) (_ Site, err error) {
	for _, side := range []int{192, 512} {
		if files[fmt.Sprintf("icon-%d.png", side)], err = icon(side); err != nil {
			return nil, err
		}
	}
	page, err := fs.Sub(static, "static")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(files.add(page), files.add(js.Lib), files.listLanguages()); err != nil {
		return nil, err
	}
	return files, files.stamp()
}

// add puts every file of a tree in the site.
func (s Site) add(tree fs.FS) error {
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

// listLanguages tells the page which files there are in words, so that a new
// language takes only its file.
func (s Site) listLanguages() (err error) {
	type entry struct {
		Tag  string `json:"tag"`
		Name string `json:"name"`
	}
	list := []entry{}
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if !strings.HasPrefix(name, "words/") {
			continue
		}
		var catalogue struct{ Language, Name string }
		if err := json.Unmarshal(s[name], &catalogue); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		list = append(list, entry{catalogue.Language, catalogue.Name})
	}
	s["words/languages.json"], err = json.Marshal(list)
	return err
}

// stamp tells the service worker what to keep offline. Any change to any file
// changes the stamp, which is what makes browsers fetch the new build.
func (s Site) stamp() error {
	names, hash := slices.Sorted(maps.Keys(s)), sha256.New()
	for _, name := range names {
		fmt.Fprintf(hash, "%s %d %s", name, len(s[name]), s[name])
	}
	list, err := json.Marshal(slices.DeleteFunc(names, func(name string) bool { return name == serviceWorker }))
	if err != nil {
		return err
	}
	s[serviceWorker] = fmt.Appendf(nil, "const VERSION = '%x';\nconst FILES = %s;\n\n%s", hash.Sum(nil)[:8], list, s[serviceWorker])
	return nil
}

// Write puts the site in a folder, for any static host. It has no online play.
func (s Site) Write(dir string) error {
	for name, data := range s {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := wholefile.Write(file, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// DownloadSize returns the bytes that a first visit fetches from a host that compresses.
func (s Site) DownloadSize() (size int) {
	for _, data := range s {
		size += len(compress(data))
	}
	return size
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer never fails
	_ = w.Close()
	return packed.Bytes()
}
