// Server is examples/server with the PostgreSQL driver, so that -db works. Run
// as many on one database as you like.
//
//	go run -C host/postgres ./server -db postgres://localhost/homeward
package main

import (
	"context"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/host/postgres"
	"github.com/homeward-go/homeward/internal/server"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {
	server.Main(func(ctx context.Context, address string) (server.Database, error) {
		return postgres.Open(ctx, address)
	})
}
