package variant

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

const (
	// MaxTokens is the most tokens that one seat can have.
	MaxTokens = 8
	// maxSlots is the most tokens that all seats can have together.
	maxSlots = 32
)

// A State is a whole position: every token, whose turn it is, and how far that
// turn has come. It is a comparable value of 88 bytes with no pointers, so
// assignment copies it and it can key a map. It means something only with the
// [Rules] that made it.
type State struct {
	// lanes has one for each token, seat after seat. The last eight are for
	// the mover's tokens: where each shared a cell when the dice were rolled.
	lanes [maxSlots + MaxTokens]uint8
	facts uint64 // laid out as layout says

	// The legal moves follow from the rest; keeping them halves the work of a
	// roll. See engine.go.
	ends    endList
	legal   moveSet // the pairs of token and count that have one move, which the tables list
	several moveSet // those whose moves, if any, the hooks must list
	counts  Counts

	traced   uint8   // the mover's tokens with a legal move that only the hooks can play
	duties   dutySet // what the moves of several must meet
	fullOnly bool    // and they must let every die be spent
	relist   bool    // there are moves beside those in legal

	advanced  uint8 // the mover's tokens that may take no other die; see checkOneDie
	bothDice  bool  // one move may spend the two counts
	wholeRoll bool  // see Change.Whole
	probe     probe

	standing standing
	layout   layoutID
	seats    seatSet
	tokens   uint8 // of each seat
	turn     board.Seat
	flags    turnFlags
	moved    uint8 // the mover's tokens that a third roll would send back
	// earlierCameLast has the seats whose start holds two rivals, of which the
	// earlier in seat order came last; see RememberArrivals.
	earlierCameLast seatSet
}

// turnFlags holds the small facts of the turn in progress.
type turnFlags uint8

const (
	earnedRoll turnFlags = 1 << 0 // the seat rolls again after this roll
	oneRun     turnFlags = 1 << 1 // two bits: the length of the run
	runBits    turnFlags = 3 * oneRun
	oneTry     turnFlags = 1 << 3 // two bits: tries used, or all ones after a move
	triesBits  turnFlags = 3 * oneTry
	resumes    turnFlags = 1 << 5 // the next roll is no fresh one: counts or a roll are owed, or it is a roll-off
	moving     turnFlags = 1 << 6 // the top two bits are the phase
	gameOver   turnFlags = 1 << 7
)

// Phase returns what the game is waiting for.
func (s State) Phase() Phase { return Phase(s.flags / moving) }

func (s *State) over() bool { return s.flags&gameOver != 0 }

// Turn returns the seat that must roll or move, or the winner if the game is over.
func (s State) Turn() board.Seat {
	if s.standing&inTeams != 0 { // a probe stands for the partner's turn too
		s.probe.refuse()
	}
	return s.turn
}

// Place returns where one of a seat's tokens stands. A token keeps its index,
// from 0, for the whole game. A token that is not in play is in the yard.
func (s State) Place(seat board.Seat, token int) board.Place {
	if s.probe.refuse(); uint(token) >= uint(s.tokens) || !s.seats.has(seat) {
		return board.Yard
	}
	return placeOf(s.lane(s.base(seat) + uint(token)))
}

// Waiting reports whether the seat has a token in the yard.
func (s State) Waiting(seat board.Seat) bool {
	if s.probe != 0 {
		return s.probe.waiting(seat == s.turn)
	}
	return s.seats.has(seat) && lanes.Zero(s.word(s.base(seat))|lanes.Padding(s.tokens)) != 0
}

// Counts returns the counts that are still unspent, which are none except in
// phase Moving.
func (s State) Counts() Counts {
	if s.probe.refuse(); s.flags&moving == 0 {
		return Counts{}
	}
	return s.counts
}

// Kept returns the counts that the seat has kept from earlier rolls, which are
// none except in phase Rolling. See [RollNow].
func (s State) Kept() Counts {
	if s.probe.refuse(); s.flags&moving != 0 {
		return Counts{}
	}
	return s.counts
}

// Run returns how many repeating rolls in a row the seat has made. It is
// always 0 unless the rules punish the third, or have RememberRun. It stops at 3.
func (s State) Run() int {
	s.probe.refuse()
	return int(s.flags & runBits / oneRun)
}

// RollsAgain reports whether the roll being played has earned another so far.
func (s State) RollsAgain() bool {
	s.probe.refuse()
	return s.flags&earnedRoll != 0
}

