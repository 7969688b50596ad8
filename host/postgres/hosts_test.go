package postgres_test

import (
	"context"
	"fmt"
	"iter"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/host/internal/goldentest"
	"github.com/homeward-go/homeward/host/postgres/internal/pgtest"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

var ctx = context.Background()

func newHost(tb testing.TB, c host.Config) *host.Host {
	tb.Helper()
	c.OnError = func(err error) { tb.Log(err) }
	h, err := host.New(ctx, c)
	require.NoError(tb, err)
	tb.Cleanup(func() { h.Close() })
	return h
}

func TestGoldenTablesOpenAndPlayOn(t *testing.T) {
	goldentest.Check(t, host.Config{Store: open(t, restore(t, "v1.sql"))}, "testdata/v1.json")
	goldentest.CheckLobby(t, open(t, restore(t, "v2.sql")), "../testdata/v3.json")
}

// twoHosts returns one started table as each of two hosts has it.
func twoHosts(t *testing.T, address string) (tables [2]*host.Table, clocks *[2]hosttest.Clock) {
	clocks = new([2]hosttest.Clock)
	first := newHost(t, host.Config{Store: open(t, address), Clock: &clocks[0]})
	second := newHost(t, host.Config{Store: open(t, address), Clock: &clocks[1]})
	var err error
	tables[0], err = first.Open(ctx, host.Setup{Rules: "ludo players=2", TurnTime: 15 * time.Second, PassOnMiss: true})
	require.NoError(t, err)
	tables[1], err = second.Table(ctx, tables[0].ID())
	require.NoError(t, err)
	for i, seat := range []board.Seat{board.Red, board.Blue} {
		_, err = tables[i].Sit(ctx, seat, host.Person{Key: seat.String()})
		require.NoError(t, err)
	}
	_, err = tables[0].Start(ctx)
	require.NoError(t, err)
	return tables, clocks
}

func TestAClockFiresOnce(t *testing.T) {
	tables, clocks := twoHosts(t, pgtest.Address(t))
	for turn := range 10 {
		for _, table := range tables {
			s, err := table.Status(ctx)
			require.NoError(t, err)
			require.Equal(t, turn, s.View.Number)
		}
		// Far enough for the host that leaves the other a second's start.
		done := make(chan struct{})
		for i := range clocks {
			go func() {
				clocks[i].Advance(16 * time.Second)
				done <- struct{}{}
			}()
		}
		<-done
		<-done
	}
}

func TestARequestSentToBothIsAcceptedOnce(t *testing.T) {
	tables, _ := twoHosts(t, pgtest.Address(t))
	for range 20 {
		s, err := tables[1].Status(ctx)
		require.NoError(t, err)
		req, answers := variant.Request{Number: s.View.Number + 1, Seat: s.View.Turn, Kind: variant.RollAction}, make(chan error)
		if len(s.View.Moves) > 0 {
			req.Kind, req.Move = variant.MoveAction, s.View.Moves[0]
		}
		for _, table := range tables {
			go func() {
				_, err := table.Do(ctx, req.Seat.String(), req)
				answers <- err
			}()
		}
		won, lost := <-answers, <-answers
		if won != nil {
			won, lost = lost, won
		}
		require.NoError(t, won)
		require.ErrorIs(t, lost, variant.ErrStale)
	}
}

func TestAWatcherHearsOfAnotherProcessAfterARestart(t *testing.T) {
	tables, _ := twoHosts(t, pgtest.Address(t))
	watching, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for s, err := range tables[1].Watch(watching, 0) {
		require.NoError(t, err)
		if s.Stage == host.Ended {
			return
		}
		pgtest.Crash(t)
		require.Eventually(t, func() bool {
			_, err := tables[0].Do(ctx, "red", variant.Request{Number: 1, Kind: variant.ResignAction})
			return err == nil
		}, time.Minute, 10*time.Millisecond)
	}
	t.Fatal("the watcher heard nothing")
}

func TestATableFollowsADatabaseThatIsRestored(t *testing.T) {
	address := pgtest.Address(t)
	tables, clocks := twoHosts(t, address)
	pgtest.Exec(t, address, `
		CREATE TABLE old_tables AS TABLE homeward_tables;
		CREATE TABLE old_changes AS TABLE homeward_changes;
		CREATE TABLE old_indexes AS TABLE homeward_indexes`)
	roll := variant.Request{Number: 1, Kind: variant.RollAction}
	_, err := tables[0].Do(ctx, "red", roll)
	require.NoError(t, err)
	next, stop := iter.Pull2(tables[1].Watch(t.Context(), 0))
	defer stop()
	s, err, _ := next()
	require.NoError(t, err)
	require.Len(t, s.Actions, 1)

	pgtest.Exec(t, address, `
		DELETE FROM homeward_tables;
		INSERT INTO homeward_tables TABLE old_tables;
		INSERT INTO homeward_changes TABLE old_changes;
		INSERT INTO homeward_indexes TABLE old_indexes`)
	_, err = tables[0].Do(ctx, "red", variant.Request{Number: 2, Kind: variant.ResignAction})
	require.ErrorIs(t, err, variant.ErrStale, "which is no fault of the server's")

	clocks[1].Advance(5 * time.Second) // no notice tells of a restore, so the watcher's host must look
	for !s.Reset {
		s, err, _ = next()
		require.NoError(t, err)
	}
	assert.Zero(t, s.View.Number)
	_, err = tables[0].Do(ctx, "red", roll)
	assert.NoError(t, err)
}

// suddenDeath starts a game on the system's clock, which red loses by missing
// a turn. It also returns when it was about to start, and its result.
func suddenDeath(t *testing.T, address string, turn time.Duration) (*host.Table, time.Time, <-chan host.Result) {
	results := make(chan host.Result, 10)
	h := newHost(t, host.Config{Store: open(t, address), Settle: func(_ context.Context, r host.Result) error {
		results <- r
		return nil
	}})
	table, err := h.Open(ctx, host.Setup{Rules: "ludo players=2", TurnTime: turn, Misses: 1, Resign: true})
	require.NoError(t, err)
	_, err = table.Sit(ctx, board.Red, host.Person{Key: "red"})
	require.NoError(t, err)
	began := time.Now()
	_, err = table.Start(ctx)
	require.NoError(t, err)
	return table, began, results
}

func TestADeadlineHoldsUnderRefusedRequests(t *testing.T) {
	const turn = 2 * time.Second
	table, began, results := suddenDeath(t, pgtest.Address(t), turn)
	flood, stop := context.WithCancel(ctx)
	var visitors sync.WaitGroup
	defer visitors.Wait()
	defer stop()
	for range 200 {
		visitors.Go(func() {
			for flood.Err() == nil {
				_, err := table.Do(ctx, "stranger", variant.Request{Number: 1, Kind: variant.RollAction})
				assert.ErrorIs(t, err, host.ErrNotSeated)
			}
		})
	}
	select {
	case r := <-results:
		t.Log("the clock was late by", r.Ended.Sub(began)-turn)
	case <-time.After(turn + 10*time.Second):
		t.Error("the clock has stopped")
	}
}

func TestADatabaseThatIsCutOffCostsNobodyTime(t *testing.T) {
	t.Parallel()
	const turn, outage = 3 * time.Second, 4 * time.Second
	n := newNetwork(t, pgtest.Address(t))
	_, began, results := suddenDeath(t, n.address, turn)
	n.down.Store(true)
	time.Sleep(outage)
	n.down.Store(false)
	select {
	case r := <-results:
		assert.GreaterOrEqual(t, r.Ended.Sub(began), turn+outage)
	case <-time.After(2 * time.Minute):
		t.Error("the clock never ran again")
	}
}

func TestTheLobbyIsOneAcrossProcesses(t *testing.T) {
	const people = 24
	address := pgtest.Address(t)
	hosts := []*host.Host{newHost(t, host.Config{Store: open(t, address)}), newHost(t, host.Config{Store: open(t, address)})}
	var arriving sync.WaitGroup
	for i := range people {
		arriving.Go(func() {
			_, err := hosts[i%2].QuickMatch(ctx, host.Setup{Rules: "ludo"}, host.Person{Key: fmt.Sprint(i), Name: fmt.Sprint("Name ", i)})
			assert.NoError(t, err)
		})
	}
	arriving.Wait()
	require.NoError(t, hosts[0].Erase(ctx, "23"))
	assert.Empty(t, pgtest.Query(t, address, `SELECT id FROM homeward_changes WHERE change LIKE '%Name 23%'`))
	tables := map[string]bool{}
	for i := range people - 1 {
		page, err := hosts[(i+1)%2].Tables(ctx, host.Query{Key: fmt.Sprint(i)})
		require.NoError(t, err)
		require.Len(t, page.Tables, 1)
		assert.Len(t, page.Tables[0].People, 4)
		tables[page.Tables[0].ID] = true
	}
	assert.Len(t, tables, people/4)
}
