package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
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

// hostTag is where index.html says that it has no host, until serve gives it one.
const hostTag = `<meta name="homeward-host" content="`

const downloadTime = 10 * time.Minute

// openHost keeps online games in a folder, or in memory if there is none.
func openHost(ctx context.Context, dir string) (*host.Host, error) {
	config := host.Config{Dir: dir, Bot: ai.Medium}
	if dir == "" {
		config.Store = new(host.Memory)
	}
	return host.New(ctx, config)
}

// serve answers with the game's files, and with the host below /api/, until ctx ends.
func serve(ctx context.Context, listener net.Listener, files site, h *host.Host) error {
	api, err := hosthttp.Handler(h, hosthttp.Options{})
	if err != nil {
		return err
	}
	files["index.html"] = bytes.Replace(files["index.html"], []byte(hostTag), []byte(hostTag+"api/"), 1)
	mux := http.NewServeMux()
	mux.Handle("/", handler(files))
	mux.Handle("/api/", http.StripPrefix("/api", api))
	return hosthttp.Serve(ctx, listener, mux)
}

// addressesOf returns where a listener is reached. One on every interface has an
// address on each network, which is what a link for friends needs.
func addressesOf(listener net.Listener) (addresses []string) {
	if own, ok := listener.Addr().(*net.TCPAddr); ok && own.IP.IsUnspecified() {
		networks, _ := net.InterfaceAddrs() // without them, the listener's own address will do
		for _, network := range networks {
			if n, ok := network.(*net.IPNet); ok && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
				addresses = append(addresses, fmt.Sprintf("%v:%d", n.IP, own.Port))
			}
		}
	}
	if addresses == nil {
		return []string{listener.Addr().String()}
	}
	return addresses
}

// handler serves the files compressed, and has browsers ask before reusing one.
func handler(files site) http.Handler {
	packed, tags := site{}, map[string]string{}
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