// Tries returns how many tries the seat has used in this turn, or 3 once it has
// moved. It is always 0 unless the rules give more than one.
func (s State) Tries() int {
	s.probe.refuse()
	return int(s.flags & triesBits / oneTry)
}

// AtStake reports whether a third roll would send one of the mover's tokens
// back for having moved in this run.
func (s State) AtStake(token int) bool {
	s.probe.refuse()
	return uint(token) < MaxTokens && s.moved>>token&1 != 0
}

func (s *State) hasMoves() bool { return s.legal != 0 || s.relist }

func (s *State) clearMoves() {
	s.ends, s.legal, s.several = 0, 0, 0
	s.traced, s.duties, s.fullOnly, s.relist = 0, 0, false, false
}

// base returns the slot of the seat's first token.
func (s *State) base(seat board.Seat) uint {
	return uint(bits.OnesCount8(uint8(s.seats)&(1<<(seat&7)-1))) * uint(s.tokens)
}

func (s *State) lane(slot uint) uint8 { return s.lanes[slot&31] }

func (s *State) setLane(slot uint, lane uint8) { s.lanes[slot&31] = lane }

// lanesAt returns the eight lanes from a slot on.
func (s *State) lanesAt(slot uint) *[MaxTokens]uint8 { return (*[MaxTokens]uint8)(s.lanes[slot&31:]) }

// word returns the same as one number.
func (s *State) word(slot uint) uint64 { return binary.LittleEndian.Uint64(s.lanesAt(slot)[:]) }

func (s *State) stacked() uint64 { return binary.LittleEndian.Uint64(s.lanes[maxSlots:]) }

func (s *State) setStacked(word uint64) { binary.LittleEndian.PutUint64(s.lanes[maxSlots:], word) }

func (s *State) clearBoard() { clear(s.lanes[:]) }

func placeOf(lane uint8) board.Place { return board.Place(lane) - 1 }

func laneFor(p board.Place) uint8 { return uint8(p+1) & lanes.None }

// Places returns where each of a seat's tokens stands, as [State.Place] does
// for one, and several times faster.
func (s State) Places(seat board.Seat) [MaxTokens]board.Place {
	s.probe.refuse()
	own := lanes.Unless(!s.seats.has(seat), s.word(s.base(seat))&(1<<(8*s.tokens)-1))
	w := (own | lanes.Tops - lanes.Every) ^ lanes.Tops // each lane less one
	return [...]board.Place{
		board.Place(w), board.Place(w >> 8), board.Place(w >> 16), board.Place(w >> 24),
		board.Place(w >> 32), board.Place(w >> 40), board.Place(w >> 48), board.Place(w >> 56),
	}
}

// Cleared returns all that a state between rolls holds besides places: its
// canonical form, with every token in the yard. It is for comparing and for
// keying tables, not for play.
func (r Rules) Cleared(s State) State {
	if s.probe.refuse(); s.moved != 0 { // nothing else tells tokens apart between rolls
		s = r.Canonical(s)
	}
	s.clearBoard()
	return s
}

// A Phase says what a game is waiting for.
type Phase uint8

// The phases.
const (
	Rolling Phase = iota // the seat whose turn it is must roll
	Moving               // it must move, and it has a legal move
	Over                 // the game has a winner
)

var phaseNames = [...]string{"rolling", "moving", "over"}

// String returns "rolling", "moving" or "over".
func (p Phase) String() string {
	if p > Over {
		return "phase " + strconv.Itoa(int(p))
	}
	return phaseNames[p]
}

