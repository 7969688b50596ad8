package hosthttp

import (
	"context"
	"errors"
	"net/http"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// record answers without holders, actors and tags unless they are asked for,
// since a client that reads only version 1 of the format could not load them.
func record(ctx context.Context, t *host.Table, w http.ResponseWriter, r *http.Request) error {
	g, err := t.Record(ctx)
	if err != nil {
		return err
	}
	switch r.URL.Query().Get("version") {
	case "", "1":
		if g, err = withoutLabels(g); err != nil {
			return err
		}
	case "2":
	default:
		return badRequest(errors.New("version must be 1 or 2"))
	}
	text, err := g.MarshalText()
	if err != nil {
		return err
	}
	return write(w, http.StatusOK, "text/plain; charset=utf-8", text)
}

// withoutLabels replays a public game with only its dice and its players' names.
func withoutLabels(g *variant.Game) (*variant.Game, error) {
	var opts []variant.GameOption
	if pledge := g.View().Pledge; pledge != nil {
		opts = append(opts, variant.WithDice(*pledge))
	}
	for _, seat := range g.Rules().Seats() {
		opts = append(opts, variant.WithName(seat, g.Name(seat)))
	}
	bare, err := variant.NewGame(g.Rules(), opts...)
	if err != nil {
		return nil, err
	}
	for a := range g.Actions() {
		a.By = 0
		if _, err := bare.Apply(a); err != nil {
			return nil, err
		}
	}
	return bare, nil
}
