// Web is a game for the browser: the library compiled to WebAssembly, under a
// page that holds no rule of its own. It needs only the go command.
//
//	go run ./web               serve it on this machine, with online play
//	go run ./web -addr :8642   and to friends on your network
//	go run ./web -out DIR      write it as a folder for any static host
//
// The page is in static, and all that it asks of the library goes through the
// JavaScript package in js. See docs/web.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"syscall"

	// The games of the online host. js/cmd/engine has the page's.
	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

// The port is fixed because a browser keeps the saved game by address.
const defaultAddr = "127.0.0.1:8642"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	flags.SetOutput(stderr)
	addr := flags.String("addr", defaultAddr, "serve on this `address`; port 0 picks a free one")
	out := flags.String("out", "", "write the game to this `folder` and exit")
	dir := flags.String("dir", "", "keep online games in this `folder`, so that they survive a restart (default: in memory)")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q: to write a folder, use -out", flags.Arg(0))
	}
	if *out != "" {
		return export(ctx, *out, stdout)
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	defer listener.Close()
	h, err := openHost(ctx, *dir)
	if err != nil {
		return err
	}
	defer h.Close()
	fmt.Fprintln(stderr, "Compiling the engine to WebAssembly...")
	files, err := build(ctx)
	if err != nil {
		return err
	}
	for _, address := range addressesOf(listener) {
		fmt.Fprintf(stdout, "Play at http://%s/\n", address)
	}
	return serve(ctx, listener, files, h)
}

func export(ctx context.Context, dir string, stdout io.Writer) error {
	files, err := build(ctx)
	if err != nil {
		return err
	}
	if err := files.write(dir); err != nil {
		return err
	}
	fmt.Fprintf(stdout, "Wrote %d files to %s (%.2f MB compressed)\n", len(files), dir, float64(files.download())/1e6)
	return nil
}
