package hosthttp_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
	"github.com/homeward-go/homeward/internal/server/servertest"
)

// A user calls a server with a token of their own.
type user struct {
	*testing.T
	server, token string
}

func users(t *testing.T, server string) (first, second, third user) {
	return user{t, server, "the-first-user's-token"}, user{t, server, "the-second-user's-token"}, user{t, server, "the-third-user's-token"}
}

// An answer has the members of a status, of a seat that was taken, and of a page.
type answer struct {
	host.Status
	You    host.Role
	Seat   board.Seat
	Names  map[board.Seat]string
	Tables []answer
	Next   string
}

func (u user) call(method, path, body string) (a answer) {
	u.Helper()
	data, err := servertest.Fetch(method, u.server+path, u.token, body)
	require.NoError(u, err)
	if len(data) == 0 {
		return a
	}
	return decoded[answer](u.T, data)
}

func (u user) get(path string) answer        { u.Helper(); return u.call("GET", path, "") }
func (u user) post(path, body string) answer { u.Helper(); return u.call("POST", path, body) }

func (u user) refused(path, body string, status int, code string) {
	u.Helper()
	_, err := servertest.Fetch("POST", u.server+path, u.token, body)
	assertRefused(u.T, err, status, code)
}

func (u user) follow(path string) *follower {
	u.Helper()
	f := follow(u.T, u.server+path, "Authorization", "Bearer "+u.token)
	f.until(func() bool { return f.known != nil })
	return f
}

const (
	room     = "/games/room-7"
	roomBody = `{"rules": "ludo/classic", "id": "room-7", "public": true, "takeOver": true}`
)

func TestARoomFromOpeningToPlay(t *testing.T) {
	owner, friend, late := users(t, serve(t, host.Config{}, hosthttp.Options{}))
	assert.True(t, owner.post("/games", roomBody).You.Owner)
	assert.Equal(t, "room-7", owner.post("/games", roomBody).ID, "a retry")
	friend.refused("/games", roomBody, 409, "exists")

	assert.Equal(t, board.Red, friend.post("/games/ROOM-7/seats", `{"name": "Player 2"}`).Seat)
	assert.Equal(t, board.Red, friend.post(room+"/seats", "").Seat, "a retry")
	assert.Equal(t, board.Yellow, owner.post(room+"/seats", "").Seat)
	assert.Equal(t, []board.Seat{board.Blue}, owner.post(room+"/change-seat", `{"to": "blue"}`).You.Seats)
	owner.refused(room+"/change-seat", `{"to": "red"}`, 409, "seat-taken")
	owner.refused(room+"/change-seat", "", 400, "bad-request")
	owner.post(room+"/rename", `{"name": "Player 1"}`)
	late.post(room+"/seats/green", "")
	for path, body := range map[string]string{"/start": "", "/cancel": "", "/unseat": `{"seat": "green"}`} {
		friend.refused(room+path, body, 403, "not-owner")
	}
	owner.refused(room+"/unseat", "", 400, "bad-request")
	owner.post(room+"/unseat", `{"seat": "green"}`)
	assert.Equal(t, map[board.Seat]string{board.Red: "Player 2", board.Blue: "Player 1"}, late.get("/games").Tables[0].Names)

	assert.Len(t, owner.post(room+"/start", `{"noBots": true}`).Seats, 2)
	assert.Empty(t, late.get("/games").Tables)
	assert.Empty(t, late.get("/my/games").Tables)
	mine := friend.get("/my/games").Tables
	require.Len(t, mine, 1)
	assert.Equal(t, []any{"room-7", host.Playing, []board.Seat{board.Red}}, []any{mine[0].ID, mine[0].Stage, mine[0].You.Seats})
}

func TestATablePassesOnAndIsCalledOff(t *testing.T) {
	owner, friend, _ := users(t, serve(t, host.Config{}, hosthttp.Options{}))
	owner.post("/games", roomBody)
	friend.post(room+"/seats", "")
	f := friend.follow(room + "/events")
	owner.post(room+"/leave", "")
	f.until(func() bool { return f.you().Owner })
	assert.Equal(t, host.Cancelled, friend.post(room+"/cancel", "").Stage)
	assert.Equal(t, "cancelled", f.toEnd().status().Ending.Code)
}

