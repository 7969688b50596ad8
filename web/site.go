package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed static
var static embed.FS

const serviceWorker = "sw.js"

// A site holds every file of the game, by its path.
type site map[string][]byte

// build compiles the engine and gathers the site.
func build(ctx context.Context) (site, error) {
	files, err := compile(ctx)
	if err != nil {
		return nil, err
	}
	for _, side := range []int{192, 512} {
		if files[fmt.Sprintf("icon-%d.png", side)], err = icon(side); err != nil {
			return nil, err
		}
	}
	page, err := fs.Sub(static, "static")
	if err == nil {
		err = files.add(page, "")
	}
	if err != nil {
		return nil, err
	}
	if err := files.listLanguages(); err != nil {
		return nil, err
	}
	return files, files.stamp()
}

// add puts every file of a tree in a folder of the site.
func (s site) add(tree fs.FS, folder string) error {
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[path.Join(folder, name)], err = fs.ReadFile(tree, name)
		}
		return err
	})
}

// listLanguages tells the page which files there are in words, so that a new
// language takes only its file.
func (s site) listLanguages() (err error) {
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
func (s site) stamp() error {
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

func (s site) write(dir string) error {
	for name, data := range s {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// download returns the bytes that a first visit fetches from a host that compresses.
func (s site) download() (size int) {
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
