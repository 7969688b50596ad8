package chart

import (
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A survey learns the rules for one seat, by setting up positions and trying moves.
type survey struct {
	rules  variant.Rules
	board  *board.Board
	seat   board.Seat
	base   board.Place // where its tokens begin: the yard, in most games
	throws []throw
	// counts holds what each throw gives, with a token waiting and with none.
	counts [2][]variant.Counts
	trials []trial
	// paths remembers reach, and opened adds to it; see watchFacts.
	paths, opened map[departure][]variant.Path

	captures map[touchdown]bool
	crosses  map[board.Place][]board.Cell // what the flight to a place hits on its way
	earns    map[board.Place]bool         // landing here earns a roll
}

// A trial is a legal move of a token that has the board to itself.
type trial struct {
	throw throw
	path  variant.Path
}

type touchdown struct {
	place    board.Place
	entering bool
}

// A piece is a token to put on the board.
type piece struct {
	seat  board.Seat
	place board.Place
}

func newSurvey(r variant.Rules, seat board.Seat, throws []throw, opened map[departure][]variant.Path) *survey {
	sv := &survey{
		rules: r, board: r.Board(), seat: seat, throws: throws, paths: map[departure][]variant.Path{}, opened: opened,
		captures: map[touchdown]bool{}, crosses: map[board.Place][]board.Cell{}, earns: map[board.Place]bool{},
	}
	if sv.base = r.Start().Place(seat, r.Tokens()-1); r.Tokens() == 1 && r.Value("head-start") == "on" {
		sv.base = board.Yard
	}
	sv.readCounts()
	for from := range sv.board.Places() + 1 {
		sv.tryMoves(board.Place(from - 1))
	}
	for _, t := range sv.trials {
		sv.tryCaptures(t)
	}
	if opened != nil || r.Forks() {
		sv.guessCaptures()
	}
	return sv
}

// position returns the state with only these pieces out, and the seat to roll.
func (sv *survey) position(pieces ...piece) (variant.State, bool) {
	var text strings.Builder
	for _, seat := range sv.rules.Seats() {
		var places []string
		for _, p := range pieces {
			if p.seat == seat {
				places = append(places, p.place.String())
			}
		}
		for len(places) < sv.rules.Tokens() {
			places = append(places, sv.base.String())
		}
		text.WriteString(seat.String() + "=" + strings.Join(places, ",") + " ")
	}
	s, err := variant.ParseState(sv.rules, text.String()+"turn="+sv.seat.String())
	return s, err == nil
}

func (sv *survey) readCounts() {
	allOut := make([]piece, sv.rules.Tokens())
	for i := range allOut {
		allOut[i] = piece{sv.seat, board.Place(i)}
	}
	for i, pieces := range [][]piece{nil, allOut} {
		s, ok := sv.position(pieces...)
		if !ok {
			s = sv.rules.Start()
		}
		for _, th := range sv.throws {
			var log variant.Log
			sv.rules.Roll(s, th.roll, &log)
			sv.counts[i] = append(sv.counts[i], logged(log, variant.Rolled))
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

func (sv *survey) tryMoves(from board.Place) {
	s, ok := sv.position(piece{sv.seat, from})
	if !ok {
		return
	}
	var moves []variant.Move
	tried := map[variant.Counts]bool{}
	for _, th := range sv.throws {
		rolled := sv.rules.Roll(s, th.roll, nil)
		moves = sv.rules.AppendMoves(moves[:0], rolled)
		for _, m := range moves {
			if m.Token() != 0 || tried[m.Counts()] {
				continue
			}
			tried[m.Counts()] = true
			sv.trials = append(sv.trials, trial{throw: th, path: sv.rules.Path(rolled, m)})
			after := sv.rules.Move(rolled, m, nil)
			if !th.repeats && after.Phase() == variant.Rolling && after.Turn() == sv.seat {
				sv.earns[m.To()] = true
			}
		}
	}
}

// A result is what became of a trial among other pieces.
type result struct {
	possible bool // the rules can hold the position
	legal    bool
	path     variant.Path
	rolled   variant.State
}

func (sv *survey) retry(t trial, others ...piece) result {
	s, ok := sv.position(append([]piece{{sv.seat, t.path.From()}}, others...)...)
	if !ok {
		return result{}
	}
	s = sv.rules.Roll(s, t.throw.roll, nil)
	m, err := sv.rules.Find(s, 0, t.path.Move().Counts())
	if err != nil {
		return result{possible: true}
	}
	return result{true, true, sv.rules.Path(s, m), s}
}

// rivalOn returns a rival's piece on a cell, if a rival's route has the cell.
func (sv *survey) rivalOn(cell board.Cell) (piece, bool) {
	for _, seat := range sv.rules.Seats() {
		if place, ok := sv.board.Place(seat, cell); ok && sv.rules.RivalsOf(sv.seat)&sv.rules.TokensOf(seat) != 0 {
			return piece{seat, place}, true
		}
	}
	return piece{}, false
}

func (sv *survey) hits(t trial, cell board.Cell) bool {
	victim, ok := sv.rivalOn(cell)
	return ok && sv.retry(t, victim).path.Captures() != 0
}

func (sv *survey) tryCaptures(t trial) {
	for i := range t.path.Len() {
		leg := t.path.Leg(i)
		td := touchdown{leg.To, leg.Motion == variant.Enter}
		if _, known := sv.captures[td]; !known && leg.Lands {
			sv.captures[td] = sv.hits(t, sv.board.Cell(sv.seat, leg.To))
		}
		if _, known := sv.crosses[leg.To]; known || leg.Motion != variant.Fly {
			continue
		}
		sv.crosses[leg.To] = nil
		for cell, info := range sv.board.Cells {
			if info.Kind != board.Ring && sv.hits(t, board.Cell(cell)) {
				sv.crosses[leg.To] = append(sv.crosses[leg.To], board.Cell(cell))
			}
		}
	}
}

// guessCaptures goes by the board for the places that no trial came to, since
// only a fact or a second way from a fork leads there.
func (sv *survey) guessCaptures() {
	for place := range board.Place(sv.board.Places()) {
		if _, known := sv.captures[touchdown{place: place}]; !known {
			info := sv.board.Info(sv.seat, place)
			sv.captures[touchdown{place: place}] = info.Kind == board.Ring && !info.Safe
		}
	}
}
