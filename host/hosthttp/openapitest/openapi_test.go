package openapitest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/host/hosttest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

const token = "a-token-of-my-own"

var ctx = context.Background()

// An api checks every request and answer against the file that it serves.
type api struct {
	*testing.T
	handler http.Handler
	clock   hosttest.Clock
	doc     *openapi3.T
	router  routers.Router
	served  map[string]bool // operations that have succeeded
}

func newAPI(t *testing.T) *api {
	a := &api{T: t, served: map[string]bool{}}
	h, err := host.New(ctx, host.Config{Store: new(host.Memory), Clock: &a.clock, Bot: ai.Random{}, MaxActions: 600})
	require.NoError(t, err)
	t.Cleanup(func() { h.Close() })
	a.handler, err = hosthttp.Handler(h, hosthttp.Options{IsAdmin: func(*http.Request) bool { return true }})
	require.NoError(t, err)

	w := httptest.NewRecorder()
	a.handler.ServeHTTP(w, httptest.NewRequest("GET", "/openapi.yaml", nil))
	a.doc, err = openapi3.NewLoader().LoadFromData(w.Body.Bytes())
	require.NoError(t, err)
	require.NoError(t, a.doc.Validate(ctx))
	a.doc.Servers = nil
	for _, item := range a.doc.Paths.Map() {
		for _, op := range item.Operations() {
			for _, response := range op.Responses.Map() {
				for _, content := range response.Value.Content {
					forbidUndescribed(content.Schema)
				}
			}
		}
	}
	a.router, err = legacy.NewRouter(a.doc)
	require.NoError(t, err)
	for _, kind := range []string{"text/event-stream", "image/svg+xml"} {
		openapi3filter.RegisterBodyDecoder(kind, openapi3filter.PlainBodyDecoder)
	}
	return a
}

// forbidUndescribed makes a member that the file lacks a fault. The file itself
// allows them, so that clients made from it survive additions.
func forbidUndescribed(ref *openapi3.SchemaRef) {
	if ref == nil {
		return
	}
	for _, property := range ref.Value.Properties {
		ref.Value.AdditionalProperties.Has = new(bool)
		forbidUndescribed(property)
	}
	forbidUndescribed(ref.Value.Items)
	forbidUndescribed(ref.Value.AdditionalProperties.Schema)
}

func (a *api) call(status int, method, target, body string) []byte {
	a.Helper()
	r, w := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	if body != "" {
		r.Header.Set("Content-Type", "application/json")
	}
	r.Header.Set("Authorization", "Bearer "+token)
	route, params, err := a.router.FindRoute(r)
	require.NoError(a, err, target)
	input := &openapi3filter.RequestValidationInput{Request: r, Route: route, PathParams: params, Options: &openapi3filter.Options{AuthenticationFunc: openapi3filter.NoopAuthenticationFunc}}
	require.NoError(a, openapi3filter.ValidateRequest(ctx, input), target)
	a.handler.ServeHTTP(w, r)
	require.Equal(a, status, w.Code, "%s: %s", target, w.Body)
	if status < 400 {
		require.NotNil(a, route.Operation.Responses.Status(status), target)
		a.served[route.Operation.OperationID] = true
	}
	err = openapi3filter.ValidateResponse(ctx, &openapi3filter.ResponseValidationInput{
		RequestValidationInput: input, Status: w.Code, Header: w.Header(), Body: io.NopCloser(bytes.NewReader(w.Body.Bytes())),
	})
	if err != nil {
		a.Fatalf("%s: %.400s", target, err)
	}
	return w.Body.Bytes()
}

func (a *api) status(status int, method, target, body string) (s host.Status) {
	a.Helper()
	require.NoError(a, json.Unmarshal(a.call(status, method, target, body), &s))
	return s
}

