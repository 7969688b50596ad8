// Package guide finds out what a page of rules should show. It knows no game:
// it sets up positions, and reports what the rules make of them.
package guide

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Guide is what playing shows of some rules.
type Guide struct {
	// ToWin is how many tokens at home finish a seat, or 0 if that is not how it finishes.
	ToWin int `json:"toWin"`
	// Entries lists what a token may spend to leave the yard.
	Entries []variant.Counts `json:"entries,omitempty"`
	Throws  []throw          `json:"throws,omitempty"`
	Scenes  []scene          `json:"scenes,omitempty"`
}

// A throw is one face of a game's only die, and what comes of it.
type throw struct {
	Face   int            `json:"face"`
	Chance float64        `json:"chance"`
	Counts variant.Counts `json:"counts"`
	Again  bool           `json:"again"`
}

// New returns the guide to r.
func New(r variant.Rules) Guide {
	st := newStage(r)
	return Guide{ToWin: st.toWin(), Entries: st.entries(), Throws: st.throws(), Scenes: st.scenes()}
}

// entries tries every roll on a full yard, if the game begins with any token there.
func (st stage) entries() (entries []variant.Counts) {
	s, ok := st.position(nil)
	if !ok || st.rest != board.Yard {
		return nil
	}
	for _, outcome := range st.outcomes {
		rolled := st.rules.Roll(s, outcome.Roll, nil)
		moves := st.rules.AppendMoves(nil, rolled)
		for _, next := range st.outcomes {
			if rolled.Kept().Len() > 0 { // it is played with the next roll
				moves = st.rules.AppendMoves(moves, st.rules.Roll(rolled, next.Roll, nil))
			}
		}
		for _, m := range moves {
			if !slices.Contains(entries, m.Counts()) {
				entries = append(entries, m.Counts())
			}
		}
	}
	return entries
}

// throws describes a game's only die, unless it is a fair one whose faces count as they read.
func (st stage) throws() (throws []throw) {
	s, ok := st.position(layout{st.seat: {1}})
	if !ok || st.rules.Dice().N > 1 {
		return nil
	}
	ordinary := st.rules.Dice().Look == dice.Pips
	for _, outcome := range st.outcomes {
		var log variant.Log
		rolled := st.rules.Roll(s, outcome.Roll, &log)
		again := rolled.RollsAgain() || rolled.Kept().Len() > 0
		throws = append(throws, throw{Face: outcome.Roll.Face(0), Chance: outcome.Chance, Counts: log[0].Counts, Again: again})
		ordinary = ordinary && outcome.Ways == st.outcomes[0].Ways && log[0].Counts == variant.CountsOf(variant.Die(outcome.Roll.Face(0)))
	}
	if ordinary {
		return nil
	}
	return throws
}

// toWin brings one token after another home, until the seat finishes.
func (st stage) toWin() int {
	b := st.rules.Board()
	var home []board.Place
	for next := b.Last(); len(home) < st.rules.Tokens(); home = append(home, next) {
		if len(home) > 0 && b.Info(st.seat, next).Kind == board.Parking {
			next-- // each holds one
		}
		for _, p := range st.probes {
			if p.ways == nil || b.Home(p.from) || p.ways[0].end() != next {
				continue
			}
			if t, ok := st.try(layout{st.seat: append([]board.Place{p.from}, home...)}, p.spend); ok && t.has(variant.Finished) {
				return len(home) + 1
			}
		}
	}
	return 0
}
