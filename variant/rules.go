package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// Rules is one game with all its options settled. It is a small handle to
// tables that never change, so it is cheap to copy and safe to share between
// goroutines. Equal rules that have a name share their tables, however they
// were made. The zero Rules is no game: all but its text methods panic.
//
// This is the fast level. Roll, AppendMoves and Move allocate nothing without a
// log, and they trust their caller: an illegal roll or move gives a meaningless
// state, though never a panic. [Game] checks everything.
type Rules struct {
	e *engine
}

// Board returns the board. It is shared, and must not be changed.
func (r Rules) Board() *board.Board { return r.engine().Board }

// Dice returns the dice that a roll throws.
func (r Rules) Dice() dice.Set { return r.engine().Dice }

// Seats returns the seats in play, clockwise, in a new slice.
func (r Rules) Seats() []board.Seat { return r.engine().start.seats.list() }

// Tokens returns how many tokens each seat has.
func (r Rules) Tokens() int { return int(r.engine().tokens) }

// Start returns the position in which a game begins.
func (r Rules) Start() State { return r.engine().start }

// Roll returns the state after a roll in phase Rolling. If the roll cannot be
// played the turn has already passed, and the log says why. The log may be nil.
func (r Rules) Roll(s State, roll dice.Roll, log *Log) State {
	r.e.rollDice(&s, roll, log)
	return s
}

// AppendMoves appends the legal moves to dst. There is at least one in phase
// Moving, at most [Rules.MaxMoves], and none in any other phase. Tokens that
// nothing tells apart, or that move as one, give one move, by the first of them.
func (r Rules) AppendMoves(dst []Move, s State) []Move {
	return r.e.appendMoves(dst, &s)
}

// MaxMoves is the most legal moves that a state can have in a game with no forks.
const MaxMoves = maxCounts * MaxTokens

// MaxMoves returns the most legal moves that a state of this game can have.
func (r Rules) MaxMoves() int {
	if r.Forks() {
		return MaxMoves * MaxWays
	}
	return MaxMoves
}

// Forks reports whether one token and one count may give several moves. They
// differ in [Move.To].
func (r Rules) Forks() bool { return r.engine().forks }

// Move returns the state after a legal move. The log may be nil.
func (r Rules) Move(s State, m Move, log *Log) State {
	r.e.moveQuickly(&s, m, log)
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
		r.engine().endTurn(&s, log)
	}
	return s
}

// Holds reports whether a state could be one of this game's: it has the same
// seats, tokens and facts, and every token is on the board. It is cheap, and
// does not judge the position as [ParseState] does.
func (r Rules) Holds(s State) bool {
	e := r.engine()
	if s.seats != e.seats || s.tokens != e.tokens || s.layout != e.start.layout || s.standing&inTeams != e.start.standing {
		return false
	}
	for slot := range uint(e.seats.len()) * uint(e.tokens) {
		if !e.ownerOf(slot).has[s.lane(slot)&lanes.None] {
			return false
		}
	}
	return true
}

// Path returns the legs of a legal move and what it captures, without playing it.
func (r Rules) Path(s State, m Move) Path {
	res, _ := r.engine().traceMove(&s, r.e.mover(&s), m, nil)
	return res.path
}

// Reach returns the path that a seat's token would take from a place, by one
// count or both dice, if the board were otherwise empty and no fact were set;
// at a fork, the first. It reports false if that move would be illegal. It is
// for diagrams, and for bots' tables of threats.
func (r Rules) Reach(seat board.Seat, from board.Place, counts Counts) (Path, bool) {
	var buffer [MaxWays]Path
	paths := append(r.engine().reach(buffer[:0], Facts{}, seat, from, counts), Path{})
	return paths[0], len(paths) > 1
}

// ReachIn is [Rules.Reach] under the given facts, with every way, in a new slice.
func (r Rules) ReachIn(facts Facts, seat board.Seat, from board.Place, counts Counts) []Path {
	return r.engine().reach(nil, facts, seat, from, counts)
}

func (d *definition) reach(paths []Path, facts Facts, seat board.Seat, from board.Place, spent Counts) []Path {
	if !d.seats.has(seat) || from < board.Yard || !d.side(seat).has[laneFor(from)] || int(from) >= d.Board.Places() || !spent.spendable() {
		return paths
	}
	s := d.alone(facts, d.side(seat), from, spent)
	for w, more := (way{}), true; more; more = w.next() {
		res, err := d.judge(&s, d.side(seat), 0, spent, &w)
		if err == nil && !slices.ContainsFunc(paths, func(p Path) bool { return p.To() == res.path.To() }) {
			paths = append(paths, res.path)
		}
	}
	return paths
}

// stuckSearch bounds the states that Stuck looks at.
const stuckSearch = 1 << 14

// Stuck reports whether no seat can ever move again, whatever is rolled, in a
// game that is not over. Whatever plays whole games should then end it with
// [Rules.EndOnScore].
func (r Rules) Stuck(s State) bool {
	if s.Phase() != Rolling || r.movesNext(s) {
		return false
	}
	// Rolls alone can unlock a game: the third of a run may send a token back.
	seen := map[State]bool{s: true}
	for open := []State{s}; len(open) > 0; open = open[1:] {
		for _, outcome := range r.engine().outcomes {
			next := r.Roll(open[0], outcome.Roll, nil)
			if next.Phase() == Moving || len(seen) > stuckSearch {
				return false
			}
			if !seen[next] && !next.over() {
				seen[next], open = true, append(open, next)
			}
		}
	}
	return true
}

// movesNext reports whether one of the next few rolls may give a move, which
// is nearly always so, and shows without allocating.
func (r Rules) movesNext(s State) bool {
	for range 4 * r.engine().seats.len() {
		next := s
		for _, outcome := range r.engine().outcomes {
			after := r.Roll(s, outcome.Roll, nil)
			if after.Phase() == Moving {
				return true
			}
			if next.turn == s.turn && !after.over() {
				next = after
			}
		}
		s = next
	}
	return false
}
