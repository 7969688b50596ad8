package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"path"
	"strings"
	"time"
)

// The system's table is not asked, since on some machines it has these wrong.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// hostTag is where index.html says that it has no host, until Handler gives it one.
const hostTag = `<meta name="homeward-host" content="`

const downloadTime = 10 * time.Minute

// Handler serves the site. If api is not nil, it is served below /api/, and the
// page offers online play there: see hosthttp.Handler.
func (s Site) Handler(api http.Handler) http.Handler {
	files, mux := maps.Clone(s), http.NewServeMux()
	if api != nil {
		files["index.html"] = bytes.Replace(files["index.html"], []byte(hostTag), []byte(hostTag+"api/"), 1)
		mux.Handle("/api/", http.StripPrefix("/api", api))
	}
	mux.Handle("/", fileServer(files))
	return mux
}

// fileServer serves the files compressed, and has browsers ask before reusing one.
func fileServer(files Site) http.Handler {
	packed, tags := Site{}, map[string]string{}
	for name, data := range files {
		packed[name], tags[name] = compress(data), fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(data))
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{name...}", func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.PathValue("name"), "index.html")
		data, ok := files[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		// The engine takes longer on a slow line than the server allows an answer.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime))
		header := w.Header()
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tags[name])
		header.Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			data = packed[name]
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
	return mux
}
