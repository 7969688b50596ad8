package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"image/png"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	site, err := gather(Site{"engine.wasm": nil})
	require.NoError(t, err)
	require.NoError(t, site.Write(dir))
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		return data
	}
	assert.Contains(t, string(read("lib/index.js")), "export")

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
	stamped := func(changes Site) string {
		files := Site{serviceWorker: nil, "a.js": []byte("1")}
		maps.Copy(files, changes)
		require.NoError(t, files.stamp())
		version, _, _ := strings.Cut(string(files[serviceWorker]), "\n")
		return version
	}
	assert.Equal(t, stamped(nil), stamped(Site{"a.js": []byte("1")}))
	assert.NotEqual(t, stamped(nil), stamped(Site{"a.js": []byte("2")}))
	assert.NotEqual(t, stamped(nil), stamped(Site{"b.js": nil}))
}

func TestEachFileOfWordsIsALanguage(t *testing.T) {
	files := Site{"a.js": nil, "words/fr.json": []byte(`{"language": "fr", "name": "Français"}`)}
	require.NoError(t, files.listLanguages())
	assert.JSONEq(t, `[{"tag": "fr", "name": "Français"}]`, string(files["words/languages.json"]))
	assert.ErrorContains(t, Site{"words/fr.json": []byte("{")}.listLanguages(), "words/fr.json")
}

func TestHandler(t *testing.T) {
	h := Site{"index.html": []byte("page"), "engine.wasm": []byte("engine")}.Handler(nil)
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

func TestAServedPageHasAHostOnlyIfItIsGivenOne(t *testing.T) {
	site, err := gather(Site{})
	require.NoError(t, err)
	api := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, "asked for "+r.URL.Path) })
	site = Site{"index.html": site["index.html"]}
	online := site.Handler(api).ServeHTTP
	assert.HTTPBodyContains(t, online, "GET", "/", nil, hostTag+`api/">`)
	assert.HTTPBodyContains(t, online, "POST", "/api/games", nil, "asked for /games")
	assert.HTTPBodyContains(t, site.Handler(nil).ServeHTTP, "GET", "/", nil, hostTag+`">`)
}

func TestBuildNeedsTheGoCommand(t *testing.T) {
	t.Setenv("PATH", "")
	_, err := Build(t.Context(), ".")
	assert.ErrorContains(t, err, "the go command is needed")
}
