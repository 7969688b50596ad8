package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// An EventKind names a thing that can happen. A [Rule] may add kinds, which
// never move a token, so a front end may skip any kind that it does not know.
type EventKind string

// The kinds that move a token. Each has Seat, Token, From and To, and the first
// of a move has the Counts that it spends. Applying these alone to a picture of
// the board gives the new position.
const (
	Entered  EventKind = "entered"
	Stepped  EventKind = "stepped"
	Bounced  EventKind = "bounced"
	Slipped  EventKind = "slipped"
	Jumped   EventKind = "jumped"
	Flew     EventKind = "flew"
	Captured EventKind = "captured"  // Seat's token was captured; has By
	SentBack EventKind = "sent-back" // by a penalty, a crash or resigning; may have Reason
)

// The kinds that move no token. Each has Seat.
const (
	Rolled     EventKind = "rolled"      // has Roll, and the Counts that it gives
	CameHome   EventKind = "came-home"   // has Token, with From and To at its place
	Bonus      EventKind = "bonus"       // has Counts
	CountsLost EventKind = "counts-lost" // what is left of the roll cannot be played; has Counts and Reason
	RollAgain  EventKind = "roll-again"  // has Reason if it is a further try or Counts are kept
	TurnLost   EventKind = "turn-lost"   // the roll was not played and the turn ends; has Reason
	TurnBegan  EventKind = "turn-began"
	Finished   EventKind = "finished"
	Resigned   EventKind = "resigned"
	Passed     EventKind = "passed" // the turn was passed for the seat
	Scored     EventKind = "scored" // the game ends on score, in Seat's turn; may have Reason
	Won        EventKind = "won"    // one for each seat of the winning team
)

// An Event is one thing that happened. Its Kind says which fields are set; the
// others are zero.
type Event struct {
	Kind     EventKind
	Seat     board.Seat
	Token    int
	From, To board.Place
	By       board.Seat
	Roll     dice.Roll
	Counts   Counts
	Reason   Reason // there is none if its Code is empty
	// Carried says that the token moves together with that of the event before.
	Carried bool

	// veers has the lanes of Path, if they do not run in order from From to To.
	veers string
}

// A Log collects events in the order that they happen.
type Log []Event

// add is for callers that have checked for a nil log: making an Event costs
// more than a whole move does.
func (l *Log) add(e Event) { *l = append(*l, e) }

// note adds an event that is about a seat, with a reason if there is one.
//
//go:noinline
func (l *Log) note(kind EventKind, seat board.Seat, counts Counts, why error) {
	if l == nil {
		return
	}
	e := Event{Kind: kind, Seat: seat, Counts: counts}
	if why != nil {
		e.Reason = reasonOf(why)
	}
	l.add(e)
}

//go:noinline
func (l *Log) rolled(seat board.Seat, roll dice.Roll, counts Counts) {
	l.add(Event{Kind: Rolled, Seat: seat, Roll: roll, Counts: counts})
}
