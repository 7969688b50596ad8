package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Change is what a rule makes of a roll, a move or the end of a turn. The
// zero Change does nothing. No rule sees another's, and all of them are made,
// so the order of the rules does not matter.
type Change struct {
	// Then says how play goes on. If rules differ, the highest Sequel wins.
	Then Sequel
	// Turn is the seat that HandTurn gives the turn to.
	Turn board.Seat
	// Ranks, if any is set, are those of EndGame. A seat without one comes
	// last, and seats may share one. With none, the game ends on score.
	Ranks Ranks
	// Whole says that the dice of this roll must all be spent, or none is.
	Whole bool
	// SendBack has tokens that go back as if captured.
	SendBack TokenSet
	// Bonus is a further count, of up to 63 steps, for the seat to spend.
	Bonus int
	// Facts, if set, are State.Facts with the rule's own changed.
	Facts Facts
	// Note, if set, is logged as an event. It must be a kind of the rule's own.
	Note EventKind
	// Why, if set, is the reason in the events that the change gives.
	Why error

	put TokenSet
	to  [maxSlots]uint8
}

// Put returns the change with some tokens put on a place, each of its own route.
// They do not land there: they capture nothing, and no rule is asked. A token
// that is home stays there, and none can be put home.
func (c Change) Put(tokens TokenSet, p board.Place) Change {
	for c.put |= tokens; tokens != 0; tokens &= tokens - 1 {
		c.to[lanes.Lowest(tokens)&31] = laneFor(p)
	}
	return c
}

// A Sequel says how play goes on after a [Change]. The zero Sequel changes nothing.
type Sequel uint8

// The sequels.
const (
	RollLater   Sequel = iota + 1 // the seat rolls again once it has played its counts
	RollNow                       // it rolls again first, and keeps its counts
	RollInstead                   // it gives up its counts, and rolls again
	EndRoll                       // it loses its counts, as if it had no move
	EndTurn                       // it also loses any further roll
	HandTurn                      // the same, and the turn goes to Change.Turn
	EndGame                       // the game is over; see Change.Ranks
)

// pending gathers what the changes of one roll or move leave to be done.
type pending struct {
	then     Sequel
	turn     board.Seat
	ranks    Ranks
	later    bool // some rule said RollLater, whatever else wins
	whole    bool
	finished bool // the mover has finished
	chosen   bool // the seat picked this sequel itself, by an offer
	bonuses  Counts
	why      error
}

// noPath is the path of a change that is about no token.
func noPath(seat board.Seat) Path { return Path{move: Move{uint64(seat&7) | noToken}} }

// change makes a change that a hook gave for a state with some facts.
func (d *definition) change(s *State, facts uint64, c *Change, p Path, next *pending, log *Log) {
	if c.Note != "" && log != nil {
		e := Event{Kind: EventKind(words.Escape(string(c.Note))), Seat: p.Seat(), Token: p.move.Token(), From: p.To(), To: p.To()}
		log.add(e.because(c.Why))
	}
	if c.SendBack|c.put != 0 {
		d.relocate(s, c, ^TokenSet(0), log)
	}
	if c.Facts.layout == s.layout && s.layout != 0 {
		// Only the bits that this rule has changed, so that it undoes no other's.
		changed := c.Facts.bits ^ facts
		s.facts = s.facts&^changed | c.Facts.bits&changed
	}
	if c.Bonus != 0 {
		next.bonuses = next.bonuses.With(countOf(bonusKind, c.Bonus))
	}
	if next.whole = next.whole || c.Whole; c.Then > next.then {
		next.then, next.turn, next.ranks, next.why = c.Then, c.Turn, c.Ranks, c.Why
	}
	if next.later = next.later || c.Then == RollLater; next.later && s.flags&moving != 0 {
		s.flags |= earnedRoll
	}
}

// relocate puts and sends back those tokens of a change that are in a set.
func (d *definition) relocate(s *State, c *Change, set TokenSet, log *Log) {
	set &= d.allSlots
	for rest := c.put & set; rest != 0; rest &= rest - 1 {
		slot := lanes.Lowest(rest)
		sd, from, to := d.ownerOf(slot), s.lane(slot), c.to[slot&31]
		if !sd.has[to&lanes.None] || d.home(to) {
			d.fault("a Change puts a token home, or off its route")
			continue
		}
		if from == to || d.home(from) || (s.standing.out() | s.standing.finished()).has(sd.seat) {
			continue
		}
		if log != nil {
			log.add(d.putEvent(s, slot, to).because(c.Why))
		}
		s.setLane(slot, to)
	}
	d.sendBack(s, d.capturable(s, c.SendBack&set), false, c.Why, log)
}

var errTooManyCounts = NewReason("too-many-counts", "a seat holds at most four counts, of up to 63 steps each")

// give adds counts to the unspent ones, logging each as an event of a kind unless that is empty.
func (d *definition) give(s *State, counts Counts, kind EventKind, log *Log) {
	if counts == tooManyCounts {
		d.loseExcess(s, log)
		return
	}
	for ; counts.bytes != 0; counts.bytes >>= 8 {
		c := CountsOf(Count(counts.bytes))
		if s.counts.Len() == maxCounts {
			log.note(CountsLost, s.turn, c, errTooManyCounts)
			continue
		}
		if s.counts, s.bothDice = s.counts.With(Count(counts.bytes)), false; kind != "" {
			log.note(kind, s.turn, c, nil)
		}
	}
}

func (d *definition) loseExcess(s *State, log *Log) {
	d.fault("a rule gives more than four counts at once, or one of more than 63 steps")
	log.note(CountsLost, s.turn, Counts{}, errTooManyCounts)
}
