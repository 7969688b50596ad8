package hosthttp_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
)

const (
	allowOrigin      = "Access-Control-Allow-Origin"
	allowCredentials = "Access-Control-Allow-Credentials"
)

func TestOnlyListedSitesMayCall(t *testing.T) {
	listed := newHandler(t, host.Config{}, hosthttp.Options{Origins: []string{" HTTPS://App.example:443/", "http://localhost:5173"}})
	for _, origin := range []string{"https://app.example", "http://localhost:5173"} {
		w := ask(listed, "OPTIONS", "/games", "", "Origin", origin, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization")
		assert.Equal(t, []any{204, origin, "true", "authorization"},
			[]any{w.Code, w.Header().Get(allowOrigin), w.Header().Get(allowCredentials), w.Header().Get("Access-Control-Allow-Headers")})
		assert.Equal(t, 201, ask(listed, "POST", "https://example.com/games", rules("ludo"), "Origin", origin, "Sec-Fetch-Site", "cross-site").Code)
		assert.Equal(t, origin, ask(listed, "GET", "/games/none", "", "Origin", origin).Header().Get(allowOrigin), "a page can read a refusal too")
	}
	for _, handler := range []http.Handler{listed, newHandler(t, host.Config{}, hosthttp.Options{})} {
		for _, origin := range []string{"https://app.example.org", "http://app.example", "null"} {
			assert.Equal(t, 403, ask(handler, "POST", "/games", rules("ludo"), "Origin", origin).Code)
			assert.Empty(t, ask(handler, "GET", "/variants", "", "Origin", origin).Header().Get(allowOrigin))
		}
	}
	for _, bad := range []string{"", "example.com", "https://example.com/game", "https://*.example.com"} {
		_, err := hosthttp.Handler(new(host.Host), hosthttp.Options{Origins: []string{bad}})
		assert.ErrorContains(t, err, "is not an origin")
	}
}

func TestAnySiteMayCallButNotOnWhatTheBrowserAdds(t *testing.T) {
	post := func(o hosthttp.Options, header, value string) []any {
		o.Origins = []string{"*"}
		w := ask(newHandler(t, host.Config{}, o), "POST", "/games", rules("ludo"), "Origin", "https://any.example", "Sec-Fetch-Site", "cross-site", header, value)
		return []any{w.Code, w.Header().Get(allowOrigin), w.Header().Get(allowCredentials)}
	}
	signedIn := hosthttp.Options{Identify: func(*http.Request) string { return "u1" }}
	assert.Equal(t, []any{201, "*", ""}, post(hosthttp.Options{}, "Cookie", "a=b"))
	assert.Equal(t, []any{201, "*", ""}, post(signedIn, "Authorization", "Bearer u1"))
	assert.Equal(t, []any{403, "*", ""}, post(signedIn, "Authorization", "Basic dTE6cHc="))
	assert.Equal(t, []any{403, "*", ""}, post(signedIn, "Authorization", "Negotiate dTE="))
	assert.Equal(t, []any{403, "*", ""}, post(signedIn, "Cookie", "user=u1"))
}

func TestAPlainPageMayNotChangeItsSecureHost(t *testing.T) {
	handler := newHandler(t, host.Config{}, hosthttp.Options{Origins: []string{"*"}, Identify: func(*http.Request) string { return "u1" }})
	post := func(target string, headers ...string) int {
		return ask(handler, "POST", target+"/games", rules("ludo"), headers...).Code
	}
	const plain, secure = "http://example.com", "https://example.com"
	assert.Equal(t, 403, post(plain, "Origin", plain, "Sec-Fetch-Site", "cross-site"), "behind a proxy")
	assert.Equal(t, 403, post(secure, "Origin", plain), "from an old browser")
	assert.Equal(t, 403, post(plain, "Origin", plain, "X-Forwarded-Proto", "https"), "both")
	assert.Equal(t, 201, post(secure, "Origin", secure))
	assert.Equal(t, 201, post(plain, "Origin", plain))
}
