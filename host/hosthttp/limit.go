package hosthttp

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/homeward-go/homeward/host"
)

const (
	burstSeconds = 10          // how many seconds' worth of requests may come at once
	longestDelay = time.Second // a request that would wait longer is refused
)

// What is more work than most requests counts as several.
const (
	messageCost    = 50      // it goes to every stream of its table
	rulesCost      = 10      // a new mix of options takes milliseconds to build
	bytesInRequest = 4 << 10 // of an answer or a stream
)

// clients holds what each client has used lately.
type clients struct {
	rate, inFlight, tables int

	live liveTables

	mu      sync.Mutex
	byName  map[string]*client
	sweepAt int // how many there may be before the idle ones are dropped
}

type client struct {
	name                       string
	open                       int // requests and streams, under clients.mu
	requests, messages, tables *rate.Limiter
}

func newClients(o Options) *clients {
	return &clients{
		rate: cmp.Or(o.Rate, 500), inFlight: cmp.Or(o.InFlight, 500), tables: cmp.Or(o.Tables, 300),
		live: liveTables{opener: map[string]string{}, count: map[string]int{}}, byName: map[string]*client{},
	}
}

func (s *handler) clientName(r *http.Request, v visit) string {
	switch {
	case s.Client != nil:
		return s.Client(r)
	case !v.guest && v.key != "":
		return "user " + v.key
	}
	// A proxy adds its client last. What comes before is the client's own word.
	hops := strings.Join(r.Header.Values(s.ClientHeader), ",")
	return networkOf(cmp.Or(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]), r.RemoteAddr))
}

// networkOf returns what one home has of an address, which may have a port: all
// of an IPv4 address, or an IPv6 /64. Any other text stands for itself.
func networkOf(address string) string {
	ip, err := netip.ParseAddr(strings.Trim(address, "[]"))
	if err != nil {
		withPort, err := netip.ParseAddrPort(address)
		if err != nil {
			return address
		}
		ip = withPort.Addr()
	}
	if ip = ip.Unmap(); ip.Is6() {
		return netip.PrefixFrom(ip.WithZone(""), 64).Masked().String()
	}
	return ip.String()
}

func tooMany(text string, wait time.Duration) error {
	return refusal{status: http.StatusTooManyRequests, Code: "too-many", Text: text, retry: wait}
}

// enter counts a request in, until leave.
func (c *clients) enter(name string) (*client, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.byName) > c.sweepAt {
		maps.DeleteFunc(c.byName, func(_ string, cl *client) bool { return cl.idle() })
		c.sweepAt = 2*len(c.byName) + 100
	}
	cl := c.byName[name]
	if cl == nil {
		cl = &client{
			name:     name,
			requests: rate.NewLimiter(rate.Limit(c.rate), burstSeconds*c.rate),
			messages: rate.NewLimiter(rate.Limit(float64(c.rate)/messageCost), max(burstSeconds*c.rate/messageCost, 1)),
			tables:   rate.NewLimiter(rate.Limit(float64(c.tables)/time.Hour.Seconds()), c.tables),
		}
		c.byName[name] = cl
	}
	if cl.open >= c.inFlight {
		return nil, tooMany("you have too many requests or streams open", time.Second)
	}
	cl.open++
	return cl, nil
}

// idle reports whether a client is as good as new.
func (cl *client) idle() bool {
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	return cl.open == 0 && full(cl.requests) && full(cl.messages) && full(cl.tables)
}

func (c *clients) leave(cl *client) {
	c.mu.Lock()
	defer c.mu.Unlock()
	cl.open--
}

// pace holds a request back if its client is too quick. Only the client's own
// debt refuses it, never the time that a busy machine takes to get here.
func (cl *client) pace() error {
	now := time.Now()
	turn := cl.requests.ReserveN(now, 1)
	wait := turn.DelayFrom(now)
	if wait > longestDelay {
		turn.CancelAt(now)
		return tooMany("you are sending requests too quickly", longestDelay)
	}
	time.Sleep(wait)
	return nil
}

// charge counts work that has been done as more requests, which holds back the next.
func (cl *client) charge(requests int) {
	cl.requests.ReserveN(time.Now(), min(requests, cl.requests.Burst()))
}

// A meter charges a client for the length of an answer.
type meter struct {
	http.ResponseWriter
	client    *client
	uncharged int // bytes
}

func (m *meter) Write(data []byte) (int, error) {
	if m.uncharged += len(data); m.uncharged >= bytesInRequest {
		m.client.charge(m.uncharged / bytesInRequest)
		m.uncharged %= bytesInRequest
	}
	return m.ResponseWriter.Write(data)
}

func (m *meter) Unwrap() http.ResponseWriter { return m.ResponseWriter }

// chargeTable counts a table against a client, unless open fails.
func (c *clients) chargeTable(ctx context.Context, cl *client, open func() (*host.Table, error)) (t *host.Table, err error) {
	cl.charge(rulesCost)
	now := time.Now()
	charge := cl.tables.ReserveN(now, 1)
	switch wait := charge.DelayFrom(now); {
	case wait > 0:
		err = tooMany("you have opened too many games lately", wait)
	case !c.live.hasRoom(ctx, cl.name, c.tables):
		err = tooMany("too many of the games that you opened are unfinished", time.Minute)
	default:
		t, err = open()
	}
	if err != nil {
		charge.CancelAt(now)
		return nil, err
	}
	c.live.add(cl.name, t)
	return t, nil
}
