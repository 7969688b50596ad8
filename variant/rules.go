package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// Rules is one game with all its options settled. It is a small handle to
// tables that never change, so it is cheap to copy and safe to share between
// goroutines. The zero Rules is no game; only its text methods may be called.
//
// This is the fast level. Roll, AppendMoves and Move allocate nothing without a
// log, and they trust their caller: an illegal roll or move gives a meaningless
// state, though never a panic. [Game] checks everything.
type Rules struct {
	t *tables
}

// Board returns the board. It is shared, and must not be changed.
func (r Rules) Board() *board.Board { return r.t.Board }

// Dice returns the dice that a roll throws.
func (r Rules) Dice() dice.Set { return r.t.Dice }

// Seats returns the seats in play, clockwise, in a new slice.
func (r Rules) Seats() []board.Seat { return r.t.start.seats.list() }

// Tokens returns how many tokens each seat has.
func (r Rules) Tokens() int { return int(r.t.tokens) }

// Start returns the position in which a game begins.
func (r Rules) Start() State { return r.t.start }

// Roll returns the state after a roll in phase Rolling. If the roll cannot be
// played the turn has already passed, and the log says why. The log may be nil.
func (r Rules) Roll(s State, roll dice.Roll, log *Log) State {
	r.t.rollDice(&s, roll, log)
	return s
}

// AppendMoves appends the legal moves to dst. There is at least one in phase
// Moving, at most [MaxMoves], and none in any other phase. Tokens that nothing
// tells apart give one move, by the first of them.
func (r Rules) AppendMoves(dst []Move, s State) []Move {
	return r.t.appendMoves(dst, &s)
}

// MaxMoves is the most legal moves that a state can have.
const MaxMoves = maxCounts * MaxTokens

// Move returns the state after a legal move. The log may be nil.
func (r Rules) Move(s State, m Move, log *Log) State {
	r.t.moveQuickly(&s, m, log)
	return s
}

// MaxMovesInRoll is where whatever plays whole games should give up on a roll,
// as a rule may earn bonuses without end.
const MaxMovesInRoll = 1 << 10

// Pass returns the state after the turn ends at once, as when a clock runs out.
// Unspent counts are lost. The log may be nil.
func (r Rules) Pass(s State, log *Log) State {
	if !s.over() {
		log.note(Passed, s.turn, s.counts, nil)
		s.endTurn(log)
	}
	return s
}

// Path returns the legs of a legal move and what it captures, without playing it.
func (r Rules) Path(s State, m Move) Path {
	trip, _ := r.t.trace(&s, r.t.mover(&s), uint(m.Token()), m.count(), nil)
	return trip.path
}

// Reach returns the path that a seat's token would take from a place, by one
// count or both dice, if the board were otherwise empty. It reports false if
// that move would be illegal. It is for diagrams, and for bots' tables of threats.
func (r Rules) Reach(seat board.Seat, from board.Place, counts Counts) (Path, bool) {
	if !r.t.start.seats.has(seat) || from < board.Yard || from > r.t.last || counts.asOne() == 0 {
		return Path{}, false
	}
	sd := &r.t.sides[seat]
	s := r.t.alone(sd, from, counts)
	trip, err := r.t.judge(&s, sd, 0, counts.asOne())
	return trip.path, err == nil
}
