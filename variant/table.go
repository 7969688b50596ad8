package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// The tables are a cache of the definition. They hold its answer for every
// place and count on an empty board, with masks of the places where a token
// would make that answer wrong. Nothing in the files table*.go decides a rule:
// whatever the masks cannot settle goes back to the definition.
type tables struct {
	tabled bool // if not, every move is put to the hooks

	bySeat [16]*seatTable // by mover, and 8 more if the mode holds it
	// switches says that the turn alone does not tell the table. movers then
	// gives the mover by turn, and 8 more once that seat has finished.
	switches  bool
	movers    [16]uint8
	modeShift uint8
	modeMask  uint32

	throws     [][2]throw // by fall, and by whether a token waits; nil if hooks must be asked
	tierDuties [8]dutySet

	tokenLanes uint64  // masks a word to one seat's tokens
	tokenTiers tierSet // the same for a tierSet
	farBits    uint64  // the bits that places from 64 on share with earlier ones
	farBias    uint8   // added to a lane, gives its page in the top bit

	// What must be put to the hooks.
	watch   Watch
	company bool // a move from an own stack
	crowds  bool // a move onto two tokens of any seats
	careful bool // a move that is barred; the filters bars then have all that is watched on the way

	// What look must do beside scan.
	looksClosely bool   // one of the next two
	neighbours   bool   // the lenses have beside
	rareShapes   bool   // singles bar, or stacks are odd
	oddBars      uint64 // all ones if nothing bars a way, and entry.bars serves what refuses a landing

	// What the shortcuts may take for granted.
	jumps      bool // some move lands twice
	glances    bool // a roll is one count, which the mover's own tokens settle
	glides     bool // so the rolls of a playout can run on with no state between
	quickMoves bool // a move to an empty cell does nothing else
	plainTurns bool // only the roll says whether the turn passes
	earns      bool // a capture may change what the rest of the roll can do
	ownMatters bool // a single token of the mover's may change another's move
}

// A seatTable is the tables for one mover.
type seatTable struct {
	*side
	base    uint // as in side, which spares a load
	padding uint64
	// lenses has one for each seat that matters, the mover first: for the near
	// places, and for those from 64 on.
	lenses [2][]lens
	// farFrom and farTo, added to the mover's lanes, carry into the top bits
	// from the first lane for which the far lenses matter, and past the last.
	farFrom, farTo uint64
	farPairs       uint64 // 1 if it takes two tokens there to matter
	company        uint64 // all ones if the tables watch company
	// byFall has what glance needs of each roll, by whether a token waits.
	byFall [][2]rowedThrow
	// For glance: the lens of the mover's own tokens, if they bar each other, and where.
	guards  *[256]uint64
	guarded uint64

	*rowSet
}

// A rowSet has its arrays by whether a token waits, and by Counts.asOne.
type rowSet struct {
	rows [2][256]*row
	// lenient has every token if no move can meet a strict duty, now or once
	// no token waits.
	lenient [2][256]uint8
}

func (e *engine) table(s *State) *seatTable {
	i := uint8(s.turn)
	if e.switches {
		i = e.movers[i&7|uint8(s.standing>>finishedShift)>>(i&7)&1<<3]
		i |= uint8(s.facts&e.modeMask>>(e.modeShift&31)) >> (i & 7) & 1 << 3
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
