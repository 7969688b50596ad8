package hosthttp_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/internal/server/servertest"
)

func TestEachClientOpensSoManyTables(t *testing.T) {
	handler := newHandler(t, host.Config{}, hosthttp.Options{Client: byHeader("Client"), Tables: 2})
	var codes []int
	for _, text := range []string{"lodo", "ludo", "ludo", "ludo"} {
		codes = append(codes, ask(handler, "POST", "/games", rules(text), "Client", "a").Code)
	}
	assert.Equal(t, []int{400, 201, 201, 429}, codes)
	assert.NotEmpty(t, ask(handler, "POST", "/games", rules("ludo"), "Client", "a").Header().Get("Retry-After"))
	assert.Equal(t, 201, ask(handler, "POST", "/games", rules("ludo"), "Client", "b").Code)
}

func TestAQuickClientIsSlowedAndThenRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := newHandler(t, host.Config{}, hosthttp.Options{Client: byHeader("Client"), Rate: 2})
		const flood = 100
		answers, counts := make(chan int), map[int]int{}
		for range flood {
			go func() { answers <- ask(handler, "GET", "/games", "", "Client", "a").Code }()
		}
		for range flood {
			counts[<-answers]++
		}
		assert.InDelta(t, 21.5, counts[200], 0.5, "ten seconds' worth at once, and what fits into one more")
		assert.Equal(t, flood, counts[200]+counts[429])
		assert.Equal(t, 200, ask(handler, "GET", "/openapi.yaml", "", "Client", "b").Code)
	})
}

func TestARequestThatComesLateIsNotCalledTooQuick(t *testing.T) {
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	answer := httptest.NewRecorder()
	newHandler(t, host.Config{}, hosthttp.Options{}).ServeHTTP(answer, httptest.NewRequestWithContext(late, "GET", "/openapi.yaml", nil))
	assert.Equal(t, http.StatusOK, answer.Code)
}

func TestOneClientCannotFillTheHostWithUnfinishedGames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const token = "Bearer a-token-of-my-own"
		handler := newHandler(t, host.Config{LobbyTime: 24 * time.Hour}, hosthttp.Options{Client: byHeader("Client"), Tables: 5})
		open := func(client string) *httptest.ResponseRecorder {
			return ask(handler, "POST", "/games", rules("ludo"), "Client", client, "Authorization", token)
		}
		var last string
		for range 5 {
			last = location(t, "/games", open("a"))
		}
		time.Sleep(2 * time.Hour)
		assert.Contains(t, open("a").Body.String(), "unfinished")
		assert.Equal(t, 201, open("b").Code)
		require.Equal(t, 200, ask(handler, "POST", last+"/cancel", "", "Authorization", token).Code)
		assert.Equal(t, []int{201, 429}, []int{open("a").Code, open("a").Code})
	})
}

func TestCostlyRequestsComeMoreSlowly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		handler := newHandler(t, host.Config{}, hosthttp.Options{Client: byHeader("Client"), Rate: 20})
		atOnce := func(path string) (served int) {
			for begun := time.Now(); ask(handler, "GET", path, "", "Client", path).Code != 429 && time.Since(begun) == 0; {
				served++
			}
			return served
		}
		assert.Equal(t, 200, atOnce("/games"))
		assert.Equal(t, 19, atOnce("/rules?rules=chess"))
		length := ask(handler, "GET", "/openapi.yaml", "").Body.Len()
		assert.InDelta(t, 200/(1+length/4096), atOnce("/openapi.yaml"), 1)
	})
}

func TestAProxyNamesItsClients(t *testing.T) {
	open := func(handler http.Handler, hops string) int {
		return ask(handler, "POST", "/games", rules("ludo"), "X-Forwarded-For", hops).Code
	}
	handler := newHandler(t, host.Config{}, hosthttp.Options{ClientHeader: "x-forwarded-for", Tables: 1})
	for _, oneClient := range [][]string{
		{"2001:db8:0:1::1", "2001:db8:0:1::2", "[2001:db8:0:1::3]:4711", "[2001:db8:0:1::4]"},
		{"2001:db8:0:2::1"},
		{"198.51.100.7", "203.0.113.9, 198.51.100.7", "::ffff:198.51.100.7", "198.51.100.7:4711"},
		{"198.51.100.8"},
	} {
		assert.Equal(t, 201, open(handler, oneClient[0]))
		for _, hops := range oneClient {
			assert.Equal(t, 429, open(handler, hops), hops)
		}
	}
	handler = newHandler(t, host.Config{}, hosthttp.Options{Tables: 1})
	assert.Equal(t, []int{201, 429}, []int{open(handler, "198.51.100.7"), open(handler, "198.51.100.8")}, "with no proxy, the header is the client's own word")
}

func TestAStreamCountsAgainstItsClient(t *testing.T) {
	c, err := servertest.SitDown(serve(t, host.Config{}, hosthttp.Options{InFlight: 1}), rules("ludo"))
	require.NoError(t, err)
	stream := follow(t, c.URL("/events"))
	assertRefused(t, c.Refresh(), 429, "too-many")
	require.NoError(t, stream.body.Close())
	assert.Eventually(t, func() bool { return c.Refresh() == nil }, time.Minute, 10*time.Millisecond)
}
