package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExport(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	var out strings.Builder
	require.NoError(t, run(context.Background(), []string{"-out", dir}, &out, io.Discard))
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		return data
	}
	assert.True(t, bytes.HasPrefix(read("engine.wasm"), []byte("\x00asm")))

	size, err := strconv.ParseFloat(regexp.MustCompile(`([0-9.]+) MB`).FindStringSubmatch(out.String())[1], 64)
	require.NoError(t, err)
	assert.Less(t, size, 2.5, "megabytes to download")

	var written, offline []string
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != serviceWorker {
			written = append(written, name)
			assert.Contains(t, contentTypes, path.Ext(name))
		}
		return err
	}))
	require.NoError(t, json.Unmarshal(regexp.MustCompile(`FILES = (.*);`).FindSubmatch(read(serviceWorker))[1], &offline))
	assert.ElementsMatch(t, written, offline, "every file is kept offline")

	for name, side := range map[string]int{"icon-192.png": 192, "icon-512.png": 512} {
		picture, err := png.DecodeConfig(bytes.NewReader(read(name)))
		require.NoError(t, err)
		assert.Equal(t, [2]int{side, side}, [2]int{picture.Width, picture.Height})
	}
}

func TestAnyChangeGivesANewVersion(t *testing.T) {
	stamped := func(changes site) string {
		files := site{serviceWorker: nil, "a.js": []byte("1")}
		maps.Copy(files, changes)
		require.NoError(t, files.stamp())
		version, _, _ := strings.Cut(string(files[serviceWorker]), "\n")
		return version
	}
	assert.Equal(t, stamped(nil), stamped(site{"a.js": []byte("1")}))
	assert.NotEqual(t, stamped(nil), stamped(site{"a.js": []byte("2")}))
	assert.NotEqual(t, stamped(nil), stamped(site{"b.js": nil}))
}

func TestEachFileOfWordsIsALanguage(t *testing.T) {
	files := site{"a.js": nil, "words/fr.json": []byte(`{"language": "fr", "name": "Français"}`)}
	require.NoError(t, files.listLanguages())
	assert.JSONEq(t, `[{"tag": "fr", "name": "Français"}]`, string(files["words/languages.json"]))
	assert.ErrorContains(t, site{"words/fr.json": []byte("{")}.listLanguages(), "words/fr.json")
}

func TestHandler(t *testing.T) {
	h := handler(site{"index.html": []byte("page"), "engine.wasm": []byte("engine")})
	get := func(target string, header http.Header) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, target, nil)
		maps.Copy(r.Header, header)
		h.ServeHTTP(w, r)
		return w
	}
	assert.Equal(t, "page", get("/", nil).Body.String())
	assert.Equal(t, http.StatusNotFound, get("/main.go", nil).Code)

	packed := get("/engine.wasm", http.Header{"Accept-Encoding": {"gzip, br"}})
	assert.Equal(t, "application/wasm", packed.Header().Get("Content-Type"))
	assert.Equal(t, "gzip", packed.Header().Get("Content-Encoding"))
	unpacked, err := gzip.NewReader(packed.Body)
	require.NoError(t, err)
	body, err := io.ReadAll(unpacked)
	require.NoError(t, err)
	assert.Equal(t, "engine", string(body))

	seen := http.Header{"If-None-Match": {packed.Header().Get("ETag")}}
	assert.Equal(t, http.StatusNotModified, get("/engine.wasm", seen).Code)
	assert.Equal(t, http.StatusOK, get("/", seen).Code)
}

func TestRefusals(t *testing.T) {
	refused := func(why string, args ...string) {
		t.Helper()
		assert.ErrorContains(t, run(context.Background(), args, io.Discard, io.Discard), why)
	}
	refused("use -out", "folder")

	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	refused("choose another address", "-addr", taken.Addr().String())

	t.Setenv("PATH", "")
	refused("the go command is needed", "-out", t.TempDir())
}
