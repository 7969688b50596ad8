package variant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// ParseState reads a position's text, as [State.String] writes it:
//
//	red=-,-,13,56 blue=-,-,-,4 turn=red
//
// Letter case, spacing, line ends, the order of fields and # comments do not
// matter. A text has at most 4 KiB. A position that the rules could not hold is
// refused, with all its faults.
func ParseState(r Rules, text string) (State, error) {
	if r.e == nil {
		return State{}, errNoRules
	}
	fields, err := words.Fields(text)
	if err != nil {
		return State{}, fmt.Errorf("position: %w", err)
	}
	p := stateParser{e: r.e, s: r.e.start, fields: map[string]string{}}
	p.s.clearBoard()
	p.collect(fields)
	p.readPlaces()
	placed := p.faults == nil
	p.readFacts()
	p.faults = append(p.faults, r.e.crowding(&p.s)...)
	p.readStanding(placed)
	p.readTurn()
	if p.faults != nil {
		return State{}, words.JoinFaults(p.faults...)
	}
	return p.s, nil
}

type stateParser struct {
	e      *engine
	s      State
	fields map[string]string
	faults []error
}

func (p *stateParser) fault(key, format string, args ...any) {
	p.faults = append(p.faults, fmt.Errorf(key+": "+format, args...))
}

func (p *stateParser) collect(fields []words.Field) {
	known := slices.Concat(seatNames(p.e.seats), stateKeys())
	for _, field := range p.s.layout.fields() {
		known = append(known, field.Key)
	}
	for _, f := range fields {
		_, twice := p.fields[f.Key]
		switch {
		case slices.Contains(seatNames(allSeats&^p.e.seats), f.Key):
			p.fault(f.Key, "the seat is not in play under %q", Rules{p.e})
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
	for _, seat := range p.e.seats.list() {
		if p.list(seat.String()) == nil {
			p.fault(seat.String(), "its places are missing")
			continue
		}
		word := p.places(seat.String())
		for token := range uint(p.e.tokens) {
			p.s.setLane(p.e.side(seat).base+token, lanes.At(word, token))
			if !p.e.side(seat).has[lanes.At(word, token)] {
				p.fault(seat.String(), "token %d is at %v, which its route skips", token+1, p.s.Place(seat, int(token)))
			}
		}
	}
}

// places reads a lane for each token.
func (p *stateParser) places(key string) (all uint64) {
	list := p.list(key)
	if list != nil && len(list) != int(p.e.tokens) {
		p.fault(key, "it has %d places for %d tokens", len(list), p.e.tokens)
	}
	for token, word := range list[:min(len(list), int(p.e.tokens))] {
		place, err := parsePlace(word)
		if err != nil || int(place) >= p.e.Board.Places() {
			p.fault(key, "token %d is at %s; a place is - or 0 to %d", token+1, words.Quote(word), p.e.Board.Places()-1)
			continue
		}
		all |= uint64(laneFor(place)) << (8 * token)
	}
	return all
}

// seats reads a list of seats in play.
func (p *stateParser) seats(key string) (seats []board.Seat) {
	for _, word := range p.list(key) {
		seat, err := board.ParseSeat(word)
		switch {
		case err != nil:
			p.fault(key, "%w", err)
		case !p.e.seats.has(seat):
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
		if err != nil || n < 1 || n > int(p.e.tokens) {
			p.fault(key, "%s is not a token's number from 1 to %d", words.Quote(word), p.e.tokens)
			continue
		}
		set |= 1 << (n - 1)
	}
	return set
}

// on reads a switch.
func (p *stateParser) on(key string) bool {
	if p.fields[key] != "on" && p.fields[key] != "off" {
		p.fault(key, "it needs the value on or off")
	}
	return p.fields[key] == "on"
}

// allow drops a field, with a fault, unless what it needs holds. It reports
// whether the field is there to be read.
func (p *stateParser) allow(key string, ok bool, needs string) bool {
	if p.fields[key] != "" && !ok {
		p.fault(key, "it needs %s", needs)
		delete(p.fields, key)
	}
	return p.fields[key] != ""
}
