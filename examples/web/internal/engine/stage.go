package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A stage sets up positions for a seat's first token, and has the rules play them.
type stage struct {
	rules       variant.Rules
	outcomes    []dice.Outcome
	seat, rival board.Seat
	rest        board.Place // where a token is that has not moved
	// probes has that token alone at every place with every face, those that
	// make the clearest pictures first.
	probes []trial
}

// A layout has the places of each seat's first tokens. The others are at rest.
type layout map[board.Seat][]board.Place

// A trial is what the rules make of the first token and a roll's highest count.
type trial struct {
	before  variant.State
	from    board.Place
	roll    dice.Roll
	count   variant.Count
	ways    []way
	refusal variant.Reason // if there is no way
}

// A way is a move, with the events that are about it.
type way struct {
	Events []variant.Event `json:"events"`
	move   variant.Move
}

func (w way) end() board.Place { return w.move.To() }

// has reports whether some way has an event of a kind.
func (t trial) has(kind variant.EventKind) bool {
	return slices.ContainsFunc(t.ways, func(w way) bool {
		return slices.ContainsFunc(w.Events, func(e variant.Event) bool { return e.Kind == kind })
	})
}

// plain reports whether the token just steps forwards, and nothing else moves.
func (t trial) plain() bool {
	if len(t.ways) != 1 || t.ways[0].Events[0].Kind != variant.Stepped || t.count.Steps() < 0 {
		return false
	}
	return !slices.ContainsFunc(t.ways[0].Events[1:], func(e variant.Event) bool { return e.Path() != nil })
}

func newStage(r variant.Rules) stage {
	seats := r.Seats() // neighbours are never partners
	st := stage{rules: r, outcomes: r.Dice().Outcomes(), seat: seats[0], rival: seats[1], rest: r.Start().Place(seats[0], r.Tokens()-1)}
	if r.Tokens() == 1 && r.Value("head-start") == "on" {
		st.rest = board.Yard
	}
	for from := board.Yard; int(from) < r.Board().Places(); from++ {
		for face := r.Dice().Low; face <= r.Dice().High; face++ {
			if t, ok := st.probe(from, face); ok {
				st.probes = append(st.probes, t)
			}
		}
	}
	const clearest = 4
	strain := func(t trial) int { return max(t.count.Steps()-clearest, clearest-t.count.Steps()) }
	slices.SortStableFunc(st.probes, func(a, b trial) int { return cmp.Compare(strain(a), strain(b)) })
	return st
}

// probe plays a lone token by a face. Of the rolls with that as their highest,
// it takes one whose other dice do not get in the way.
func (st stage) probe(from board.Place, face int) (t trial, ok bool) {
	for _, outcome := range st.outcomes {
		if outcome.Roll.Face(0) != face || outcome.Roll.Doubles() {
			continue
		}
		if t, ok = st.try(layout{st.seat: {from}}, outcome.Roll); t.ways != nil || errors.Is(t.refusal, variant.ErrExact) {
			break
		}
	}
	return t, ok
}

// try rolls in a position. It reports false if the rules cannot hold the
// position, or if the roll is kept for later.
func (st stage) try(l layout, roll dice.Roll) (trial, bool) {
	s, ok := st.position(l)
	if !ok {
		return trial{}, false
	}
	var log variant.Log
	rolled := st.rules.Roll(s, roll, &log)
	t := trial{before: s, from: s.Place(st.seat, 0), roll: roll}
	for i := range log[0].Counts.Len() {
		if c := log[0].Counts.At(i); i == 0 || c.Steps() > t.count.Steps() {
			t.count = c
		}
	}
	if i := slices.IndexFunc(log, unplayed); i >= 0 {
		t.refusal = log[i].Reason
		return t, true
	}
	if rolled.Phase() != variant.Moving {
		return trial{}, false
	}
	for _, m := range st.rules.AppendMoves(nil, rolled) {
		if m.Token() == 0 && m.Counts() == variant.CountsOf(t.count) {
			w := way{move: m}
			st.rules.Move(rolled, m, (*variant.Log)(&w.Events))
			w.Events = slices.DeleteFunc(w.Events, func(e variant.Event) bool { return unplayed(e) || e.Kind == variant.TurnBegan })
			t.ways = append(t.ways, w)
		}
	}
	if t.ways == nil {
		_, err := st.rules.Find(rolled, 0, variant.CountsOf(t.count))
		errors.As(err, &t.refusal)
	}
	return t, true
}

func unplayed(e variant.Event) bool {
	return e.Kind == variant.CountsLost || e.Kind == variant.TurnLost
}

// position reports false if the rules cannot hold the layout.
func (st stage) position(l layout) (variant.State, bool) {
	text := fmt.Sprintf("turn=%v", st.seat)
	for _, seat := range st.rules.Seats() {
		at := slices.Clone(l[seat])
		if seat == st.seat && at != nil && st.rules.Dice().N > 1 && len(at) < st.rules.Tokens() {
			at = append(at, st.rules.Board().Last()/2) // one more, to take the other die
		}
		var list []string
		for _, place := range slices.Concat(at, slices.Repeat([]board.Place{st.rest}, max(0, st.rules.Tokens()-len(at)))) {
			list = append(list, place.String())
		}
		text += fmt.Sprintf(" %v=%s", seat, strings.Join(list, ","))
	}
	s, err := variant.ParseState(st.rules, text)
	return s, err == nil
}
