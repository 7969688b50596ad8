package hosthttp_test

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosthttp"
)

// pipes is a listener whose clients have any address that the test likes.
type pipes struct {
	*testing.T
	net.Listener // for Addr, which Serve does not call
	dialled      chan net.Conn
}

type pipe struct {
	net.Conn
	from net.Addr
}

func (p pipe) RemoteAddr() net.Addr { return p.from }

func (p *pipes) Close() error {
	close(p.dialled)
	return nil
}

func (p *pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p.dialled; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func servePipes(t *testing.T, handler http.Handler) *pipes {
	p, ended := &pipes{T: t, dialled: make(chan net.Conn)}, make(chan error)
	ctx, stop := context.WithCancel(context.Background())
	go func() { ended <- hosthttp.Serve(ctx, p, handler) }()
	t.Cleanup(func() {
		stop()
		assert.NoError(t, <-ended)
	})
	return p
}

// dial connects from an address, and sends some text.
func (p *pipes) dial(from, text string) net.Conn {
	near, far := net.Pipe()
	p.Cleanup(func() { assert.NoError(p, near.Close()) })
	require.NoError(p, near.SetDeadline(time.Now().Add(5*time.Minute)))
	p.dialled <- pipe{far, &net.TCPAddr{IP: net.ParseIP(from)}}
	if text != "" {
		_, err := io.WriteString(near, text)
		require.NoError(p, err)
	}
	return near
}

func (p *pipes) assertServed(conn net.Conn) {
	p.Helper()
	_, err := io.WriteString(conn, "HEAD /variants HTTP/1.1\r\nHost: localhost\r\n\r\n")
	require.NoError(p, err)
	answer, err := http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: "HEAD"})
	require.NoError(p, err)
	assert.Equal(p, 200, answer.StatusCode)
	assert.NoError(p, answer.Body.Close())
}

func (p *pipes) assertHangsUp(conn net.Conn) {
	p.Helper()
	_, err := io.ReadAll(conn)
	assert.NoError(p, err)
}

const slowBody = "POST /games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10\r\n\r\n{"

func TestASlowConnectionIsClosedLongBeforeAnIdleOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := servePipes(t, newHandler(t, host.Config{}, hosthttp.Options{}))
		idle := p.dial("192.0.2.1", "")
		p.assertServed(idle)
		silent, slow := p.dial("192.0.2.1", ""), p.dial("192.0.2.1", slowBody)
		p.assertHangsUp(silent)
		p.assertHangsUp(slow)
		p.assertServed(idle)
	})
}

func TestAFloodOfConnectionsCostsOnlyItsSender(t *testing.T) {
	const room = 20
	for name, text := range map[string]string{"silent": "", "slow": slowBody} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				hosthttp.LimitConnections(t, room)
				p := servePipes(t, newHandler(t, host.Config{}, hosthttp.Options{}))
				early := p.dial("192.0.2.1", "")
				p.assertServed(early)
				var flood []net.Conn
				for i := range room - 1 {
					flood = append(flood, p.dial(net.IP{0: 0x20, 1: 1, 2: 0xd, 3: 0xb8, 15: byte(i)}.String(), text))
				}
				p.assertServed(p.dial("192.0.2.2", ""))
				p.assertServed(early)
				closed := make(chan error, room)
				for _, conn := range flood {
					go func() {
						_, err := io.ReadAll(conn)
						closed <- err
					}()
				}
				assert.NoError(t, <-closed, "one of the flood made room")
			})
		})
	}
}

func TestBehindAProxyTheOldestIdleConnectionMakesRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hosthttp.LimitConnections(t, 2)
		p := servePipes(t, newHandler(t, host.Config{}, hosthttp.Options{}))
		oldest := p.dial("192.0.2.1", "")
		time.Sleep(time.Second)
		newer := p.dial("192.0.2.1", "")
		time.Sleep(time.Second)
		p.assertServed(p.dial("192.0.2.1", ""))
		p.assertHangsUp(oldest)
		p.assertServed(newer)
	})
}
