// Package hosthttp serves a host's tables over HTTP, with all that a client
// needs to show any game without holding a rule.
//
// [Handler] is the whole API, to mount where you like and under your own
// authentication. It describes itself at /openapi.yaml. [Serve] runs a handler
// with bounds on connections, and shuts down cleanly.
package hosthttp

import (
	"cmp"
	_ "embed" // for the OpenAPI file
	"errors"
	"log/slog"
	"net/http"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
)

// Options sets up a [Handler]. Every field has a default.
type Options struct {
	// Identify returns your own id for the user behind a request, or "" for a
	// stranger, who may only watch. Seats then belong to users. By default anyone
	// may open a table and sit down, and a seat belongs to a bearer token.
	Identify func(*http.Request) string
	// Challenge is the WWW-Authenticate header of a 401. By default it is "Bearer".
	Challenge string
	// IsAdmin reports whether a request is from your own back end, which may use
	// the routes below /admin/. By default none is.
	IsAdmin func(*http.Request) bool
	// Setup may change what a client asks for in a new table, a quick match or a
	// rematch, as by setting a clock or tags. An error refuses it, and the
	// client sees its text.
	Setup func(*http.Request, *host.Setup) error

	// Origins lists the sites whose pages may call the handler, as in
	// "https://example.com", or "*" for any. Only a listed site may rely on a
	// user's cookies. A change that any other site's page asks for is refused.
	Origins []string

	// ClientHeader is the header in which your proxy gives the client's address,
	// such as "X-Forwarded-For". Without it, all behind a proxy are one client.
	ClientHeader string
	// Client names who a request counts against. By default that is the user
	// from Identify, or else an IPv4 address or an IPv6 /64.
	Client func(*http.Request) string
	// Rate is how many requests a client may make in a second, by default 500.
	// Past ten seconds' worth at once, they are slowed down. One with a rule
	// text counts as ten more, and so does each 40 KiB of an answer.
	Rate int
	// InFlight is how many requests and streams a client may have open, by
	// default 500. Tables is how many it may open in an hour, and how many of
	// those may be unfinished, by default 300.
	InFlight, Tables int

	// Logger gets the faults that a client is told only are "internal". By
	// default it is the host's.
	Logger *slog.Logger
}

const maxBody = 8 << 10

//go:embed openapi.yaml
var openAPI []byte

type handler struct {
	Options
	host    *host.Host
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
	}
	o.Logger, o.Challenge = cmp.Or(o.Logger, h.Logger()), cmp.Or(o.Challenge, "Bearer")
	s := &handler{Options: o, host: h, clients: newClients(o), mux: http.NewServeMux()}
	for pattern, serve := range s.routes() {
		s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.refuse(w, r, serve(w, r)) })
	}
	return http.MaxBytesHandler(s.guardOrigins(origins, s), maxBody), nil
}

func (s *handler) routes() map[string]route {
	const none = board.NoSeat
	return map[string]route{
		"GET /games":        visited(s.publicTables),
		"GET /my/games":     visited(s.ownTables),
		"POST /games":       visited(s.open),
		"POST /quick-match": visited(s.quickMatch),

		"POST /games/{id}/seats":        s.atTable(sit),
		"POST /games/{id}/seats/{seat}": s.atTable(sit),
		"POST /games/{id}/change-seat":  s.atTable(withBody(seatChange{From: none, To: none}, changeSeat)),
		"POST /games/{id}/rename":       s.atTable(withBody(renaming{Seat: none}, rename)),
		"POST /games/{id}/unseat":       s.atTable(withBody(unseating{Seat: none}, unseat)),
		"POST /games/{id}/start":        s.atTable(withBody(host.StartOptions{}, start)),
		"POST /games/{id}/cancel":       s.atTable(withKey((*host.Table).CancelAs)),
		"POST /games/{id}/seed":         s.atTable(withBody(struct{ Seed string }{}, reveal)),

		"GET /games/{id}":           s.atTable(getStatus),
		"GET /games/{id}/record":    s.atTable(getRecord),
		"GET /games/{id}/events":    s.atTable(events),
		"POST /games/{id}/actions":  s.atTable(act),
		"POST /games/{id}/messages": s.atTable(say),
		"POST /games/{id}/leave":    s.atTable(withKey((*host.Table).Leave)),
		"POST /games/{id}/return":   s.atTable(withKey((*host.Table).Return)),
		"POST /games/{id}/rematch":  s.atTable(s.rematch),

		"GET /admin/stats":                s.forAdmin(visited(s.stats)),
		"GET /admin/results":              s.forAdmin(visited(s.results)),
		"POST /admin/games/{id}/settled":  s.forAdmin(s.atTable(markSettled)),
		"POST /admin/erase":               s.forAdmin(visited(s.erase)),
		"DELETE /admin/games/{id}":        s.forAdmin(visited(s.deleteTable)),
		"POST /admin/games/{id}/cancel":   s.forAdmin(s.atTable(callOff)),
		"POST /admin/games/{id}/messages": s.forAdmin(s.atTable(announce)),

		"GET /variants":  variants,
		"GET /rules":     withRules(describeRules),
		"GET /board":     withRules(plan),
		"GET /board.svg": withRules(picture),
		"GET /openapi.yaml": func(w http.ResponseWriter, _ *http.Request) error {
			return write(w, http.StatusOK, "application/yaml", openAPI)
		},
	}
}

func (s *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.refuse(w, r, s.admit(w, r))
}
