package serve

import (
	"context"
	"fmt"
	"net"
	"net/http"

	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/web"
)

const webUsage = `$0 [flags]

Serves the browser game, with online play. It needs the go command.

  $0 -addr :8642   also serves friends on your network
  $0 -out site     writes a folder for any static host`

// Web is the command web.
func Web(ctx context.Context, c command.Call) error {
	// The port is fixed because a browser keeps the saved game by address.
	s := server{addr: "127.0.0.1:8642", bot: "medium"}
	flags := s.flags()
	out := flags.String("out", "", "write the game to this `folder` and exit")
	if err := s.parse(c, flags, webUsage); err != nil {
		return err
	}
	// The host starts later, so that no clock runs while nobody can play.
	site, err := build(ctx, c)
	if err != nil {
		return err
	}
	if *out != "" {
		if err := site.Write(*out); err != nil {
			return err
		}
		fmt.Fprintf(c.Out, "Wrote %d files to %s (%.2f MB compressed)\n", len(site), *out, float64(site.DownloadSize())/1e6)
		return nil
	}
	return s.run(ctx, func(listener net.Listener, api http.Handler) http.Handler {
		handler := site.Handler(api)
		for _, address := range addressesOf(listener) {
			fmt.Fprintf(c.Out, "Play at http://%s/\n", address)
		}
		return handler
	})
}

// build makes a site whose engine is this very program, and so has its games.
func build(ctx context.Context, c command.Call) (web.Site, error) {
	dir, err := ownSource(ctx)
	if err != nil {
		return nil, err
	}
	fmt.Fprintln(c.Err, "Compiling the engine to WebAssembly...")
	return web.Build(ctx, dir)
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
