package hosthttp

import (
	"context"
	"net/http"
)

var errNotAdmin = refusal{status: http.StatusForbidden, Code: "not-admin", Text: "only the app itself may do that"}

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