func TestANewcomersStreamLearnsOfTheirSeat(t *testing.T) {
	owner, late, _ := users(t, serve(t, host.Config{}, hosthttp.Options{}))
	owner.post("/games", roomBody)
	owner.post(room+"/seats", "")
	owner.post(room+"/start", "")
	f := late.follow(room + "/events")
	late.post(room+"/seats/blue", "")
	f.until(func() bool { return f.status().Seats[board.Blue].Person })
	assert.Equal(t, []board.Seat{board.Blue}, f.you().Seats)
}

func TestListsComeInPages(t *testing.T) {
	owner, _, _ := users(t, serve(t, host.Config{}, hosthttp.Options{}))
	var opened []string
	for range 5 {
		opened = append(opened, owner.post("/games", `{"rules": "ludo", "public": true}`).ID)
	}
	private := owner.post("/games", rules("ludo")).ID
	for path, want := range map[string][]string{"/games": opened, "/my/games": append([]string{private}, opened...)} {
		var listed []string
		for page := owner.get(path + "?limit=2"); ; page = owner.get(path + "?limit=2&after=" + page.Next) {
			for _, table := range page.Tables {
				listed = append(listed, table.ID)
			}
			if page.Next == "" {
				break
			}
		}
		assert.ElementsMatch(t, want, listed)
	}
	for _, query := range []string{"limit=many", "limit=101", "after=then"} {
		_, err := servertest.Fetch("GET", owner.server+"/games?"+query, "", "")
		assertRefused(t, err, 400, "bad-request")
	}
	_, err := servertest.Fetch("GET", owner.server+"/my/games", "", "")
	assertRefused(t, err, 401, "unauthorised")
}

func TestQuickMatchGivesEachCallerASeatOfTheirOwn(t *testing.T) {
	server := serve(t, host.Config{}, hosthttp.Options{})
	const body = `{"setup": {"rules": "ludo players=2"}}`
	answers, errs := make([][]byte, 8), make([]error, 8)
	var callers sync.WaitGroup
	for i := range answers {
		callers.Go(func() { answers[i], errs[i] = servertest.Fetch("POST", server+"/quick-match", "", body) })
	}
	callers.Wait()
	require.NoError(t, errors.Join(errs...))
	seats, tables := map[string]bool{}, map[string]bool{}
	for _, data := range answers {
		seated := decoded[map[string]string](t, data)
		seats[seated["id"]+seated["seat"]], tables[seated["id"]] = true, true
		caller := user{t, server, seated["token"]}
		assert.Equal(t, seated["id"], caller.post("/quick-match", body).ID, "a retry")
		assert.Equal(t, host.Playing, caller.get("/games/"+seated["id"]).Stage)
	}
	assert.Equal(t, []int{8, 4}, []int{len(seats), len(tables)})
}

func TestTheAppHasTheLastWord(t *testing.T) {
	stakes := 0
	owner, barred, _ := users(t, serve(t, host.Config{Allow: func(_ context.Context, ask host.Ask) error {
		if ask.Key == "the-second-user's-token" {
			return errors.New("you have no coins")
		}
		return nil
	}}, hosthttp.Options{Setup: func(_ *http.Request, s *host.Setup) error {
		stakes++
		s.Tags = map[string]string{"stake": fmt.Sprint(stakes)}
		return nil
	}}))
	owner.post("/games", roomBody)
	barred.refused("/games", rules("ludo"), 403, "refused")
	barred.refused(room+"/seats", "", 403, "refused")
	barred.refused("/quick-match", `{"setup": {"rules": "ludo"}}`, 403, "refused")
	owner.post(room+"/seats", "")
	owner.post(room+"/cancel", "")
	next := owner.post(room+"/rematch", "")
	assert.Equal(t, map[string]string{"stake": "4"}, next.Setup.Tags)
	assert.Equal(t, host.Role{Kept: []board.Seat{board.Red}, Owner: true}, next.You)
}

