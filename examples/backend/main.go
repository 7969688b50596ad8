// Backend is an app's back end. POST /sign-in gives a new user a token, and GET
// /coins their winnings. Rooms, quick-match and "my games" are below /api.
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"time"

	"go.etcd.io/bbolt"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	_ "github.com/homeward-go/homeward/ludo"
)

// accounts has a bucket for each user. Its sequence number is their coins, and
// its keys are the tables that have paid them.
type accounts struct{ *bbolt.DB }

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the address to listen on")
	flag.Parse()
	ctx, users := context.Background(), accounts{must(bbolt.Open("accounts.db", 0o600, &bbolt.Options{Timeout: time.Second}))}
	h := must(host.New(ctx, host.Config{Dir: "games", Settle: users.pay}))
	mux := http.NewServeMux()
	mux.Handle("/api/", http.StripPrefix("/api", must(hosthttp.Handler(h, hosthttp.Options{
		Identify: func(r *http.Request) string { id, _ := users.find(r); return id },
		Setup: func(_ *http.Request, s *host.Setup) error {
			*s = host.Setup{ID: cmp.Or(s.ID, rand.Text()[:6]), Owner: s.Owner, // the id is the room code
				Rules: "ludo/quick players=2", TurnTime: 15 * time.Second, Misses: 2, StartWhenFull: true}
			return nil
		},
	}))))
	mux.HandleFunc("POST /sign-in", users.signIn)
	mux.HandleFunc("GET /coins", func(w http.ResponseWriter, r *http.Request) { _, coins := users.find(r); fmt.Fprint(w, coins) })
	listener := must(net.Listen("tcp", *addr))
	fmt.Printf("listening on http://%v\n", listener.Addr())
	log.Fatal(hosthttp.Serve(ctx, listener, mux))
}

func idOf(authorization string) []byte {
	return fmt.Appendf(nil, "%x", sha256.Sum256([]byte(authorization)))
}

func (a accounts) signIn(w http.ResponseWriter, _ *http.Request) {
	token := rand.Text()
	if err := a.Update(func(tx *bbolt.Tx) error { _, err := tx.CreateBucket(idOf("Bearer " + token)); return err }); err != nil {
		http.Error(w, "try again later", http.StatusInternalServerError)
		return
	}
	fmt.Fprint(w, token)
}

// find returns the user behind a request, or "" for a stranger.
func (a accounts) find(r *http.Request) (id string, coins uint64) {
	name := idOf(r.Header.Get("Authorization"))
	_ = a.View(func(tx *bbolt.Tx) error { // it fails only once the file is closed
		if user := tx.Bucket(name); user != nil {
			id, coins = string(name), user.Sequence()
		}
		return nil
	})
	return id, coins
}

// pay gives the winner 10 coins. The host may tell of a game twice, so the same
// transaction notes the table.
func (a accounts) pay(_ context.Context, r host.Result) error {
	return a.Update(func(tx *bbolt.Tx) error {
		for _, p := range r.Players {
			if user := tx.Bucket([]byte(p.Key)); p.Won && user != nil && user.Get([]byte(r.Table)) == nil {
				return cmp.Or(user.Put([]byte(r.Table), []byte("paid")), user.SetSequence(user.Sequence()+10))
			}
		}
		return nil
	})
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
