package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/internal/server/servertest"
)

func TestMain(m *testing.M) { servertest.Main(m, main) }

// An app is the program, as a process in a folder of its own.
type app struct {
	t      *testing.T
	dir    string
	server atomic.Pointer[servertest.Process]
}

func newApp(t *testing.T) *app {
	a := &app{t: t, dir: t.TempDir()}
	a.start()
	return a
}

func (a *app) start() {
	cmd := servertest.Program(a.t, "-addr", "127.0.0.1:0")
	cmd.Dir = a.dir
	a.server.Store(servertest.Launch(a.t, cmd))
}

func (a *app) kill() { a.server.Load().Kill() }

// try makes a request again and again, until a server answers it.
func (a *app) try(method, path, token, body string) (answer []byte, err error) {
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		answer, err = servertest.Fetch(method, a.server.Load().URL+path, token, body)
		if err == nil || errors.As(err, new(servertest.Refusal)) {
			break
		}
	}
	return answer, err
}

func (a *app) call(method, path, token, body string) string {
	answer, err := a.try(method, path, token, body)
	assert.NoError(a.t, err, path)
	return string(answer)
}

func (a *app) signIn() string { return a.call("POST", "/sign-in", "", "") }

func (a *app) tableOf(answer string) string {
	var table struct{ ID string }
	assert.NoError(a.t, json.Unmarshal([]byte(answer), &table))
	return table.ID
}

func (a *app) resign(id, token string) {
	_, err := a.try("POST", "/api/games/"+id+"/actions", token, `{"number": 1, "kind": "resign"}`)
	var refused servertest.Refusal
	if !errors.As(err, &refused) || refused.Code != "stale" && refused.Code != "over" { // which answer a retry
		assert.NoError(a.t, err)
	}
}

// win has one user beat another in a room, and returns its code.
func (a *app) win(winner, loser, code string) string {
	code = a.tableOf(a.call("POST", "/api/games", winner, fmt.Sprintf(`{"id": %q}`, code)))
	a.call("POST", "/api/games/"+code+"/seats", winner, "")
	a.call("POST", "/api/games/"+strings.ToLower(code)+"/seats", loser, "")
	a.resign(code, loser)
	return code
}

func (a *app) awaitCoins(token string, want int) {
	require.EventuallyWithT(a.t, func(t *assert.CollectT) {
		assert.Equal(t, fmt.Sprint(want), a.call("GET", "/coins", token, ""))
	}, time.Minute, 5*time.Millisecond)
}

func TestRoomsQuickMatchAndMyGames(t *testing.T) {
	a := newApp(t)
	first, second := a.signIn(), a.signIn()
	_, err := a.try("POST", "/api/games", "a token that nobody was given", "{}")
	assert.ErrorContains(t, err, "401")

	code := a.win(first, second, "")
	assert.Regexp(t, "^[A-Z2-7]{6}$", code)
	matched := a.tableOf(a.call("POST", "/api/quick-match", first, "{}"))
	assert.Equal(t, matched, a.tableOf(a.call("POST", "/api/quick-match", second, "{}")))

	a.kill()
	a.start()
	var mine host.Page
	require.NoError(t, json.Unmarshal([]byte(a.call("GET", "/api/my/games", second, "")), &mine))
	require.Len(t, mine.Tables, 2)
	assert.Equal(t, []any{matched, host.Playing, code, host.Ended}, []any{mine.Tables[0].ID, mine.Tables[0].Stage, mine.Tables[1].ID, mine.Tables[1].Stage})
	a.awaitCoins(first, 10)
	a.awaitCoins(second, 0)
}

func TestEachWinIsPaidOnceUnderKill(t *testing.T) {
	const pairs, games, kills = 8, 10, 8
	a := newApp(t)
	var winners []string
	var played atomic.Int64
	var playing sync.WaitGroup
	defer playing.Wait()
	for pair := range pairs {
		winner, loser := a.signIn(), a.signIn()
		winners = append(winners, winner)
		playing.Go(func() {
			for game := range games {
				a.win(winner, loser, fmt.Sprint("room-", pair, "-", game))
				played.Add(1)
			}
		})
	}
	for kill := range int64(kills) {
		require.Eventually(t, func() bool { return played.Load() > kill*pairs*games/kills }, time.Minute, time.Millisecond)
		a.kill()
		a.start()
	}
	playing.Wait()
	a.settle()
	for _, winner := range winners {
		assert.Equal(t, fmt.Sprint(10*games), a.call("GET", "/coins", winner, ""))
	}
}

// settle returns once every game so far is settled, since they go in order.
func (a *app) settle() {
	last := a.signIn()
	a.win(last, a.signIn(), "")
	a.awaitCoins(last, 10)
}

// The worst moment for a kill is after the payout, and before the host has
// noted it. A copy of the host's folder from before the win stands for that.
func TestAResultThatComesTwiceIsPaidOnce(t *testing.T) {
	a := newApp(t)
	winner, loser := a.signIn(), a.signIn()
	games, backup := filepath.Join(a.dir, "games"), t.TempDir()
	a.kill()
	require.NoError(t, os.CopyFS(backup, os.DirFS(games)))
	for range 2 {
		require.NoError(t, errors.Join(os.RemoveAll(games), os.CopyFS(games, os.DirFS(backup))))
		a.start()
		a.win(winner, loser, "same")
		a.settle()
		assert.Equal(t, "10", a.call("GET", "/coins", winner, ""))
		a.kill()
	}
}
