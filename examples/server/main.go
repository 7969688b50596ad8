// Server hosts games over HTTP, with bots in the empty seats and dice that
// players can verify. It holds no rule of any game.
//
//	go run ./examples/server -dir games
//	curl -d '{"rules": "ludo players=2"}' http://127.0.0.1:8080/games
//
// Every change is on disk before it is answered, so a crash loses nothing.
// docs/server.md describes the requests.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	_ "github.com/homeward-go/homeward/ludo"
)

// limits bound what clients can make the server hold.
type limits struct {
	games       int
	actions     int // in one game, since some rules allow a game without end
	connections int
	body        int64
	idle        time.Duration // for a connection, or a stream of events
	keep        time.Duration // for a game that nobody plays
}

var defaultLimits = limits{games: 1000, actions: 20_000, connections: 2000, body: 8 << 10, idle: 30 * time.Second, keep: 24 * time.Hour}

func main() {
	lim := defaultLimits
	addr := flag.String("addr", "127.0.0.1:8080", "the `address` to listen on")
	dir := flag.String("dir", "games", "the `folder` that holds the games")
	botText := flag.String("bot", "heuristic", "the `bot` that plays the empty seats")
	flag.IntVar(&lim.games, "games", lim.games, "the most games to hold")
	flag.Parse()
	if flag.NArg() > 0 || lim.games < 1 {
		log.Fatal("the server takes only flags, and -games must be at least 1; see -help")
	}
	bot, err := ai.Parse(*botText)
	if err != nil {
		log.Fatal(err)
	}
	// Listening first keeps a second copy of the server away from the folder.
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		log.Fatal(err)
	}
	l, err := openLobby(*dir, bot, lim)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("listening on http://%v\n", listener.Addr())
	log.Fatal(newServer(l).Serve(listener))
}

func newServer(l *lobby) *http.Server {
	var open atomic.Int64
	return &http.Server{
		Handler:        routes(l),
		ReadTimeout:    l.limits.idle,
		WriteTimeout:   l.limits.idle,
		IdleTimeout:    l.limits.idle,
		MaxHeaderBytes: int(l.limits.body),
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				open.Add(-1)
			} else if state == http.StateNew && open.Add(1) > int64(l.limits.connections) {
				conn.Close()
			}
		},
	}
}