func TestPresenceAndMessagesShareTheStream(t *testing.T) {
	owner, friend, watcher := users(t, serve(t, host.Config{}, hosthttp.Options{}))
	owner.post("/games", roomBody)
	owner.post(room+"/seats/red", "")
	friend.post(room+"/seats/yellow", "")
	f := watcher.follow(room + "/events")
	assert.Equal(t, []any{false, 1}, []any{f.status().Seats[board.Yellow].Connected, f.status().Watchers})
	friends := friend.follow(room + "/events")
	f.until(func() bool { return f.status().Seats[board.Yellow].Connected })
	assert.False(t, f.status().Seats[board.Red].Connected)

	watcher.refused(room+"/messages", `{"text": "hello"}`, 401, "unauthorised")
	friend.refused(room+"/messages", `{"text": "two\nlines"}`, 400, "bad-request")
	friend.post(room+"/messages", `{"text": "🎲 data: x"}`)
	f.until(func() bool { return len(f.heard) > 0 })
	assert.Equal(t, []host.Message{{Seat: board.Yellow, Text: "🎲 data: x"}}, f.heard)

	require.NoError(t, friends.body.Close())
	f.until(func() bool { return !f.status().Seats[board.Yellow].Connected })
}

func TestTheAppAloneLearnsWhoWon(t *testing.T) {
	handler := newHandler(t, host.Config{}, hosthttp.Options{Identify: byHeader("User"), IsAdmin: func(r *http.Request) bool { return r.Header.Get("User") == "app" }})
	as := func(who, method, path, body string) string {
		return ask(handler, method, path, body, "User", who).Body.String()
	}
	results := func() []host.Result {
		return decoded[struct{ Results []host.Result }](t, []byte(as("app", "GET", "/admin/results", ""))).Results
	}
	const match = `{"setup": {"rules": "ludo players=2"}}`
	as("user-1", "POST", "/quick-match", match)
	game := "/games/" + decoded[answer](t, []byte(as("user-2", "POST", "/quick-match", match))).ID
	assert.Contains(t, as("app", "POST", "/admin"+game+"/settled", ""), "not-over")
	as("user-1", "POST", game+"/actions", `{"number": 1, "kind": "resign"}`)
	for _, path := range []string{game, game + "/record", game + "/events", "/my/games"} {
		assert.NotContains(t, as("user-2", "GET", path, ""), "user-1")
	}
	require.Len(t, results(), 1)
	assert.Equal(t, host.Player{Seat: board.Blue, Key: "user-2", Rank: 1, Won: true}, results()[0].Players[1])
	as("app", "POST", "/admin"+game+"/settled", "")
	assert.Empty(t, results())
}

func TestOnlyTheAppUsesItsOwnRoutes(t *testing.T) {
	const token = "the-first-user's-token"
	isAdmin, err := hosthttp.HasToken(token)
	require.NoError(t, err)
	app, player, _ := users(t, serve(t, host.Config{}, hosthttp.Options{IsAdmin: isAdmin}))
	player.post("/games", roomBody)
	player.post(room+"/seats", `{"name": "Player 1"}`)
	player.post(room+"/start", "")
	unguarded, _, _ := users(t, serve(t, host.Config{}, hosthttp.Options{}))
	for _, u := range []user{player, unguarded} {
		for path, method := range map[string]string{"/stats": "GET", "/results": "GET", room + "/settled": "POST", "/erase": "POST", room: "DELETE", room + "/cancel": "POST", room + "/messages": "POST"} {
			_, err := servertest.Fetch(method, u.server+"/admin"+path, u.token, "")
			assertRefused(t, err, 403, "not-admin")
		}
	}

	f := player.follow(room + "/events?stay")
	stats, err := servertest.Fetch("GET", app.server+"/admin/stats", token, "")
	require.NoError(t, err)
	assert.Equal(t, host.Stats{Tables: 1, Loaded: 1, Streams: 1}, decoded[host.Stats](t, stats))
	app.post("/admin"+room+"/cancel", "")
	f.until(func() bool { return f.status().Stage == host.Cancelled })
	app.post("/admin"+room+"/messages", `{"text": "back soon"}`)
	f.until(func() bool { return len(f.heard) > 0 })
	assert.Equal(t, board.NoSeat, f.heard[0].Seat)

	app.post("/admin/erase", fmt.Sprintf(`{"key": %q}`, player.token))
	assert.Empty(t, app.get(room).View.Seats[0].Name)
	app.call("DELETE", "/admin"+room, "")
	f.toEnd()
	player.refused(room+"/leave", "", 404, "no-game")
}
