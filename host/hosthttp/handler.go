// Package hosthttp serves a host's tables over HTTP, with all that a client
// needs to show any game without holding a rule.
//
// [Handler] is the whole API, to mount where you like and under your own
// authentication. It describes itself at /openapi.yaml. [Serve] runs a handler
// with bounds on connections, and shuts down cleanly.
package hosthttp

import (
	"context"
	_ "embed" // for the OpenAPI file
	"errors"
	"log"
	"net/http"

	"github.com/homeward-go/homeward/host"
)

// Options sets up a [Handler]. Every field has a default.
type Options struct {
	// Identify returns your own id for the user behind a request, or "" for a
	// stranger, who may only watch. Seats then belong to users. By default anyone
	// may open a table and sit down, and a seat belongs to a bearer token.
	Identify func(*http.Request) string
	// Setup may change what a client asks for in a new table, as by setting a
	// clock or tags. An error refuses the table, and the client sees its text.
	Setup func(*http.Request, *host.Setup) error

	// Origins lists the sites whose pages may call the handler, as in
	// "https://example.com", or "*" for any. If it or Identify is set, a request
	// for a change from any other site's page is refused.
	Origins []string

	// Client names who a request counts against. By default that is the user
	// from Identify, or else the address, which behind a proxy is the proxy's.
	Client func(*http.Request) string
	// Rate is how many requests a client may make in a second, by default 500.
	// Past ten seconds' worth at once, they are slowed down.
	Rate int
	// InFlight is how many requests and streams a client may have open, by
	// default 500, and Tables how many it may open in an hour, by default 300.
	InFlight, Tables int

	// OnError hears of the faults that a client is told only are "internal". By
	// default it logs them.
	OnError func(error)
}

const maxBody = 8 << 10

//go:embed openapi.yaml
var openAPI []byte

type handler struct {
	Options
	host    *host.Host
	origins map[string]bool
	clients *clients
	mux     *http.ServeMux
}

// A route answers a request, or returns the error to answer with.
type route func(http.ResponseWriter, *http.Request) error

// Handler returns the API of a host. Below a path, wrap it in [http.StripPrefix].
// It fails if an origin is not one, or a limit is below zero.
func Handler(h *host.Host, o Options) (http.Handler, error) {
	origins, err := parseOrigins(o.Origins)
	switch {
	case err != nil:
		return nil, err
	case h == nil:
		return nil, errors.New("hosthttp: the host is nil")
	case o.Rate < 0 || o.InFlight < 0 || o.Tables < 0:
		return nil, errors.New("hosthttp: Rate, InFlight and Tables cannot be below 0")
	case o.OnError == nil:
		o.OnError = func(err error) { log.Print(err) }
	}
	s := &handler{Options: o, host: h, origins: origins, clients: newClients(o), mux: http.NewServeMux()}
	for pattern, serve := range s.routes() {
		s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.refuse(w, serve(w, r)) })
	}
	return http.MaxBytesHandler(s, maxBody), nil
}

func (s *handler) routes() map[string]route {
	return map[string]route{
		"POST /games":                   s.open,
		"GET /games/{id}":               s.atTable(status),
		"GET /games/{id}/record":        s.atTable(record),
		"GET /games/{id}/events":        s.events,
		"POST /games/{id}/seats/{seat}": s.atTable(s.sit),
		"POST /games/{id}/start":        s.atTable(s.start),
		"POST /games/{id}/seed":         s.atTable(reveal),
		"POST /games/{id}/actions":      s.atTable(s.act),
		"POST /games/{id}/leave":        s.atTable(s.asPlayer((*host.Table).Leave)),
		"POST /games/{id}/return":       s.atTable(s.asPlayer((*host.Table).Return)),
		"POST /games/{id}/rematch":      s.atTable(s.rematch),
		"GET /variants":                 variants,
		"GET /rules":                    withRules(describeRules),
		"GET /board":                    withRules(plan),
		"GET /board.svg":                withRules(picture),
		"GET /openapi.yaml": func(w http.ResponseWriter, _ *http.Request) error {
			return write(w, http.StatusOK, "application/yaml", openAPI)
		},
	}
}

type visitKey struct{}

// A visit is who is behind one request.
type visit struct {
	user   string // from Identify
	client *client
}

func visitOf(r *http.Request) visit {
	v, _ := r.Context().Value(visitKey{}).(visit)
	return v
}

func (s *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	if answered := s.crossOrigin(w, r); answered {
		return
	}
	var v visit
	if s.Identify != nil {
		v.user = s.Identify(r)
	}
	var err error
	if v.client, err = s.clients.admit(r.Context(), s.clientName(r, v.user)); err != nil {
		s.refuse(w, err)
		return
	}
	defer s.clients.release(v.client)
	s.mux.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), visitKey{}, v)))
}
