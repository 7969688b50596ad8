package chart

import (
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/variant"
)

// cacheSize bounds a cache's memory in a server that sees many rules.
const cacheSize = 64

// A Cache remembers something made from each of the last rules that it saw.
// It is safe for concurrent use, and the zero Cache is empty.
type Cache[T any] struct {
	mu      sync.Mutex // held to add an entry
	entries atomic.Pointer[[]cached[T]]
}

type cached[T any] struct {
	rules variant.Rules
	text  string // empty if the rules have no name
	value T
}

// Get returns what build makes of the rules. Rules with one text share it.
func (c *Cache[T]) Get(r variant.Rules, build func(variant.Rules) T) T {
	entries := c.list()
	for i := range entries {
		if entries[i].rules == r {
			return entries[i].value
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	text, _ := r.MarshalText()
	fresh, found := cached[T]{rules: r, text: string(text)}, false
	entries = c.list()
	for _, e := range entries {
		if e.rules == r {
			return e.value
		}
		if e.text == fresh.text && e.text != "" {
			fresh.value, found = e.value, true
		}
	}
	if !found {
		fresh.value = build(r)
	}
	entries = append([]cached[T]{fresh}, entries[:min(len(entries), cacheSize-1)]...)
	c.entries.Store(&entries)
	return fresh.value
}

func (c *Cache[T]) list() []cached[T] {
	if entries := c.entries.Load(); entries != nil {
		return *entries
	}
	return nil
}

var charts Cache[*Chart]

// Of returns the chart of a game, from a cache.
func Of(r variant.Rules) *Chart { return charts.Get(r, New) }
