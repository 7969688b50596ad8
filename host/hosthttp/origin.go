package hosthttp

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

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

// crossOrigin sets the headers of CORS, and reports whether it has answered.
func (s *handler) crossOrigin(w http.ResponseWriter, r *http.Request) bool {
	header, origin := w.Header(), r.Header.Get("Origin")
	header.Add("Vary", "Origin")
	switch {
	case origin == "":
		return false
	case s.origins[origin]:
		header.Set("Access-Control-Allow-Origin", origin)
		header.Set("Access-Control-Allow-Credentials", "true")
	case s.origins[anyOrigin] && (s.Identify == nil || isRead(r) || r.Header.Get("Authorization") != "" || r.Method == http.MethodOptions):
		// Any page may call, but none on the strength of a user's cookies.
		header.Set("Access-Control-Allow-Origin", anyOrigin)
	case isRead(r) || sameOrigin(r, origin) || len(s.origins) == 0 && s.Identify == nil:
		return false // the browser shows another site no answer
	default:
		s.refuse(w, errOrigin)
		return true
	}
	header.Set("Access-Control-Expose-Headers", "Location, Retry-After")
	if r.Method != http.MethodOptions {
		return false
	}
	header.Set("Access-Control-Allow-Methods", "GET, POST")
	header.Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
	header.Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
	return true
}

func isRead(r *http.Request) bool { return r.Method == http.MethodGet || r.Method == http.MethodHead }

func sameOrigin(r *http.Request, origin string) bool {
	_, host, _ := strings.Cut(origin, "://")
	return r.Header.Get("Sec-Fetch-Site") == "same-origin" || strings.EqualFold(host, r.Host)
}
