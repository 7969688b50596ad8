// Server hosts games over HTTP, with bots in the empty seats, clocks, and dice
// that players can verify. It is package hosthttp with flags.
//
//	go run ./examples/server -dir games
//	curl -d '{"rules": "ludo players=2"}' http://127.0.0.1:8080/games
//
// Every change is on disk before it is answered, so a crash loses nothing.
// docs/server.md describes the requests.
package main

import (
	"context"
	"errors"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/server"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {
	server.Main(func(context.Context, string) (server.Database, error) {
		return nil, errors.New("the driver is in a module of its own; give the same flags to: go run -C host/postgres ./server")
	})
}
