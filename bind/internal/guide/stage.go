package guide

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
	// probes has that token alone at every place with every count, those that
	// make the clearest pictures first.
	probes    []trial
	sightings map[string]sighting // by offer
}

// A layout has the places of each seat's first tokens. The others are at rest.
type layout map[board.Seat][]board.Place

// A spend is a roll, and which of its counts the first token is to take.
type spend struct {
	roll  dice.Roll
	count variant.Count
}

// A trial is what the rules make of a spend.
type trial struct {
	spend
	before  variant.State
	from    board.Place
	ways    []way
	refusal variant.Reason // if there is no way
}

// A way is a move, with the events that are about it.
type way struct {
	Events []variant.Event `json:"events"`
	move   variant.Move
}

func newWay(m variant.Move, log variant.Log) way {
	return way{slices.DeleteFunc(log, func(e variant.Event) bool { return unplayed(e) || e.Kind == variant.TurnBegan }), m}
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
	if r.Tokens() == 1 && r.Value("head-start") == "on" && r.Value("yard") != "off" {
		st.rest = board.Yard // the start does not show it
	}
	st.sightings = watch(r)
	spends := st.spends()
	for from := board.Yard; int(from) < r.Board().Places(); from++ {
		for _, alike := range spends {
			if t, ok := st.probe(from, alike); ok {
				st.probes = append(st.probes, t)
			}
		}
	}
	const clearest = 4
	strain := func(t trial) int { return max(t.count.Steps()-clearest, clearest-t.count.Steps()) }
	slices.SortStableFunc(st.probes, func(a, b trial) int { return cmp.Compare(strain(a), strain(b)) })
	return st
}

// spends lists the ways to come by each count, leaving out doubles.
func (st stage) spends() (byCount [][]spend) {
	s, ok := st.position(layout{st.seat: {1}})
	for _, outcome := range st.outcomes {
		if !ok || outcome.Roll.Doubles() {
			continue
		}
		var log variant.Log
		st.rules.Roll(s, outcome.Roll, &log)
		for i := range log[0].Counts.Len() {
			next := spend{outcome.Roll, log[0].Counts.At(i)}
			if at := slices.IndexFunc(byCount, func(alike []spend) bool { return alike[0].count == next.count }); at >= 0 {
				byCount[at] = append(byCount[at], next)
			} else {
				byCount = append(byCount, []spend{next})
			}
		}
	}
	return byCount
}

// probe plays a lone token by a count, with a roll whose other counts do not get in the way.
func (st stage) probe(from board.Place, alike []spend) (t trial, ok bool) {
	for _, sp := range alike {
		if t, ok = st.try(layout{st.seat: {from}}, sp); t.ways != nil || errors.Is(t.refusal, variant.ErrExact) {
			break
		}
	}
	return t, ok
}

// try rolls in a position. It reports false if the rules cannot hold the
// position, or if the roll is kept for later.
func (st stage) try(l layout, sp spend) (trial, bool) {
	s, ok := st.position(l)
	if !ok {
		return trial{}, false
	}
	var log variant.Log
	rolled := st.rules.Roll(s, sp.roll, &log)
	t := trial{spend: sp, before: s, from: s.Place(st.seat, 0)}
	if i := slices.IndexFunc(log, unplayed); i >= 0 {
		t.refusal = log[i].Reason
		return t, true
	}
	if rolled.Phase() != variant.Moving {
		return trial{}, false
	}
	moves, err := st.rules.FindAll(rolled, 0, variant.CountsOf(t.count))
	errors.As(err, &t.refusal)
	// Offers have scenes of their own.
	if moves = slices.DeleteFunc(moves, func(m variant.Move) bool { return m.Offer() != "" }); err == nil && len(moves) == 0 {
		return trial{}, false
	}
	for _, m := range moves {
		var log variant.Log
		st.rules.Move(rolled, m, &log)
		t.ways = append(t.ways, newWay(m, log))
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
	for _, fact := range st.rules.Facts() {
		// A seat may have to have done something to stand there, such as capture.
		if err != nil && fact.Max == 0 {
			text += fmt.Sprintf(" %s=%v", fact.Key, st.seat)
			s, err = variant.ParseState(st.rules, text)
		}
	}
	return s, err == nil
}
