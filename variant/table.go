package variant

import (
	"math/bits"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// The tables are a cache of the definition. They hold its answer for every
// place and count on an empty board, with masks of the places where a token
// would make that answer wrong. Nothing in the files table*.go decides a rule:
// whatever the masks cannot settle goes back to the definition.
type tables struct {
	tabled       bool // false only in the twins that tests compare with
	alwaysTabled bool // tabulates holds for any counts

	// bySeat is by mover, and 8 more if the mode holds it. The mode is the one
	// set of seats, among the facts, that the hooks may ask about.
	bySeat [16]*seatTable
	// switches says that the turn alone does not tell the table. movers then
	// gives the mover by turn, and 8 more once that seat has finished.
	switches  bool
	movers    [16]uint8
	modeShift uint8
	modeMask  uint64

	tierDuties [8]dutySet

	tokenLanes uint64  // masks a word to one seat's tokens
	tokenTiers tierSet // the same for a tierSet
	farBits    uint64  // the bits that places from 64 on share with earlier ones
	farBias    uint8   // added to a lane, gives its page in the top bit
	// backBits finds the counts that go back, if sums of two dice have their rows.
	backBits uint32

	// What maskBoard must do beside scanning.
	questioned bool // some entry has questions
	crowds     bool // a move onto two tokens of any seats is unsure
	rareWork   bool // one of the next two
	neighbours bool // the token maps have beside
	rareShapes bool // single tokens bar the way, or stacks make a landing unsure
	// refusalsBar is all ones if obstacles only refuse landings. Then entry.bars
	// has the landings, and settles those moves as it would a barrier.
	refusalsBar uint64

	// What the fast paths may take for granted.
	jumps         bool // some move lands twice
	quickRolls    bool // only the mover's own tokens, at most four, can bar a move
	quickMoves    bool // a move to an empty cell does nothing else
	plainTurns    bool // only the roll says whether the turn passes
	quickPlayouts bool // all three, so a playout need not write the state between roll and move
	samples       bool // a token has at most one move, which no other token's makes illegal
	foresees      bool // the masks can tell whether a move leaves one for the other die
	earns         bool // a capture may change what the rest of the roll can do
	ownMatters    bool // a single token of the mover's may change another's move
}

// tabulates reports whether the tables can find the moves for some counts.
func (e *engine) tabulates(counts Counts) bool { return e.tabled && e.hasRows(counts) }

func (e *engine) hasRows(counts Counts) bool {
	return counts.bytes&(counts.bytes<<1)&e.backBits == 0 && (counts.bytes != 0 || e.offers == nil)
}

// A seatTable is the tables for one mover.
type seatTable struct {
	*side
	base    uint // as in side, which spares a load
	padding uint64
	// maps has one for each seat that matters, the mover first: for the near
	// places, and for those from 64 on.
	maps [2][]tokenMap
	// farFrom and farTo, added to the mover's lanes, carry into the top bits
	// from the first lane for which the far maps matter, and past the last.
	farFrom, farTo uint64
	farPairs       uint64 // 1 if it takes two tokens there to matter
	// byRoll has what each of definition.rolls gives, by whether a token waits.
	byRoll [][2]tabledThrow
	// For quick rolls: the map of the mover's own tokens, if they bar each other, and where.
	guards  *[256]uint64
	guarded uint64
	// contact has the places where hooks ask about the tokens that a move lands on.
	contact uint64

	*rowSet
	askable
}

// A tabledThrow is a throw with the row of its count, or askRow if it is no quick roll.
type tabledThrow struct {
	row *row
	throw
}

// A rowSet has its arrays by whether a token waits, and by Counts.asOne.
type rowSet struct {
	rows [2][256]*row
	// lenient has every token if no move can meet a strict duty, now or once
	// no token waits.
	lenient [2][256]uint8
	// questions is nil for a row in which no hook asks about a cell.
	questions   [256]*[256]questions
	neverOffers [256]offerSet
}

func (e *engine) table(s *State) *seatTable {
	i := uint8(s.turn)
	if e.switches {
		i = e.movers[i&7|uint8(s.standing>>finishedShift)>>(i&7)&1<<3]
		i |= uint8(s.facts&e.modeMask>>(e.modeShift&63)) >> (i & 7) & 1 << 3
	}
	return e.bySeat[i&15]
}

// A mask covers one page of 64 places: the first 64, or the last.
const pagePlaces = 64

// placeBit returns the bit of a place in a mask.
func placeBit(p board.Place) uint64 { return 1 << (uint(p) % pagePlaces) }

// page returns the page that the masks of the moves from a lane are on.
func (e *engine) page(lane uint8) uint8 { return (lane + e.farBias) >> 7 }

func waitingIndex(tokens uint64) uint8 { return lanes.Bit(lanes.Zero(tokens) != 0) & 1 }

// A row says what one count does from each lane, on an empty board.
type row = [256]entry

// An entry says what one token does with one count, and which other tokens would
// change that.
type entry struct {
	// bars has the places where a barrier refuses the move. doubts has those where
	// a barrier or anything else makes it unsure: where it lands, or all its
	// way if a barrier alone does not settle the matter.
	bars, doubts uint64
	tier         tierSet // as the first token's
	ends         uint32  // from and to, laid out as in a Move
	to           uint8   // the lane where it ends
	via          uint8   // the lane of its first landing, or one of the marks below
	// slips is how many further places the move may slip over and still do
	// nothing but land. It is -1 if the masks cannot tell what stops the move.
	slips int8
	// effects says what else playing it does.
	effects effects
}

type effects uint8

const (
	comesHome effects = 1 << iota
	earnsRoll
	contact // the hooks must be asked if it lands on any token
	direct  // it is one leg, with no token carried
)

// Marks for entry.via.
const (
	eventful  = 0x80 + iota // the move lands once, and comes home or earns a roll
	mustTrace               // it does more than land once or twice
	forking                 // it has several ways, or offers
	noWay                   // there is no such move on any board
)

// A tierSet ranks moves by the duties that they meet. It has a byte for each
// tier, and in it a bit for each token. A higher tier meets more duties, an
// illegal move is in none, and the top one is for moves that are unsure.
type tierSet uint64

const (
	askTier         = 7
	askBits tierSet = 1 << (8 * askTier)
)

// top returns the highest tier that has tokens, and those tokens.
func (set tierSet) top() (tier uint, tokens uint8) {
	shift := uint(bits.Len64(uint64(set)|1)-1) & 56
	return shift / 8, uint8(set >> shift)
}

// legal returns the tokens that the tables show to have a legal move.
func (set tierSet) legal() uint8 {
	set &= askBits - 1
	set |= set >> 32
	set |= set >> 16
	return uint8(set | set>>8)
}

// doubting returns the set with the moves of some tokens unsure.
func (set tierSet) doubting(tokens uint8) tierSet {
	return set&^(tierSet(tokens)*lanes.Every) | tierSet(tokens)*askBits
}

// under returns the entry's tier with some hazards on the board.
func (en *entry) under(h hazards) tierSet {
	tier := en.tier
	if en.doubts&h.doubts != 0 {
		tier = askBits
	}
	if en.bars&h.barred != 0 {
		tier = 0
	}
	return tier
}

// rankMoves returns the tiers of some tokens' moves by one count.
//
//go:noinline
func rankMoves(r *row, tokens []uint8, farBias uint8, v *[2]hazards) (set tierSet) {
	_, _ = r[0], v[0] // keeps the checks for nil out of the loop
	for i := len(tokens) - 1; i >= 0; i-- {
		set = set*2 + r[tokens[i]].under(v[(tokens[i]+farBias)>>7])
	}
	return set
}

// rankTwo is rankMoves for two counts at once.
//
//go:noinline
func rankTwo(ra, rb *row, tokens []uint8, farBias uint8, v *[2]hazards) (a, b tierSet) {
	_, _, _ = ra[0], rb[0], v[0]
	for i := len(tokens) - 1; i >= 0; i-- {
		h := v[(tokens[i]+farBias)>>7]
		a = a*2 + ra[tokens[i]].under(h)
		b = b*2 + rb[tokens[i]].under(h)
	}
	return a, b
}

// askEntry returns an entry that knows nothing.
func askEntry(lane uint8) entry {
	return entry{tier: askBits, ends: uint32(lane) << fromShift, via: mustTrace, slips: -1}
}

// askRow serves counts that were not foreseen, and idleRow no count at all.
var askRow, idleRow = func() (ask, idle row) {
	for lane := range ask {
		ask[lane], idle[lane].via = askEntry(uint8(lane)), noWay
	}
	return ask, idle
}()

// An arrayPool stores arrays that are indexed by lane. Each is as long as a byte
// goes, which spares bounds checks, but only the lanes of the board are its
// own: the rest overlaps the next array. Equal arrays are stored once.
type arrayPool[T comparable] struct {
	lists [][]T
	users [][]**[256]T
}

// put arranges that fill will point user at the list.
func (pool *arrayPool[T]) put(user **[256]T, list []T) {
	i := slices.IndexFunc(pool.lists, func(other []T) bool { return slices.Equal(other, list) })
	if i < 0 {
		i, pool.lists, pool.users = len(pool.lists), append(pool.lists, list), append(pool.users, nil)
	}
	pool.users[i] = append(pool.users[i], user)
}

func (pool *arrayPool[T]) fill() {
	if pool.lists == nil {
		return
	}
	rest := slices.Concat(append(pool.lists, make([]T, 256-len(pool.lists[0])))...)
	for i, list := range pool.lists {
		for _, user := range pool.users[i] {
			*user = (*[256]T)(rest)
		}
		rest = rest[len(list):]
	}
}

// An endList has the moves that end elsewhere than their entries say: up to five
// pairs of a moveIndex and a lane, the latest lowest.
type endList uint64

const endBits = 12

func (l endList) full() bool { return l>>(4*endBits) != 0 }

func (l endList) with(i moveIndex, to uint8) endList {
	return l<<endBits | endList(i&31)<<7 | endList(to+1)
}

func (l endList) latest() (i moveIndex, to uint8) {
	return moveIndex(l >> 7 & 31), uint8(l-1) & lanes.None
}

// of returns where the list says that a move ends, or else the usual lane.
func (l endList) of(move moveIndex, usual uint8) uint8 {
	for ; l != 0; l >>= endBits {
		if i, to := l.latest(); i == move {
			return to
		}
	}
	return usual
}
