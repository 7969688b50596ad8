package variant

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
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
	p.s.facts, p.s.flags = 0, 0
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
	known := slices.Concat(seatNames(p.e.seats), stateKeys(), []string{memo.Key})
	for _, field := range p.s.layout.fields() {
		known = append(known, field.Key)
	}
	for i, f := range fields {
		if len(p.faults) == words.MostFaults {
			p.faults = append(p.faults, words.MoreFaults(len(fields)-i))
			return
		}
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

func (p *stateParser) number(key string, most uint64) uint64 {
	if p.fields[key] == "" {
		return 0
	}
	n, err := strconv.ParseUint(p.fields[key], 10, 64)
	if err != nil || n > most {
		p.fault(key, "%s is not a number from 0 to %d, as these rules need", words.Quote(p.fields[key]), most)
		return 0
	}
	return n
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

// readStanding reads who has finished or resigned, and whose turn it is or who
// won. Unless the places were read, it cannot check those against them.
func (p *stateParser) readStanding(placed bool) {
	s, e := &p.s, p.e
	turns, winners := p.seats("turn"), p.seats("winner")
	p.readResigned()
	finished := p.seats("finished")
	if len(p.list("turn"))+len(p.list("winner")) != 1 {
		p.faults = append(p.faults, errors.New("a position needs one seat as either turn or winner"))
		return
	}
	if !placed || len(turns)+len(winners) != 1 {
		return
	}
	if p.allow("ranks", winners != nil, "a winner") {
		p.readFinished(finished, nil)
		p.readRanks(winners[0])
		return
	}
	p.readFinished(finished, winners)
	if turns != nil {
		switch s.turn = turns[0]; {
		case e.decided(s):
			p.fault("turn", "the game is over, so it needs winner instead")
		case !s.playing().has(s.turn):
			p.fault("turn", "%v is out of the game", s.turn)
		}
		return
	}
	if !e.decided(s) && e.afterTurn != nil { // a rule may have ended it
		if e.endOnScore(s, nil, nil); s.turn != winners[0] {
			p.fault("winner", "on score it is %v, not %v", s.turn, winners[0])
		}
		return
	}
	if !e.decided(s) || s.seats == s.standing.resigned() {
		p.fault("winner", "%v has not won: the game is not decided", winners[0])
		return
	}
	if s.endGame(nil); s.turn != winners[0] {
		p.fault("winner", "it is %v, not %v", s.turn, winners[0])
	}
	if !e.playOn && s.nextRank() > 2 {
		p.fault("winner", "others have finished too, which needs play-on=on")
	}
	if s.playing() == 0 {
		p.fault("winner", "the game would have ended before its last seat finished or resigned")
	}
}

// readRanks reads the ranks of a game that was stopped, one for each seat in play.
func (p *stateParser) readRanks(winner board.Seat) {
	seats, list := p.s.seats.list(), p.list("ranks")
	if len(list) != len(seats) {
		p.fault("ranks", "it has %d ranks for %d seats", len(list), len(seats))
		return
	}
	var ranks Ranks
	for i, word := range list {
		rank, err := strconv.Atoi(word)
		if err != nil || rank < 1 || rank > len(seats) {
			p.fault("ranks", "%s is not a rank from 1 to %d", words.Quote(word), len(seats))
			return
		}
		ranks[seats[i]] = int8(rank)
	}
	if p.s.stop(ranks, nil); ranks[winner] != 1 || p.s.turn != winner {
		p.fault("winner", "%v is not the first seat of rank 1", winner)
	}
}

func (p *stateParser) readResigned() {
	s := &p.s
	for _, seat := range p.seats("resigned") {
		if s.playing().has(seat) {
			s.markResigned(s.team(seat))
		}
	}
	for _, seat := range s.standing.resigned().list() {
		if sd := p.e.side(seat); sd.word(s) != sd.padding {
			p.fault("resigned", "%v has tokens out of the yard", seat)
		}
	}
}

// readFinished marks the seats that have finished: first as listed, then the
// winners, then any others with enough tokens home, in seat order.
func (p *stateParser) readFinished(listed, winners []board.Seat) {
	s, e := &p.s, p.e
	order := slices.Clone(listed)
	for _, seat := range winners {
		order = append(order, s.team(seat).list()...)
	}
	claimed := len(order)
	// Beside resignations a winner need not have finished.
	byDefault := s.teamsIn(s.playing()) <= 1
	for i, seat := range append(order, e.seats.list()...) {
		isHome := bits.OnesCount8(e.homeTokens(s, e.side(seat))) >= int(e.toWin)
		switch {
		case s.standing.finished().has(seat):
		case isHome && s.playing().has(seat):
			s.markFinished(seat)
		case i < len(listed) && (e.finishers == nil || !s.playing().has(seat)):
			p.fault("finished", "%v has not finished", seat)
		case i < len(listed), i < claimed && !byDefault && s.playing().has(seat) && e.finishesEarly(s, seat):
			s.markFinished(seat)
		}
	}
}

// readFacts reads what the rules keep.
func (p *stateParser) readFacts() {
	if id := p.s.layout; id.find(memo.Fact) == &undeclared && p.allow(memo.Key, id.spare() == &memo, "a fact with that key") {
		p.s.facts = memo.set(0, p.number(memo.Key, math.MaxUint32))
	}
	for _, field := range p.s.layout.fields() {
		var value uint64
		switch {
		case field.Key == rollKey:
		case field.Max > 0:
			value = p.number(field.Key, field.most())
		default:
			for _, seat := range p.seats(field.Key) {
				value |= uint64(setOf(seat))
			}
		}
		p.s.facts = field.set(p.s.facts, value)
	}
}

func (p *stateParser) readRoll(key string) {
	roll, err := dice.ParseRoll(p.fields[key])
	if err == nil && !p.e.isOtherRoll(roll) {
		err = checkFaces(p.e.Dice, roll)
	}
	if err != nil {
		p.fault(key, "%w", err)
		return
	}
	p.s.rememberRoll(roll)
}

// readTurn reads the fields that say how far the turn has come, and finds the
// legal moves.
func (p *stateParser) readTurn() {
	for _, f := range turnFields {
		if lacks := f.needs(p); p.allow(f.key, lacks == "", lacks) {
			f.read(p, f.key)
		}
	}
	if p.e.rollsOff {
		p.readRollOff()
	}
	if p.faults != nil || p.fields["counts"] == "" {
		p.s.flags |= resumes * turnFlags(lanes.Bit(p.s.counts.Len() > 0 || p.s.RollsAgain()))
		return
	}
	if forfeit := p.e.findMoves(&p.s); !p.s.hasMoves() {
		p.fault("counts", "no move can spend them: %w", p.e.whyNoMove(&p.s, forfeit))
	}
}

func (p *stateParser) readCounts(key string) {
	s, e := &p.s, p.e
	if key == "counts" && p.fields[key] == noCountsText {
		return
	}
	if err := s.counts.UnmarshalText([]byte(p.fields[key])); err != nil {
		p.fault(key, "%w", err)
		return
	}
	shown := 0
	for i := range s.counts.Len() {
		c := s.counts.At(i)
		if shown += int(lanes.Bit(c.IsDie())); !e.open && !slices.Contains(e.spends, CountsOf(c)) {
			p.fault(key, "these rules give no count %v", c)
		}
	}
	asRolled := e.counters == nil && e.afterRoll == nil && e.bank == bankOff && !e.open
	if shown > e.Dice.N && asRolled {
		p.fault(key, "there are more than %v give", e.Dice)
	}
	// A "+" joins the two dice of a roll that is still whole. Without added
	// counts, two dice can be nothing else.
	s.bothDice = key == "counts" && (asRolled || strings.Contains(p.fields[key], "+")) && e.combines(s.counts)
}