// MarshalText returns "rolling", "moving" or "over".
func (p Phase) MarshalText() ([]byte, error) {
	if p > Over {
		return nil, fmt.Errorf("there is no %v", p)
	}
	return []byte(p.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Phase) UnmarshalText(text []byte) error {
	i, err := indexOfWord("phase", text, []string{Rolling.String(), Moving.String(), Over.String()})
	if err == nil {
		*p = Phase(i)
	}
	return err
}

// A seatSet has a bit for each seat.
type seatSet uint8

const allSeats seatSet = 1<<board.MaxSeats - 1

func setOf(seat board.Seat) seatSet { return 1 << (seat & 7) }

func (set seatSet) has(seat board.Seat) bool { return set>>uint8(seat)&1 != 0 }

func (set seatSet) len() int { return bits.OnesCount8(uint8(set)) }

func (set seatSet) first() board.Seat { return board.Seat(bits.TrailingZeros8(uint8(set)) & 7) }

// nextSeat gives the member of a set that follows a seat, clockwise.
var nextSeat = func() (table [allSeats + 1][8]board.Seat) {
	for set := seatSet(1); set <= allSeats; set++ {
		for seat := range board.Seat(8) {
			if table[set][seat] = set.first(); set>>(seat+1) != 0 {
				table[set][seat] = seat + 1 + (set >> (seat + 1)).first()
			}
		}
	}
	return table
}()

func (set seatSet) list() []board.Seat {
	seats := make([]board.Seat, 0, set.len())
	for ; set != 0; set &= set - 1 {
		seats = append(seats, set.first())
	}
	return seats
}

// Canonical returns s with each seat's tokens in order of place, so that two
// states that differ only in which token is which become equal.
func (r Rules) Canonical(s State) State {
	e := r.engine()
	s.probe.refuse()
	mover := e.mover(&s)
	for seats := e.seats; seats != 0; seats &= seats - 1 {
		sd := e.side(seats.first())
		// A token's sort key is its lane, then its marks.
		var keys [MaxTokens]uint32
		for token := range uint(e.tokens) {
			key := uint32(s.lane(sd.base+token)) << 16
			if sd == mover {
				key |= uint32(s.lanes[maxSlots+token])<<8 | uint32(s.moved>>token&1)<<1 | uint32(s.advanced>>token&1)
			}
			i := token & 7
			for ; i > 0 && keys[i-1] > key; i-- {
				keys[i] = keys[i-1]
			}
			keys[i] = key
		}
		if sd == mover {
			s.moved, s.advanced = 0, 0
		}
		for token, key := range keys[:e.tokens] {
			s.setLane(sd.base+uint(token), uint8(key>>16))
			if sd == mover {
				s.lanes[maxSlots+token] = uint8(key >> 8)
			}
			s.moved |= uint8(key>>1&1) << token
			s.advanced |= uint8(key&1) << token
		}
	}
	if s.flags&moving != 0 {
		e.findMoves(&s)
	}
	return s
}

// Key returns 64 bits that stand for the canonical form of s. If exact, no
// other position of these rules has that key; this holds between rolls in
// games small enough to pack, such as two seats with three tokens each.
// Otherwise the key is a hash. Keys may differ between releases.
func (r Rules) Key(s State) (key uint64, exact bool) {
	s = r.Canonical(s)
	if key, ok := r.e.pack(&s); ok {
		return key, true
	}
	small := uint64(s.turn) | uint64(lanes.Bit(s.bothDice)|lanes.Bit(s.wholeRoll)<<1)<<8 | uint64(s.flags)<<16 |
		uint64(s.moved)<<24 | uint64(s.advanced)<<32 | uint64(s.earlierCameLast)<<40
	for _, word := range [...]uint64{
		s.word(0), s.word(8), s.word(16), s.word(24), s.stacked(), small,
		uint64(s.standing)<<32 | uint64(s.counts.bytes), s.facts,
	} {
		high, low := bits.Mul64(key^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
		key = high ^ low
	}
	return key | 1<<63, false
}

// pack writes a canonical state as one number below 2⁶³, if it fits.
func (e *engine) pack(s *State) (key uint64, ok bool) {
	if s.counts.bytes != 0 || s.flags&(moving|earnedRoll) != 0 || s.standing != e.start.standing {
		return 0, false
	}
	var overflow uint64
	key = s.facts // first, so that they cost nothing when they are 0
	put := func(digit, base uint8) {
		high, low := bits.Mul64(key, uint64(base))
		key, overflow = low+uint64(digit), overflow|high|low>>63
	}
	for slot := range uint(e.seats.len()) * uint(e.tokens) {
		put(s.lane(slot), uint8(e.Board.Places())+1)
	}
	put(uint8(s.turn), uint8(e.Board.Seats()))
	if e.countsRuns {
		put(uint8(s.Run()), 3+lanes.Bit(e.third == thirdOff))
	}
	if e.third.marksTokens() {
		put(s.moved&15, 1<<min(e.tokens, 4))
		put(s.moved>>4, 1<<(max(e.tokens, 4)-4))
	}
	if e.tries > 1 {
		put(uint8(s.Tries()), 4)
	}
	if e.remember&RememberArrivals != 0 && e.seats.len() > 2 {
		put(uint8(s.earlierCameLast), uint8(allSeats)+1)
	}
	return key, overflow|key>>63 == 0
}
