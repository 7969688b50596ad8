package main

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheServedPageHasAHost(t *testing.T) {
	page, err := static.ReadFile("static/index.html")
	require.NoError(t, err)
	assert.Contains(t, string(page), hostTag+`">`, "a static build has none")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(context.Background())
	h, err := openHost(ctx, "")
	require.NoError(t, err)
	defer h.Close()
	ended := make(chan error)
	go func() { ended <- serve(ctx, listener, site{"index.html": page}, h) }()

	address := "http://" + addressesOf(listener)[0]
	resp, err := http.Get(address)
	require.NoError(t, err)
	defer resp.Body.Close()
	served, err := io.ReadAll(resp.Body)
	require.NoError(t, err)
	assert.Contains(t, string(served), hostTag+`api/">`)
	opened, err := http.Post(address+"/api/games", "application/json", strings.NewReader(`{"rules": "yut"}`))
	require.NoError(t, err)
	defer opened.Body.Close()
	assert.Regexp(t, `^/api/games/\w+$`, opened.Header.Get("Location"))
	stop()
	assert.NoError(t, <-ended)
}
