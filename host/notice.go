package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// A notice is what one process of a [SharedStore] tells the others about a
// table. Any may be lost, so none is the only way to learn what the store has.
type notice struct {
	From  int64  `json:"from"`
	Table string `json:"table"`

	Stamp int64 `json:"stamp,omitempty"` // the table was written

	Stream string `json:"stream,omitempty"` // a visitor is here, or has left
	Who    player `json:"who,omitempty"`
	Left   bool   `json:"left,omitempty"`

	Message *Message `json:"message,omitempty"`
}

// announce tells the other processes, if there are any.
func (h *Host) announce(n notice) {
	if h.shared == nil {
		return
	}
	n.From = h.process
	line, err := json.Marshal(n)
	if h.report(err); err == nil {
		h.shared.Publish(line)
	}
}

func (h *Host) hear(n notice) {
	c := h.acquire(n.Table)
	defer c.release()
	switch m := c.latest.Load(); {
	case n.Message != nil:
		c.deliver(*n.Message)
	case n.Stream != "":
		c.visit(n, false)
	case m != nil && m.version.Stamp != n.Stamp && c.watched():
		h.spawn(func() { h.refreshWatched(n.Table) })
	}
}

func (c *cachedTable) watched() bool {
	c.host.mu.Lock()
	defer c.host.mu.Unlock()
	return c.streams > 0
}

// refreshWatched brings a table's watchers up to date. A store that fails is
// the heartbeat's to report.
func (h *Host) refreshWatched(id string) {
	c := h.acquire(id)
	defer c.release()
	if _, err := c.refresh(h.life); errors.Is(err, errDamaged) {
		h.report(err)
	}
}

// subscribe hears the other processes, until the host closes.
func (h *Host) subscribe() {
	for reported := false; h.life.Err() == nil; {
		err := h.shared.Subscribe(h.life, func() {
			reported = false
			signal(h.subscribed)
		}, func(line []byte) {
			var n notice
			if json.Unmarshal(line, &n) == nil && n.From != h.process {
				h.hear(n)
			}
		})
		if !reported {
			h.report(fmt.Errorf("host: listening to the other processes: %w", err))
		}
		reported = true
		select {
		case <-time.After(retryTime.duration()):
		case <-h.life.Done():
		}
	}
}

// pollWatched makes up for lost notices, and for changes that the store has
// lost. It rereads each table that is watched here, and says who still watches.
func (h *Host) pollWatched() {
	for h.sleep(pollTime, h.subscribed) {
		var watched []string
		var here []notice
		h.mu.Lock()
		for id, c := range h.cache {
			if c.streams > 0 {
				watched = append(watched, id)
			}
			for stream, v := range c.visitors {
				if v.local {
					here = append(here, notice{Table: id, Stream: stream, Who: v.who})
				}
			}
		}
		h.mu.Unlock()
		for _, n := range here {
			h.announce(n)
		}
		for _, id := range watched {
			h.refreshWatched(id)
		}
	}
}
