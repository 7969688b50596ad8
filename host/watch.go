package host

import (
	"context"
	"crypto/rand"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/homeward-go/homeward/board"
)

// An audience is what a table has beside its match, none of which is stored.
// Host.mu guards it.
type audience struct {
	changed  chan struct{}       // closed at the next news; nil if nobody waits for any
	streams  int                 // of this process
	visitors map[string]*visitor // of every process, by the id of the stream
	messages []Message           // the last maxMessages
	said     int                 // how many there have been
}

// A visitor is one call of [Table.WatchAs].
type visitor struct {
	who   player // "" if they are anonymous
	local bool   // it is running in this process
	timer timer  // for its removal
}

// A Message is something that was said at a table, such as an emoji.
type Message struct {
	Seat board.Seat `json:"seat"` // board.NoSeat for the app's own
	Text string     `json:"text"`
}

const (
	maxMessage  = 256 // bytes
	maxMessages = 64
	// graceTime is how long a person stays connected after their stream ends,
	// so that a reload does not show.
	graceTime = 3 * second
)

// Watch yields what [Table.Since] returns, and then a status with the new
// actions and messages whenever there is news. A slow watcher holds nobody up
// and misses no action. If seen is beyond the game, the first status is a Reset.
// Watch ends with ctx, or after yielding an error.
func (t *Table) Watch(ctx context.Context, seen int) iter.Seq2[Status, error] {
	return t.watch(ctx, seen, nil)
}

// WatchAs is [Table.Watch] for a person, who is connected while it runs. They
// need no seat, and an anonymous watcher needs no key.
func (t *Table) WatchAs(ctx context.Context, key string, seen int) iter.Seq2[Status, error] {
	return t.watch(ctx, seen, func(c *cachedTable) (leave func()) {
		n := notice{Table: t.id, Stream: rand.Text(), Who: playerOf(key)}
		c.visit(n, true)
		t.host.announce(n)
		return func() {
			n.Left = true
			c.visit(n, false)
			t.host.announce(n)
		}
	})
}

func (t *Table) watch(ctx context.Context, seen int, arrive func(*cachedTable) (leave func())) iter.Seq2[Status, error] {
	return func(yield func(Status, error) bool) {
		c := t.host.acquire(t.id)
		defer c.release()
		heard := c.countStream(1)
		defer c.countStream(-1)
		m, err := c.read(ctx)
		if err == nil && arrive != nil {
			defer arrive(c)()
		}
		for seen, last := seen, m; err == nil; last = m {
			var news <-chan struct{}
			var messages []Message
			news, messages, heard = c.listen(heard)
			if m, err = c.cached(ctx); err != nil {
				break
			}
			reset := m.reloads != last.reloads || m.secret != last.secret || seen > m.game.Number()
			if reset {
				seen = 0
			}
			var s Status
			if s, err = c.statusSince(m.match, seen); err != nil {
				break
			}
			s.Messages, s.Reset = messages, reset
			if seen += len(s.Actions); !yield(s, nil) || ctx.Err() != nil {
				return
			}
			if s.More {
				continue
			}
			select {
			case <-news:
			case <-t.host.life.Done():
			case <-ctx.Done():
				return
			}
		}
		yield(Status{}, err)
	}
}

// countStream returns how many messages there have been.
func (c *cachedTable) countStream(change int) int {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	c.streams += change
	return c.said
}

// listen returns a channel for the next news, the messages after those heard,
// and how many there have now been.
func (c *cachedTable) listen(heard int) (<-chan struct{}, []Message, int) {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	if c.changed == nil {
		c.changed = make(chan struct{})
	}
	return c.changed, append([]Message(nil), c.messages[max(len(c.messages)-(c.said-heard), 0):]...), c.said
}

// notify wakes the watchers. The caller holds Host.mu.
func (a *audience) notify() {
	if a.changed != nil {
		close(a.changed)
		a.changed = nil
	}
}

func (h *Host) notifyAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, c := range h.cache {
		c.notify()
	}
}

// visit notes that a stream is running, or has left. That of another process
// lapses unless it is noted again, since the process may die.
func (c *cachedTable) visit(n notice, local bool) {
	h := c.host
	h.mu.Lock()
	defer h.mu.Unlock()
	v := c.visitors[n.Stream]
	if v == nil {
		if n.Left {
			return
		}
		if c.visitors == nil {
			c.visitors = map[string]*visitor{}
		}
		if !c.has(n.Who) {
			c.notify()
		}
		v = &visitor{who: n.Who}
		c.visitors[n.Stream] = v
	}
	remove := func() {
		if delete(c.visitors, n.Stream); !c.has(v.who) {
			c.notify()
		}
		c.schedule()
	}
	v.timer.cancel()
	stays := 3 * pollTime
	switch v.local = local; {
	case local:
		return
	case n.Left && v.who == "":
		remove()
		return
	case n.Left:
		stays = graceTime
	}
	h.callBy(&v.timer, h.now()+stays, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		remove()
	})
}

// has reports whether a person is among the visitors. The caller holds Host.mu.
func (a *audience) has(who player) bool {
	for _, v := range a.visitors {
		if who != "" && v.who == who {
			return true
		}
	}
	return false
}

// presence returns who is connected, and how many of them have no seat.
func (c *cachedTable) presence(m *match) (connected map[player]bool, watchers int) {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	connected = map[player]bool{}
	for _, v := range c.visitors {
		if v.who == "" || !connected[v.who] && m.seatsOf(v.who) == nil {
			watchers++
		}
		connected[v.who] = true
	}
	return connected, watchers
}

// Say passes a short message from a seated person to everyone who is watching:
// one line of at most 256 bytes. It is not stored, and a watcher that is over 64
// messages behind gets only the last 64.
func (t *Table) Say(ctx context.Context, key, text string) error {
	seats, err := t.Seats(ctx, key)
	if err != nil {
		return err
	}
	return t.send(Message{seats[0], text})
}

// Announce is [Table.Say] for the app itself.
func (t *Table) Announce(ctx context.Context, text string) error {
	_, err := t.read(ctx)
	if err != nil {
		return err
	}
	return t.send(Message{board.NoSeat, text})
}

func (t *Table) send(m Message) error {
	if m.Text == "" || len(m.Text) > maxMessage || !utf8.ValidString(m.Text) || strings.ContainsFunc(m.Text, unicode.IsControl) {
		return invalidf("a message is one line of UTF-8, from 1 to %d bytes", maxMessage)
	}
	n := notice{Table: t.id, Message: &m}
	t.host.hear(n)
	t.host.announce(n)
	return nil
}

func (c *cachedTable) deliver(m Message) {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	if c.streams > 0 {
		c.messages = append(slices.Delete(c.messages, 0, max(len(c.messages)+1-maxMessages, 0)), m)
		c.said++
		c.notify()
	}
}
