package features

import (
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A probe learns the rules for one seat, by setting up positions and trying moves.
type probe struct {
	rules    variant.Rules
	board    *board.Board
	seat     board.Seat
	base     board.Place // where its tokens begin: the yard, in most games
	outcomes []outcome
	// counts holds what each outcome gives, with a token waiting and with none.
	counts [2][]variant.Counts
	trials []trial
	// paths remembers reach, and opened adds to it; see watchFacts.
	paths, opened map[departure][]variant.Path

	captures map[landing]bool
	crosses  map[board.Place][]board.Cell // what the flight or slide to a place hits on its way
	earns    map[board.Place]bool         // landing here earns a roll

	picked map[throw][]board.Cell // where an offer that picks a rival captures it
	picks  []pick
	split  map[throw][]variant.Path // the ways that need a second token
}

// A trial is a legal move of a token that has the board to itself.
type trial struct {
	outcome outcome
	path    variant.Path
}

// A throw is a token's place, and the index of an outcome.
type throw struct {
	from    board.Place
	outcome int
}

type landing struct {
	place    board.Place
	entering bool
}

// A placement puts one token on the board.
type placement struct {
	seat  board.Seat
	place board.Place
}

func newProbe(r variant.Rules, seat board.Seat, outcomes []outcome, opened map[departure][]variant.Path) *probe {
	pr := &probe{
		rules: r, board: r.Board(), seat: seat, outcomes: outcomes, paths: map[departure][]variant.Path{}, opened: opened,
		captures: map[landing]bool{}, crosses: map[board.Place][]board.Cell{}, earns: map[board.Place]bool{},
	}
	if pr.base = r.Start().Place(seat, r.Tokens()-1); r.Tokens() == 1 && r.Value("head-start") == "on" {
		pr.base = board.Yard
	}
	pr.readCounts()
	for from := range pr.board.Places() + 1 {
		pr.tryMoves(board.Place(from - 1))
	}
	for _, t := range pr.trials {
		pr.tryCaptures(t)
	}
	if opened != nil || r.Ways() > 1 {
		pr.guessCaptures()
	}
	if pr.offers(variant.PickRival) {
		pr.tryPickingRivals()
	}
	if pr.offers(variant.PickSteps) && r.Tokens() > 1 {
		pr.trySplitting()
	}
	return pr
}

// position returns the state with only these tokens out, and the seat to roll.
func (pr *probe) position(tokens ...placement) (variant.State, bool) {
	var text strings.Builder
	for _, seat := range pr.rules.Seats() {
		var places []string
		for _, p := range tokens {
			if p.seat == seat {
				places = append(places, p.place.String())
			}
		}
		for len(places) < pr.rules.Tokens() {
			places = append(places, pr.base.String())
		}
		text.WriteString(seat.String() + "=" + strings.Join(places, ",") + " ")
	}
	s, err := variant.ParseState(pr.rules, text.String()+"turn="+pr.seat.String())
	return s, err == nil
}

func (pr *probe) readCounts() {
	allOut := make([]placement, pr.rules.Tokens())
	for i := range allOut {
		allOut[i] = placement{pr.seat, board.Place(i)}
	}
	for i, tokens := range [][]placement{nil, allOut} {
		s, ok := pr.position(tokens...)
		if !ok {
			s = Opening(pr.rules)
		}
		for _, o := range pr.outcomes {
			var log variant.Log
			pr.rules.Roll(s, o.roll, &log)
			pr.counts[i] = append(pr.counts[i], logged(log, variant.Rolled))
		}
	}
}

// logged returns the counts of the first event of a kind.
func logged(log variant.Log, kind variant.EventKind) variant.Counts {
	for _, e := range log {
		if e.Kind == kind {
			return e.Counts
		}
	}
	return variant.Counts{}
}

func (pr *probe) tryMoves(from board.Place) {
	s, ok := pr.position(placement{pr.seat, from})
	if !ok {
		return
	}
	var moves []variant.Move
	type spending struct {
		counts variant.Counts
		offer  string
	}
	tried := map[spending]bool{}
	for _, o := range pr.outcomes {
		rolled := pr.rules.Roll(s, o.roll, nil)
		moves = pr.rules.AppendMoves(moves[:0], rolled)
		for _, m := range moves {
			if m.Token() != 0 || tried[spending{m.Counts(), m.Offer()}] {
				continue
			}
			tried[spending{m.Counts(), m.Offer()}] = true
			pr.trials = append(pr.trials, trial{outcome: o, path: pr.rules.Path(rolled, m)})
			after := pr.rules.Move(rolled, m, nil)
			if !o.repeats && after.Phase() == variant.Rolling && after.Turn() == pr.seat {
				pr.earns[m.To()] = true
			}
		}
	}
}

// A result is what became of a trial among other tokens.
type result struct {
	possible bool // the rules can hold the position
	legal    bool
	path     variant.Path
	rolled   variant.State
}

func (pr *probe) retry(t trial, others ...placement) result {
	s, ok := pr.position(append([]placement{{pr.seat, t.path.From()}}, others...)...)
	if !ok {
		return result{}
	}
	s = pr.rules.Roll(s, t.outcome.roll, nil)
	for _, m := range pr.rules.AppendMoves(nil, s) {
		if was := t.path.Move(); m.Token() == 0 && m.Counts() == was.Counts() && m.Offer() == was.Offer() {
			return result{true, true, pr.rules.Path(s, m), s}
		}
	}
	return result{possible: true}
}

// rivalOn returns a placement of a rival on a cell, if a rival's route has the cell.
func (pr *probe) rivalOn(cell board.Cell) (placement, bool) {
	for _, seat := range pr.rules.Seats() {
		if place, ok := pr.board.Place(seat, cell); ok && pr.rules.RivalsOf(pr.seat)&pr.rules.TokensOf(seat) != 0 {
			return placement{seat, place}, true
		}
	}
	return placement{}, false
}

func (pr *probe) hits(t trial, cell board.Cell) bool {
	victim, ok := pr.rivalOn(cell)
	return ok && pr.retry(t, victim).path.Captures() != 0
}

func (pr *probe) tryCaptures(t trial) {
	for i := range t.path.Len() {
		leg := t.path.Leg(i)
		at := landing{leg.To, leg.Motion == variant.Enter}
		if _, known := pr.captures[at]; !known && leg.Lands {
			pr.captures[at] = pr.hits(t, pr.board.Cell(pr.seat, leg.To))
		}
		if _, known := pr.crosses[leg.To]; known || !sweeps(leg) {
			continue
		}
		pr.crosses[leg.To] = nil
		for cell, info := range pr.board.Cells {
			// A flight's own cells on the ring are landings.
			if (info.Kind == board.Ring) == (leg.Motion == variant.Slip) && pr.hits(t, board.Cell(cell)) {
				pr.crosses[leg.To] = append(pr.crosses[leg.To], board.Cell(cell))
			}
		}
	}
}

// sweeps reports whether a leg may capture where it does not land.
func sweeps(leg variant.Leg) bool { return leg.Motion == variant.Fly || leg.Motion == variant.Slip }

// guessCaptures goes by the board for the places that no trial came to, since
// only a fact or a second way from a fork leads there.
func (pr *probe) guessCaptures() {
	for place := range board.Place(pr.board.Places()) {
		if _, known := pr.captures[landing{place: place}]; !known {
			info := pr.board.Info(pr.seat, place)
			pr.captures[landing{place: place}] = info.Kind == board.Ring && !info.Safe
		}
	}
}
