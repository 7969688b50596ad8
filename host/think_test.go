package host_test

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

func TestTheBotsOfAnAbandonedGameStopThinking(t *testing.T) {
	thoughts := 0
	slow := ai.BotFunc(func(_ context.Context, turn ai.Turn) (variant.Move, error) {
		thoughts++
		time.Sleep(10 * time.Millisecond)
		return turn.Moves[0], nil
	})
	r := newRoom(t, host.Config{Bot: slow, MaxActions: 300})
	g := r.start(host.Setup{Rules: longGame, TurnTime: 10 * time.Millisecond}, board.Red)
	g.must(g.Leave(ctx, "red"))
	r.clock.Advance(time.Minute)
	assert.Equal(t, host.Ended, g.status().Stage)
	assert.LessOrEqual(t, thoughts, 6)
}

func TestOneLongThoughtInAnAbandonedGameIsCutShort(t *testing.T) {
	var longest time.Duration
	endless := ai.BotFunc(func(ctx context.Context, _ ai.Turn) (variant.Move, error) {
		deadline, _ := ctx.Deadline()
		longest = max(longest, time.Until(deadline))
		<-ctx.Done()
		return variant.Move{}, ctx.Err()
	})
	r := newRoom(t, host.Config{Bot: endless, MaxActions: 100})
	g := r.start(host.Setup{Rules: "ludo/classic enter=1,2,3,4,5,6 play-on=on"}, board.Red).end()
	assert.Equal(t, host.Ended, g.status().Stage)
	assert.LessOrEqual(t, longest, 50*time.Millisecond)
}

func TestNoMoreBotsSearchThanThereAreProcessors(t *testing.T) {
	processors, release := int64(runtime.GOMAXPROCS(0)), make(chan struct{})
	var searching atomic.Int64
	held := ai.Expectimax{Depth: 1, Evaluator: ai.EvaluatorFunc(func(r variant.Rules, s variant.State) ai.Chances {
		searching.Add(1)
		<-release
		return ai.Heuristic{}.Evaluate(r, s)
	})}
	r := newRoom(t, host.Config{Bots: map[string]ai.Bot{"held": held}, MaxActions: 40})
	var tables sync.WaitGroup
	defer tables.Wait()
	defer close(release)
	for range processors + 3 {
		g := r.open(host.Setup{Rules: longGame, Bots: map[board.Seat]string{board.Red: "held", board.Blue: "held"}})
		tables.Go(func() { assert.NoError(t, refusal(g.Start(ctx))) })
	}
	assert.Eventually(t, func() bool { return searching.Load() >= processors }, time.Minute, time.Millisecond)
	assert.Equal(t, host.Ended, r.start(host.Setup{Rules: longGame}).status().Stage, "quick bots do not queue")
	time.Sleep(100 * time.Millisecond)
	assert.Equal(t, processors, searching.Load())
}
