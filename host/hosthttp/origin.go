package hosthttp

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/rs/cors"

	"github.com/homeward-go/homeward/internal/words"
)

const anyOrigin = "*"

var errOrigin = refusal{status: http.StatusForbidden, Code: "origin", Text: "pages of that site may not call this server"}

// parseOrigins spells each origin as a browser sends it.
func parseOrigins(texts []string) (map[string]bool, error) {
	origins := map[string]bool{}
	for _, text := range texts {
		origin := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), "/")
		if origin != anyOrigin {
			u, err := url.Parse(origin)
			if err != nil || u.Host == "" || origin != u.Scheme+"://"+u.Host || strings.Contains(origin, "*") {
				return nil, fmt.Errorf("%s is not an origin; write a scheme and a host, as in https://example.com, or * for any", words.Quote(text))
			}
			origin = strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
		}
		origins[origin] = true
	}
	return origins, nil
}

// guardOrigins lets the listed sites call next with their users' cookies, and
// with "*" any other site call it without.
func (s *handler) guardOrigins(origins map[string]bool, next http.Handler) http.Handler {
	var protection http.CrossOriginProtection
	guarded := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A browser adds cookies and Basic credentials by itself, but never a bearer token.
		welcome := origins[anyOrigin] && (s.Identify == nil || bearerToken(r) != "")
		if !welcome && (protection.Check(r) != nil || changesFromPlainHTTP(r)) {
			s.refuse(w, r, errOrigin)
			return
		}
		next.ServeHTTP(w, r)
	})
	options := cors.Options{
		AllowedMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodDelete},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"Location", "Retry-After", "WWW-Authenticate"},
		MaxAge:         7200,
	}
	if !origins[anyOrigin] {
		options.AllowOriginFunc = func(string) bool { return false }
	}
	others := cors.New(options).Handler(guarded)
	options.AllowOriginFunc, options.AllowCredentials = func(string) bool { return true }, true
	listed := cors.New(options).Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if origin := r.Header.Get("Origin"); origin != anyOrigin && origins[origin] {
			listed.ServeHTTP(w, r)
		} else {
			others.ServeHTTP(w, r)
		}
	})
}

// changesFromPlainHTTP reports whether an http:// page asks an https:// server for
// a change. CrossOriginProtection sees that only if the browser sends Sec-Fetch-Site.
func changesFromPlainHTTP(r *http.Request) bool {
	secure := r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https"
	return secure && r.Method != http.MethodGet && r.Method != http.MethodHead && strings.HasPrefix(r.Header.Get("Origin"), "http://")
}
