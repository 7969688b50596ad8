package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

var rollOffSetting = Setting{
	Key: "roll-off", Title: "Roll to begin", Group: GroupPlayers, Kind: Switch, Default: "off",
	Help: "Each seat rolls once before the game, and the highest begins.",
}

// The roll-off is kept as facts: the seats that are still in it, and what each
// of those before the turn has rolled in this round.
var contenders = Fact{Key: "roll-off"}

var rolledKeys = func() (keys [8]string) {
	for seat := range board.Seat(board.MaxSeats) {
		keys[seat] = seat.String() + "-rolled"
	}
	return keys
}()

func rollOffFacts(seats seatSet, set dice.Set) Rule {
	facts := []Fact{contenders}
	for _, seat := range seats.list() {
		facts = append(facts, Fact{Key: rolledKeys[seat], Max: set.N * set.High})
	}
	return Rule{Facts: facts}
}

func rolledBy(seat board.Seat) Fact { return Fact{Key: rolledKeys[seat&7]} }

var (
	reasonRollOff     = NewReason("roll-off", "the highest roll begins")
	reasonRollOffTied = Because(reasonRollOff, "the highest rolls are equal", "case", "tied")
	reasonRollOffWon  = Because(reasonRollOff, "it has won the roll-off", "case", "won")
)

func (d *definition) inRollOff(s *State) bool { return s.facts&d.rollOffBits != 0 }

// rollOff notes a roll that is not played. Of all that the rules make of it only
// the facts count, so that a card that is drawn stays out of the deck.
func (d *definition) rollOff(s *State, roll dice.Roll, log *Log) {
	log.rolled(s.turn, roll, Counts{}, reasonRollOff)
	trial := *s
	d.afterRollChanges(&trial, roll, Counts{}, new(pending), nil)
	s.facts = trial.Facts().With(rolledBy(s.turn), roll.Sum()).bits
	d.goOnRollOff(s, 0, true, log)
}

// goOnRollOff drops some seats from the roll-off, and finds who rolls next.
func (d *definition) goOnRollOff(s *State, dropped seatSet, turnEnds bool, log *Log) {
	facts := s.Facts()
	in := seatSet(facts.Get(contenders)) &^ dropped
	for rest := dropped; rest != 0; rest &= rest - 1 {
		facts = facts.With(rolledBy(rest.first()), 0)
	}
	why, toRoll := reasonRollOff, in&-setOf(s.turn)
	if turnEnds {
		toRoll &^= setOf(s.turn)
	}
	if toRoll == 0 {
		in, facts = highestRollers(in, facts)
		why, toRoll = reasonRollOffTied, in
	}
	if s.facts = facts.With(contenders, int(in)).bits; in.len() < 2 {
		if why, toRoll = reasonRollOffWon, in; in == 0 {
			why, toRoll = nil, s.playing()
		}
		s.facts, s.flags = 0, 0
	} else if !turnEnds {
		return
	}
	s.turn = toRoll.first()
	log.note(TurnBegan, s.turn, Counts{}, why)
}

// highestRollers ends a round of the roll-off, and forgets its rolls.
func highestRollers(in seatSet, facts Facts) (best seatSet, _ Facts) {
	for highest := 0; in != 0; in &= in - 1 {
		sum := facts.Get(rolledBy(in.first()))
		if sum > highest {
			highest, best = sum, 0
		}
		if facts = facts.With(rolledBy(in.first()), 0); sum == highest {
			best |= in & -in
		}
	}
	return best, facts
}

// readRollOff checks the facts of a roll-off against the turn.
func (p *stateParser) readRollOff() {
	s := &p.s
	in := seatSet(s.Facts().Get(contenders))
	for _, seat := range s.seats.list() {
		if s.Facts().Get(rolledBy(seat)) != 0 && !s.over() && (!in.has(seat) || seat >= s.turn) {
			p.fault(rolledKeys[seat], "it needs a roll-off in which %v has had its turn", seat)
		}
	}
	if in == 0 || s.over() {
		return
	}
	if s.flags |= resumes; in.len() < 2 || in&^s.playing() != 0 || !in.has(s.turn) || s.flags != resumes || s.counts.bytes != 0 || p.fields["counts"] != "" {
		p.fault(contenders.Key, "it needs two or more seats in the game, one of which is about to roll")
	}
}
