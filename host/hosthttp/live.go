package hosthttp

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/homeward-go/homeward/host"
)

// liveTables knows who opened each table that may still be live. A limit on the
// rate is not enough: games with no clock would pile up, and fill the host.
//
// Nothing tells it that a table has finished, so each opening checks a few.
type liveTables struct {
	mu     sync.Mutex
	queue  []*host.Table     // the one that was checked longest ago is first
	opener map[string]string // by table
	count  map[string]int    // by client
}

const (
	checksOfAny = 2  // more than an opening adds, so that finished tables do not pile up
	checksOfOwn = 50 // before a client is refused
)

func (l *liveTables) add(client string, t *host.Table) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, known := l.opener[t.ID()]; !known {
		l.queue, l.opener[t.ID()] = append(l.queue, t), client
		l.count[client]++
	}
}

// hasRoom reports whether a client has fewer live tables than the limit.
func (l *liveTables) hasRoom(ctx context.Context, client string, limit int) bool {
	for range checksOfAny {
		l.checkNext(ctx, func(string) bool { return true })
	}
	for range min(checksOfOwn, limit) {
		if l.countOf(client) >= limit {
			l.checkNext(ctx, func(opener string) bool { return opener == client })
		}
	}
	return l.countOf(client) < limit
}

func (l *liveTables) countOf(client string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.count[client]
}

// checkNext forgets the next table of a matching opener if it has finished, and
// otherwise sends it to the back of the queue.
func (l *liveTables) checkNext(ctx context.Context, matches func(opener string) bool) {
	l.mu.Lock()
	i := slices.IndexFunc(l.queue, func(t *host.Table) bool { return matches(l.opener[t.ID()]) })
	if i < 0 {
		l.mu.Unlock()
		return
	}
	t := l.queue[i]
	l.queue = slices.Delete(l.queue, i, i+1)
	l.mu.Unlock()

	status, err := t.Status(ctx)

	l.mu.Lock()
	defer l.mu.Unlock()
	if !finished(status.Stage) && !errors.Is(err, host.ErrNoTable) {
		l.queue = append(l.queue, t)
		return
	}
	client := l.opener[t.ID()]
	delete(l.opener, t.ID())
	if l.count[client]--; l.count[client] == 0 {
		delete(l.count, client)
	}
}

func finished(stage host.Stage) bool { return stage == host.Ended || stage == host.Cancelled }
