// Room serves games with a 15-second clock. After two missed turns a bot takes
// over, until the player comes back. The games are kept in the folder "games".
package main

import (
	"context"
	"log"
	"net/http"
	"time"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	_ "github.com/homeward-go/homeward/ludo"
)

func main() {
	api, err := room(host.Config{Dir: "games"})
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(http.ListenAndServe("127.0.0.1:8080", api))
}

func room(config host.Config) (http.Handler, error) {
	h, err := host.New(context.Background(), config)
	if err != nil {
		return nil, err
	}
	return hosthttp.Handler(h, hosthttp.Options{
		Setup: func(_ *http.Request, s *host.Setup) error {
			s.TurnTime, s.Misses = 15*time.Second, 2
			return nil
		},
	})
}
