package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// ParseState reads a position's text, as [State.String] writes it:
//
//	red=-,-,13,56 blue=-,-,-,4 turn=red
//
// Letter case, spacing, line ends, the order of fields and # comments do not
// matter. A text has at most 4 KiB. A position that the rules could not hold is
// refused, with all its faults.
func ParseState(r Rules, text string) (State, error) {
	if r.t == nil {
		return State{}, errNoRules
	}
	fields, err := words.Fields(text)
	if err != nil {
		return State{}, fmt.Errorf("position: %w", err)
	}
	p := stateParser{t: r.t, s: r.t.start, fields: map[string]string{}}
	p.s.clearBoard()
	p.collect(fields)
	p.readPlaces()
	placed := p.faults == nil
	p.faults = append(p.faults, r.t.crowding(&p.s)...)
	p.readStanding(placed)
	p.readTurn()
	if p.faults != nil {
		return State{}, words.JoinFaults(p.faults...)
	}
	return p.s, nil
}

var stateKeys = []string{"turn", "winner", "counts", "again", "run", "tries", "moved", "advanced", "stacked", "late", "finished", "resigned", "ranks", "memo"}

type stateParser struct {
	t      *tables
	s      State
	fields map[string]string
	faults []error
}

func (p *stateParser) fault(key, format string, args ...any) {
	p.faults = append(p.faults, fmt.Errorf(key+": "+format, args...))
}

func (p *stateParser) collect(fields []words.Field) {
	known := slices.Concat(seatNames(p.t.seats), stateKeys)
	for _, f := range fields {
		_, twice := p.fields[f.Key]
		switch {
		case slices.Contains(seatNames(allSeats&^p.t.seats), f.Key):
			p.fault(f.Key, "the seat is not in play under %q", Rules{p.t})
		case !slices.Contains(known, f.Key):
			p.faults = append(p.faults, words.Unknown("field", f.Key, known))
		case f.Value == "":
			p.fault(f.Key, "it has no value")
		case twice:
			p.fault(f.Key, "it is given twice")
		default:
			p.fields[f.Key] = f.Value
		}
	}
}

func (p *stateParser) list(key string) []string {
	if p.fields[key] == "" {
		return nil
	}
	return strings.Split(p.fields[key], ",")
}

func (p *stateParser) readPlaces() {
	for _, seat := range p.t.seats.list() {
		if p.list(seat.String()) == nil {
			p.fault(seat.String(), "its places are missing")
			continue
		}
		lanes := p.lanes(seat.String())
		for token := range uint(p.t.tokens) {
			p.s.setLane(p.t.sides[seat].base+token, laneOf(lanes, token))
		}
	}
}

// lanes reads a place for each token.
func (p *stateParser) lanes(key string) (lanes uint64) {
	list := p.list(key)
	if list != nil && len(list) != int(p.t.tokens) {
		p.fault(key, "it has %d places for %d tokens", len(list), p.t.tokens)
	}
	for token, word := range list[:min(len(list), int(p.t.tokens))] {
		place, err := parsePlace(word)
		if err != nil || place > p.t.last {
			p.fault(key, "token %d is at %s; a place is - or 0 to %d", token+1, words.Quote(word), p.t.last)
			continue
		}
		lanes |= uint64(laneFor(place)) << (8 * token)
	}
	return lanes
}

// seats reads a list of seats in play.
func (p *stateParser) seats(key string) (seats []board.Seat) {
	for _, word := range p.list(key) {
		seat, err := board.ParseSeat(word)
		switch {
		case err != nil:
			p.fault(key, "%w", err)
		case !p.t.seats.has(seat):
			p.fault(key, "%v is not in play", seat)
		case slices.Contains(seats, seat):
			p.fault(key, "%v is given twice", seat)
		default:
			seats = append(seats, seat)
		}
	}
	return seats
}

func (p *stateParser) number(key string, most uint32) uint32 {
	if p.fields[key] == "" {
		return 0
	}
	n, err := strconv.ParseUint(p.fields[key], 10, 32)
	if err != nil || n > uint64(most) {
		p.fault(key, "%s is not a number from 0 to %d, as these rules need", words.Quote(p.fields[key]), most)
		return 0
	}
	return uint32(n)
}

// tokens reads a list of the mover's tokens, by number.
func (p *stateParser) tokens(key string) (set uint8) {
	for _, word := range p.list(key) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || n > int(p.t.tokens) {
			p.fault(key, "%s is not a token's number from 1 to %d", words.Quote(word), p.t.tokens)
			continue
		}
		set |= 1 << (n - 1)
	}
	return set
}

// allow drops a field, with a fault, unless what it needs holds.
func (p *stateParser) allow(key string, ok bool, needs string) {
	if p.fields[key] != "" && !ok {
		p.fault(key, "it needs %s", needs)
		delete(p.fields, key)
	}
}
