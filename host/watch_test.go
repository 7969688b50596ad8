package host_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
)

func redIsConnected(s host.Status) bool { return s.Seats[0].Connected }

func TestWhoIsConnected(t *testing.T) {
	r := newRoom(t, host.Config{})
	g := r.open(host.Setup{Rules: longGame})
	red, leave := follow(t, g.WatchAs(ctx, "red", 0))
	assert.Equal(t, 1, red().Watchers)
	anonymous, _ := follow(t, g.WatchAs(ctx, "", 0))
	assert.Equal(t, 2, anonymous().Watchers)
	g.must(g.Sit(ctx, board.Red, host.Person{Key: "red"}))
	s := anonymous()
	assert.Equal(t, []any{true, 1, 2}, []any{redIsConnected(s), s.Watchers, r.stats().Streams})

	leave()
	r.clock.Advance(2 * time.Second)
	assert.True(t, redIsConnected(g.status()), "a reload does not show")
	r.clock.Advance(time.Second)
	assert.False(t, redIsConnected(anonymous()))
}

func TestPresenceMessagesAndActionsCrossProcesses(t *testing.T) {
	a, b := twoProcesses(t, host.Config{})
	g := a.start(host.Setup{Rules: longGame}, board.Red, board.Blue)
	blue, _ := follow(t, b.find(g.ID()).WatchAs(ctx, "blue", 0))
	blue()
	red, _ := follow(t, g.WatchAs(ctx, "red", 0))
	red()
	until(blue, redIsConnected)

	require.NoError(t, g.Say(ctx, "red", "🎲"))
	for _, watch := range []func() host.Status{red, blue} {
		s := until(watch, func(s host.Status) bool { return s.Messages != nil })
		assert.Equal(t, []host.Message{{Seat: board.Red, Text: "🎲"}}, s.Messages)
	}
	g.step()
	s := until(blue, func(s host.Status) bool { return len(s.Actions) > 0 })
	assert.Empty(t, s.Messages, "each is heard once")

	require.NoError(t, a.Close()) // and red's stream never says that it has ended
	b.await(func() bool { return !redIsConnected(b.find(g.ID()).status()) })
}

func TestMessages(t *testing.T) {
	g := newRoom(t, host.Config{}).ended()
	assert.ErrorIs(t, g.Say(ctx, "stranger", "hello"), host.ErrNotSeated)
	for _, text := range []string{"", "a\nb", "\xff", strings.Repeat("x", 257)} {
		assert.ErrorIs(t, g.Say(ctx, "red", text), host.ErrInvalid)
	}
	watch, _ := follow(t, g.Watch(ctx, 0))
	watch()
	for range 100 {
		require.NoError(t, g.Say(ctx, "blue", "again?"))
	}
	require.NoError(t, g.Announce(ctx, "paid"))
	messages := watch().Messages
	require.Len(t, messages, 64)
	assert.Equal(t, host.Message{Seat: board.NoSeat, Text: "paid"}, messages[63])
}
