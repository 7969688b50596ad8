package main

import (
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
	"github.com/homeward-go/homeward/internal/server/servertest"
)

func TestABotTakesOverAfterTwoMisses(t *testing.T) {
	clock := new(hosttest.Clock)
	api, err := room(host.Config{Store: new(host.Memory), Clock: clock})
	require.NoError(t, err)
	server := httptest.NewServer(api)
	defer server.Close()
	c, err := servertest.Start(server.URL, `{"rules": "ludo"}`, board.Red)
	require.NoError(t, err)
	for _, away := range []bool{false, true} {
		clock.Advance(c.Status.TurnEnds.Sub(c.Status.Now))
		require.NoError(t, c.Refresh())
		assert.Equal(t, away, c.Status.Seats[0].Away)
	}
}
