package hosthttp

import (
	"context"
	"fmt"
	"net/http"
	"strings"
)

const shortestToken = 16

// A visit is one request, and who is behind it.
type visit struct {
	w      http.ResponseWriter
	given  http.ResponseWriter // what the handler was called with, inside w
	r      *http.Request
	key    string // who they are to the host, or "" if they did not say
	guest  bool   // the key is a bearer token, and not from Identify
	client *client
}

type visitKey struct{}

// admit passes a request to its route, if its client is within the limits.
func (s *handler) admit(w http.ResponseWriter, r *http.Request) (err error) {
	v := visit{given: w, key: bearerToken(r), guest: s.Identify == nil}
	if !v.guest {
		v.key = s.Identify(r)
	}
	if v.client, err = s.clients.enter(s.clientName(r, v)); err != nil {
		return err
	}
	defer s.clients.leave(v.client)
	if err := v.client.pace(); err != nil {
		return err
	}
	s.mux.ServeHTTP(&meter{ResponseWriter: w, client: v.client}, r.WithContext(context.WithValue(r.Context(), visitKey{}, v)))
	return nil
}

// visited makes a route that knows who is asking. Its context outlives the
// request's, so that a shutdown lets it finish; the host bounds its time.
func visited(serve func(context.Context, *visit) error) route {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, _ := r.Context().Value(visitKey{}).(visit)
		v.w, v.r = w, r
		return serve(context.WithoutCancel(r.Context()), &v)
	}
}

func bearerToken(r *http.Request) string {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(token)
	}
	return ""
}

// checkNewcomer says whether the visitor may open a table or sit down.
func (v *visit) checkNewcomer() error {
	switch {
	case !v.guest && v.key == "":
		return errStranger
	case v.guest && v.key != "":
		return badRequest(checkToken(v.key))
	}
	return nil
}

func checkToken(token string) error {
	if len(token) < shortestToken || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("a token has at least %d characters of ASCII, and no spaces", shortestToken)
	}
	return nil
}

// unknown returns the refusal of a visitor who has not said who they are.
func (v *visit) unknown() error {
	if v.guest {
		return errNoToken
	}
	return errStranger
}
