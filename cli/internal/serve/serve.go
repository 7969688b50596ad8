// Package serve has the two commands that host games: serve, and web, which adds
// the browser game.
package serve

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"

	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/host/postgres"
	"github.com/homeward-go/homeward/internal/bots"
)

const apiUsage = `$0 [flags]

Hosts games over HTTP, with bots, clocks and dice that players can verify.
Every change is stored before it is answered. To open a game:

  curl -d '{"rules": "ludo players=2"}' http://127.0.0.1:8080/games`

// API is the command serve.
func API(ctx context.Context, c command.Call) error {
	s := server{addr: "127.0.0.1:8080", bot: "heuristic"}
	if err := s.parse(c, s.flags(), apiUsage); err != nil {
		return err
	}
	return s.run(ctx, func(listener net.Listener, api http.Handler) http.Handler {
		fmt.Fprintf(c.Out, "listening on http://%v\n", listener.Addr())
		return api
	})
}

// A server has the flags that both commands take.
type server struct {
	addr, db, bot, origins, adminTokenFile string

	config  host.Config
	options hosthttp.Options
}

func (s *server) flags() *flag.FlagSet {
	flags := new(flag.FlagSet)
	flags.StringVar(&s.addr, "addr", s.addr, "the `address` to listen on; port 0 picks a free one")
	flags.StringVar(&s.config.Dir, "dir", "games", "the `folder` that holds the games")
	flags.StringVar(&s.db, "db", "", "the `URL` of a PostgreSQL database that holds the games, in place of -dir")
	flags.StringVar(&s.bot, "bot", s.bot, "the `bot` that plays the empty seats")
	flags.IntVar(&s.config.MaxTables, "games", 1000, "the most unfinished games")
	flags.StringVar(&s.origins, "origins", "", "the `sites` whose pages may call the server, as https://a.example,https://b.example or *")
	flags.IntVar(&s.options.Rate, "client-rate", 500, "the most requests from one client in a second")
	flags.IntVar(&s.options.InFlight, "client-open", 500, "the most requests and streams that one client has open")
	flags.IntVar(&s.options.Tables, "client-games", 300, "the most games that one client opens in an hour, or has unfinished")
	flags.StringVar(&s.options.ClientHeader, "client-header", "", "the `header` in which your proxy names the client, as X-Forwarded-For")
	flags.StringVar(&s.adminTokenFile, "admin-token-file", "", "the `file` with the bearer token that opens the routes below /admin/")
	return flags
}

func (s *server) parse(c command.Call, flags *flag.FlagSet, usage string) error {
	args, err := c.Parse(flags, usage)
	switch {
	case err != nil:
		return err
	case len(args.Rest) > 0:
		return command.Misuse("unexpected %q: this command takes only flags (see -help)", args.Rest[0])
	case min(s.config.MaxTables, s.options.Rate, s.options.InFlight, s.options.Tables) < 1:
		return command.Misuse("-games and each -client limit must be at least 1")
	}
	s.options.Origins = strings.Fields(strings.ReplaceAll(s.origins, ",", " "))
	if s.config.Bot, err = bots.Parse(s.bot); err != nil {
		return command.Misuse("-bot: %w", err)
	}
	if s.adminTokenFile == "" {
		return nil
	}
	token, err := os.ReadFile(s.adminTokenFile)
	if err == nil {
		s.options.IsAdmin, err = hosthttp.HasToken(strings.Trim(string(token), "\ufeff \t\r\n"))
	}
	if err != nil {
		return command.Misuse("-admin-token-file: %w", err)
	}
	return nil
}

// run hosts games until ctx ends. It serves what mount makes of the HTTP API.
func (s *server) run(ctx context.Context, mount func(net.Listener, http.Handler) http.Handler) error {
	listener, err := net.Listen("tcp", s.addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	defer listener.Close()
	if s.db != "" {
		database, err := postgres.Open(ctx, s.db)
		if err != nil {
			return fmt.Errorf("-db: %w", err)
		}
		defer database.Close()
		s.config.Store = database
	}
	h, err := host.New(ctx, s.config)
	if err != nil {
		return err
	}
	defer h.Close()
	api, err := hosthttp.Handler(h, s.options)
	if err != nil {
		return command.BadUsage.Because(err)
	}
	return hosthttp.Serve(ctx, listener, mount(listener, api))
}
