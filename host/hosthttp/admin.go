package hosthttp

import (
	"context"
	"crypto/subtle"
	"net/http"

	"github.com/homeward-go/homeward/host"
)

var errNotAdmin = refusal{status: http.StatusForbidden, Code: "not-admin", Text: "only the app itself may do that"}

// HasToken returns an Options.IsAdmin that asks for one bearer token. It refuses
// a token that is too short to be a secret.
func HasToken(token string) (func(*http.Request) bool, error) {
	if err := checkToken(token); err != nil {
		return nil, err
	}
	return func(r *http.Request) bool {
		return subtle.ConstantTimeCompare([]byte(bearerToken(r)), []byte(token)) == 1
	}, nil
}

// forAdmin keeps a route to the app's own back end.
func (s *handler) forAdmin(serve route) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		if s.IsAdmin == nil || !s.IsAdmin(r) {
			return errNotAdmin
		}
		return serve(w, r)
	}
}

func (s *handler) stats(ctx context.Context, v *visit) error {
	stats, err := s.host.Stats(ctx)
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, stats)
}

func (s *handler) results(ctx context.Context, v *visit) error {
	results, next, err := s.host.Unsettled(ctx, v.r.URL.Query().Get("after"))
	if err != nil {
		return err
	}
	return reply(v.w, http.StatusOK, struct {
		Results []host.Result `json:"results"`
		Next    string        `json:"next,omitempty"`
	}{results, next})
}

func markSettled(ctx context.Context, c call) error { return done(c.w, c.table.MarkSettled(ctx)) }

func (s *handler) deleteTable(ctx context.Context, v *visit) error {
	return done(v.w, s.host.Delete(ctx, v.r.PathValue("id")))
}

// erase takes its key in the body, since an address ends up in logs.
func (s *handler) erase(ctx context.Context, v *visit) error {
	var body struct{ Key string }
	if err := decode(v.r, &body); err != nil {
		return err
	}
	return done(v.w, s.host.Erase(ctx, body.Key))
}

func callOff(ctx context.Context, c call) error {
	_, err := c.table.Cancel(ctx)
	return done(c.w, err)
}

func announce(ctx context.Context, c call) error {
	var body message
	if err := decode(c.r, &body); err != nil {
		return err
	}
	return done(c.w, c.table.Announce(ctx, body.Text))
}