// play takes a table through its whole life.
func (a *api) play(rules string) {
	s := a.status(201, "POST", "/games", fmt.Sprintf(`{"rules": %q, "turnSeconds": 15, "gameSeconds": 100, "misses": 2, "passOnMiss": true, "onlyMove": true, "tags": {"room": "7"}}`, rules))
	game, seat := "/games/"+s.ID, "/seats/"+s.Seats[0].Seat.String()
	a.call(201, "POST", game+seat, fmt.Sprintf(`{"name": "Player 1", "token": %q, "commitment": "%v"}`, token, dice.CommitTo("seed")))
	a.call(409, "POST", game+seat, `{"token": "somebody-else-s-token"}`)
	a.call(200, "POST", game+"/start", "")
	s = a.status(200, "POST", game+"/seed", `{"seed": "seed"}`)
	for i := 0; i < 15 && s.Stage == host.Playing; i++ {
		body := fmt.Sprintf(`{"number": %d, "kind": "roll"}`, s.View.Number+1)
		if len(s.View.Moves) > 0 {
			body = fmt.Sprintf(`{"number": %d, "kind": "move", "move": "%v"}`, s.View.Number+1, s.View.Moves[0])
		}
		s = a.status(200, "POST", game+"/actions", body)
	}
	a.call(409, "POST", game+"/actions", `{"number": 1, "kind": "roll"}`)
	a.clock.Advance(time.Minute)
	a.call(200, "POST", game+"/return", "")
	a.call(200, "POST", game+"/leave", "")
	a.clock.Advance(time.Minute)
	a.call(201, "POST", game+"/rematch", "")
	a.call(200, "GET", game+"?since=0", "")
	a.call(200, "GET", game+"/record", "")

	events := regexp.MustCompile(`event: (\w+)\ndata: (.*)\n\n`).FindAllSubmatch(a.call(200, "GET", game+"/events", ""), -1)
	require.NotEmpty(a, events)
	for _, event := range events {
		var value any
		require.NoError(a, json.Unmarshal(event[2], &value))
		schema := map[string]string{"action": "Action", "status": "Status"}[string(event[1])]
		require.NoError(a, a.doc.Components.Schemas[schema].Value.VisitJSON(value))
	}
}

// meet goes through the lobby, and the app's own routes.
func (a *api) meet() {
	const game = "/games/room-7"
	a.call(201, "POST", "/games", `{"rules": "ludo", "id": "room-7", "public": true, "anyoneStarts": true, "takeOver": true, "startWhenFull": true, "waitSeconds": 60}`)
	a.call(201, "POST", game+"/seats", "")
	a.call(200, "POST", game+"/rename", `{"name": "Player 1"}`)
	a.call(200, "POST", game+"/change-seat", `{"to": "blue"}`)
	a.call(204, "POST", game+"/messages", `{"text": "👋"}`)
	a.call(200, "GET", "/games", "")
	a.call(200, "GET", "/my/games?limit=5", "")
	a.call(200, "POST", game+"/unseat", `{"seat": "blue"}`)
	a.call(200, "POST", game+"/cancel", "")
	a.call(201, "POST", "/quick-match", `{"setup": {"rules": "ludo"}, "name": "Player 1"}`)

	a.call(204, "POST", "/admin"+game+"/messages", `{"text": "back soon"}`)
	a.call(204, "POST", "/admin"+game+"/cancel", "")
	a.call(200, "GET", "/admin/results", "")
	a.call(204, "POST", "/admin"+game+"/settled", "")
	a.call(204, "POST", "/admin/erase", `{"key": "nobody"}`)
	a.call(204, "DELETE", "/admin"+game, "")
	a.call(200, "GET", "/admin/stats", "")
}

func TestTheFileDescribesEveryAnswer(t *testing.T) {
	a := newAPI(t)
	texts := []string{"ludo/maedn blockade=all", "ludo/classic pairs=on yard=off decline=on roll-off=on"}
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			texts = append(texts, p.Name)
		}
	}
	for _, text := range texts {
		a.play(text)
		for _, path := range []string{"/rules", "/board", "/board.svg"} {
			a.call(200, "GET", path+"?rules="+url.QueryEscape(text), "")
		}
	}
	a.meet()
	a.call(200, "GET", "/variants", "")
	a.call(200, "GET", "/openapi.yaml", "")
	a.call(400, "GET", "/rules?rules=chess", "")
	a.call(404, "GET", "/games/none", "")

	source, err := os.ReadFile("../handler.go")
	require.NoError(t, err)
	var routes, described []string
	for _, match := range regexp.MustCompile(`"((?:GET|POST|DELETE) /[^"]*)":`).FindAllSubmatch(source, -1) {
		routes = append(routes, string(match[1]))
	}
	for path, item := range a.doc.Paths.Map() {
		for method, op := range item.Operations() {
			described = append(described, method+" "+path)
			assert.True(t, a.served[op.OperationID], "%s %s was never tried", method, path)
		}
	}
	assert.ElementsMatch(t, routes, described)
}
