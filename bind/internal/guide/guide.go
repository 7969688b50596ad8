// Package guide makes the pictures for a page of rules. It knows no game:
// it sets up positions, and reports what the rules make of them.
package guide

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A Guide is what playing shows of some rules.
type Guide struct {
	Throws []throw `json:"throws,omitempty"`
	Scenes []scene `json:"scenes,omitempty"`
}

// A throw is one face of a game's only die, and what comes of it.
type throw struct {
	Face   int            `json:"face"`
	Chance float64        `json:"chance"`
	Counts variant.Counts `json:"counts"`
	Again  bool           `json:"again"`
	Offers []string       `json:"offers,omitempty"` // those that it may be used for
}

// New returns the guide to r.
func New(r variant.Rules) Guide {
	st := newStage(r)
	return Guide{Throws: st.throws(), Scenes: append(st.scenes(), st.offerScenes()...)}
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
		throws = append(throws, throw{Face: outcome.Roll.Face(0), Chance: outcome.Chance, Counts: log[0].Counts, Again: again, Offers: st.offersWith(log[0].Counts)})
		ordinary = ordinary && outcome.Ways == st.outcomes[0].Ways && log[0].Counts == variant.CountsOf(variant.Die(outcome.Roll.Face(0)))
	}
	if ordinary {
		return nil
	}
	return throws
}
