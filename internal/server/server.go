// Package server is the program examples/server. The PostgreSQL module builds it
// a second time with its driver, which the library's own module does not require.
package server

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
)

// A Database is a store that has to be closed.
type Database interface {
	host.Store
	io.Closer
}

// Main serves until it is told to stop. connect opens the address given to -db.
func Main(connect func(ctx context.Context, address string) (Database, error)) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends it at once
	if err := run(ctx, connect); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, connect func(context.Context, string) (Database, error)) error {
	var config host.Config
	var options hosthttp.Options
	addr := flag.String("addr", "127.0.0.1:8080", "the `address` to listen on")
	flag.StringVar(&config.Dir, "dir", "games", "the `folder` that holds the games")
	db := flag.String("db", "", "the `URL` of a PostgreSQL database that holds the games, in place of -dir")
	bot := flag.String("bot", "heuristic", "the `bot` that plays the empty seats")
	flag.IntVar(&config.MaxTables, "games", 1000, "the most games to hold")
	origins := flag.String("origins", "", "the `sites` whose pages may call the server, as https://a.example,https://b.example or *")
	flag.IntVar(&options.Rate, "client-rate", 500, "the most requests from one client in a second")
	flag.IntVar(&options.InFlight, "client-open", 500, "the most requests and streams that one client has open")
	flag.IntVar(&options.Tables, "client-games", 300, "the most games that one client opens in an hour")
	header := flag.String("client-header", "", "the `header` in which your proxy names the client, as X-Forwarded-For")
	flag.Parse()
	if flag.NArg() > 0 || min(config.MaxTables, options.Rate, options.InFlight, options.Tables) < 1 {
		return errors.New("the server takes only flags, and -games and each -client limit must be at least 1; see -help")
	}
	options.Origins = strings.Fields(strings.ReplaceAll(*origins, ",", " "))
	if *header != "" {
		options.Client = func(r *http.Request) string { return lastOf(r.Header.Values(*header)) }
	}
	var err error
	if config.Bot, err = ai.Parse(*bot); err != nil {
		return err
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	if *db != "" {
		database, err := connect(ctx, *db)
		if err != nil {
			return fmt.Errorf("-db: %w", err)
		}
		defer database.Close()
		config.Store = database
	}
	h, err := host.New(ctx, config)
	if err != nil {
		return err
	}
	defer h.Close()
	handler, err := hosthttp.Handler(h, options)
	if err != nil {
		return fmt.Errorf("-origins: %w", err)
	}
	fmt.Printf("listening on http://%v\n", listener.Addr())
	return hosthttp.Serve(ctx, listener, handler)
}

// lastOf returns the last item of a header: the one that the proxy added, and
// not the client.
func lastOf(values []string) string {
	list := strings.Join(values, ",")
	return strings.TrimSpace(list[strings.LastIndex(list, ",")+1:])
}
