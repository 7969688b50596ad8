package variant

import (
	"math"
	"math/bits"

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

// Dice returns the game's dice. A rule may change them from roll to roll; see
// [Rules.DiceAt].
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
// Moving, and none in any other phase. Tokens that nothing tells apart, or that
// move as one, give one move, by the first of them.
func (r Rules) AppendMoves(dst []Move, s State) []Move {
	return r.e.appendMoves(dst, &s)
}

// Ways returns how many moves one token and one count may give, offers aside:
// 1 without forks, and otherwise at least 8. They differ in [Move.To].
func (r Rules) Ways() int { return mostWays(r) }

// Move returns the state after a legal move. The log may be nil.
func (r Rules) Move(s State, m Move, log *Log) State {
	r.e.moveQuickly(&s, m, log)
	return s
}

// MaxMovesInRoll is where whatever plays whole games should give up on a roll,
// as a rule may earn bonuses without end.
const MaxMovesInRoll = 1 << 10

// Pass returns the state after the turn ends at once, as when a clock runs out.
// Unspent counts are lost, and so is a roll-off. The log may be nil.
func (r Rules) Pass(s State, log *Log) State {
	if s.probe.refuse(); s.over() {
		return s
	}
	if log.note(Passed, s.turn, s.counts, nil); r.engine().inRollOff(&s) {
		r.e.goOnRollOff(&s, setOf(s.turn), true, log)
	} else {
		r.e.endTurn(&s, log)
	}
	return s
}

// Holds reports whether a state could be one of this game's: it has the same
// seats, tokens and facts, and every token is on the board. It is cheap, and
// does not judge the position as [ParseState] does.
func (r Rules) Holds(s State) bool {
	e := r.engine()
	if s.probe.refuse(); s.seats != e.seats || s.tokens != e.tokens || s.layout != e.start.layout || s.standing&inTeams != e.start.standing {
		return false
	}
	for slot := range uint(e.seats.len()) * uint(e.tokens) {
		if !e.ownerOf(slot).has[s.lane(slot)&lanes.None] {
			return false
		}
	}
	return true
}

// Path returns the legs of a legal move and what it captures, without playing
// it. An offer that moves no token of its own has no legs.
func (r Rules) Path(s State, m Move) Path {
	s.probe.refuse()
	return r.engine().pathOf(&s, r.e.mover(&s), m)
}

// Reach returns the path of the first move of [Rules.Alone] with no fact set,
// and reports false if there is none. It is for diagrams.
func (r Rules) Reach(seat board.Seat, from board.Place, counts Counts) (p Path, ok bool) {
	s := r.Alone(Facts{}, seat, from, counts)
	r.e.eachTokenMove(&s, func(m Move, _ bool) bool {
		p, ok = r.e.pathOf(&s, r.e.mover(&s), m), true
		return false
	})
	return p, ok
}

// Alone returns a state in which a seat's first token stands alone on the board,
// and is to spend one count or both dice. Its moves are those of that token,
// whatever the duties, and there may be none. It is for [Rules.AppendMoves] and
// [Rules.Path], as when a bot tabulates threats.
func (r Rules) Alone(facts Facts, seat board.Seat, from board.Place, counts Counts) State {
	e := r.engine()
	facts.probe.refuse()
	if !e.seats.has(seat) || from < board.Yard || int(from) >= e.Board.Places() || !e.side(seat).has[laneFor(from)] || counts.Len() > 0 && !counts.spendable() {
		return e.start
	}
	s := e.alone(facts, e.side(seat), from, counts)
	s.several, s.relist, s.traced = 1<<(16*lanes.Bit(s.bothDice)), true, 1
	return s
}

// stuckSearch bounds the states that Stuck looks at.
const stuckSearch = 1 << 14

// Stuck reports whether no seat can ever move again, whatever is rolled, in a
// game that is not over. Whatever plays whole games should then end it with
// [Rules.EndOnScore].
func (r Rules) Stuck(s State) bool {
	if s.probe.refuse(); s.Phase() != Rolling || r.engine().inRollOff(&s) || r.movesNext(s) {
		return false
	}
	// Rolls alone can unlock a game: the third of a run may send a token back.
	seen := map[State]bool{s: true}
	for open := []State{s}; len(open) > 0; open = open[1:] {
		for _, outcome := range r.e.outcomesAt(&open[0], nil) {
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
	var buffer [dice.MaxFace + 1]dice.Outcome
	for range 4 * r.e.seats.len() {
		next := s
		for _, outcome := range r.e.outcomesAt(&s, buffer[:0]) {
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

// Playout plays on from s with the game's dice, choosing evenly among the legal
// moves, until the game is over or limit rolls have been played out. It returns
// the last state and the number of rolls. The same seed gives the same playout.
//
// It does what a loop over Roll, AppendMoves and Move would, but in place,
// which is faster. It allocates nothing.
func (r Rules) Playout(s State, seed uint64, limit int) (end State, rolls int) {
	s.probe.refuse()
	e := r.engine()
	random := nextRandom(&seed)
	for {
		for moves := 0; s.flags&moving != 0; moves++ {
			if moves > 0 {
				if moves > MaxMovesInRoll {
					return s, rolls
				}
				random = nextRandom(&seed)
			}
			if s.relist || !e.tabled {
				e.moveQuickly(&s, e.pickRelisted(&s, random), nil)
			} else {
				e.moveQuickly(&s, e.table(&s).tabledMove(&s, pick(s.legal, uint32(random))), nil)
			}
		}
		if s.over() || rolls >= limit {
			return s, rolls
		}
		if e.quickPlayouts && s.flags < resumes {
			var left int
			random, left = e.playQuickRolls(&s, &seed, limit-rolls)
			rolls = limit - left
			continue
		}
		rolls++
		// One number throws the dice and picks the first move.
		if random = nextRandom(&seed); e.dicers != nil {
			if roll, own := e.ownRoll(&s, uint32(random>>32)); own {
				e.rollDice(&s, roll, nil)
				continue
			}
		}
		if e.fair {
			e.rollByIndex(&s, below(uint32(random>>32), uint(e.ways)))
		} else {
			way, _ := bits.Mul64(random&^math.MaxUint32, e.ways)
			e.rollByIndex(&s, e.rollIndex(e.Dice.Roll(int(way))))
		}
	}
}

// pickRelisted needs no list: the nth move replaces the pick once in n times.
func (e *engine) pickRelisted(s *State, seed uint64) (picked Move) {
	n := uint(0)
	e.eachMove(s, func(m Move) bool {
		n++
		picked.bytes ^= lanes.Unless(below(uint32(nextRandom(&seed)), n) != 0, picked.bytes^m.bytes)
		return true
	})
	return picked
}

// nextRandom steps Wang Yi's wyrand generator.
func nextRandom(seed *uint64) uint64 {
	*seed += 0xa0761d6478bd642f
	high, low := bits.Mul64(*seed, *seed^0xe7037ed1a0b428db)
	return high ^ low
}

// below scales a random number to below n. The bias, under n in 2³², is too
// small to matter to a playout.
func below(random uint32, n uint) uint { return uint(uint64(random) * uint64(n) >> 32) }

// pick returns a random move of a set.
func pick(set moveSet, random uint32) moveIndex {
	if set <= 0xff {
		b := &lanes.MembersOf[set]
		return uint(b.At[below(random, uint(b.N))&7])
	}
	n, shift := below(random, uint(bits.OnesCount32(uint32(set)))), uint(0)
	for ; n >= uint(lanes.MembersOf[uint8(set)].N); set, shift = set>>8, shift+8 {
		n -= uint(lanes.MembersOf[uint8(set)].N)
	}
	return shift + uint(lanes.MembersOf[uint8(set)].At[n&7])
}
