package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// thinkingTime is for all the bots' moves in one request. Past it they hurry.
const thinkingTime = 5 * time.Second

// A table holds the latest match of one game, and lets one change in at a time.
type table struct {
	id     string
	bot    ai.Bot
	limits limits

	mu      sync.Mutex
	match   match
	journal *journal
	changed chan struct{} // closed and replaced at each change
}

// watch returns the match, and a channel that closes when it is out of date.
func (t *table) watch() (match, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.match, t.changed
}

// commit makes a change, lets the bots answer it, and saves both. Only then can
// anyone see them.
func (t *table) commit(c change) (match, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	next := t.match
	if next.ended(t.limits) && next.game.State().Phase() != variant.Over {
		return match{}, errStopped
	}
	next.game = next.game.Clone()
	next, err := next.apply(c)
	if err != nil {
		return match{}, err
	}
	// Not the request's context: a client must not weaken the bots by hanging up.
	ctx, cancel := context.WithTimeout(context.Background(), thinkingTime)
	defer cancel()
	played, err := next.playBots(ctx, t.bot, t.limits)
	if err == nil {
		c.Requests = append(c.Requests, played...)
		err = t.journal.append(c)
	}
	if err != nil {
		return match{}, fmt.Errorf("%w: game %s: %w", errInternal, t.id, err)
	}
	close(t.changed)
	t.match, t.changed = next, make(chan struct{})
	return next, nil
}

// A status is all that anyone may know of a match.
type status struct {
	ID      string       `json:"id"`
	People  []board.Seat `json:"people"`
	Started bool         `json:"started"`
	View    variant.View `json:"view"`
	Secret  *dice.Secret `json:"secret,omitempty"` // once the game has ended
	// Actions is what an accepted request did, the bots' replies included.
	Actions []variant.Action `json:"actions,omitempty"`
}

func (t *table) status(m match) status {
	s := status{ID: t.id, People: []board.Seat{}, Started: m.started, View: m.game.View()}
	s.View.CanUndo = false // this server offers none
	for _, p := range m.people {
		s.People = append(s.People, p.Seat)
	}
	if m.ended(t.limits) {
		s.Secret = &m.secret
	}
	return s
}
