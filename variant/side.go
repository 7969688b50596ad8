package variant

import (
	"encoding/binary"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A side is the board as one seat sees it. Its arrays are by lane.
type side struct {
	seat        board.Seat
	partner     board.Seat // the seat itself without teams
	back        uint8      // the lane to which its tokens are sent back
	straight    bool       // its route skips no place
	base        uint       // the slot of its first token
	padding     uint64
	own, rivals TokenSet

	cells [laneCount]cellMap
	// revisits has more layers of cells, if a route comes to a cell again.
	revisits   []*[laneCount]cellMap
	next, prev [laneCount]uint8 // 0 where the route has none
	has, safe  [laneCount]bool
	starts     [laneCount]seatSet // the seats whose start the cell is
}

// A cellMap gives, for one cell, the lane that each token has when it stands there.
type cellMap [maxSlots / 8]uint64

func emptyCells() (cells [laneCount]cellMap) {
	for lane := range cells {
		cells[lane] = cellMap{lanes.Lows, lanes.Lows, lanes.Lows, lanes.Lows}
	}
	return cells
}

// noSide stands for every seat that is not in play.
var noSide = &side{padding: lanes.Lows, cells: emptyCells()}

func (d *definition) newSide(seat board.Seat) *side {
	if !d.seats.has(seat) {
		return noSide
	}
	sd := &side{seat: seat, partner: d.start.partner(seat), base: d.start.base(seat), padding: lanes.Padding(d.tokens), cells: emptyCells()}
	sd.has[laneFor(board.Yard)], sd.straight = true, !slices.Contains(d.Board.Routes[seat], board.NoCell)
	var before uint8
	for p := range board.Place(d.Board.Places()) {
		if lane := laneFor(p); d.Board.Cell(seat, p) != board.NoCell {
			sd.has[lane], sd.safe[lane] = true, d.Board.Info(seat, p).Safe
			if p <= d.last {
				sd.next[before], sd.prev[lane], before = lane, before, lane
			}
		}
	}
	for _, other := range d.seats.list() {
		tokens := TokenSet(d.allTokens) << d.start.base(other)
		if other == seat {
			sd.own = tokens
		} else if other != sd.partner {
			sd.rivals |= tokens
		}
		visits := [laneCount]int{}
		for mine, theirs := range d.meetings(seat, other) {
			sd.addVisit(mine, visits[mine], tokens, theirs)
			if visits[mine]++; theirs == laneFor(0) {
				sd.starts[mine] |= setOf(other)
			}
		}
	}
	for _, rule := range d.Rules {
		if rule.Base != nil {
			sd.back = laneFor(rule.Base(d.Board, seat))
		}
	}
	return sd
}

// meetings yields the pairs of lanes at which two seats are on one cell.
func (d *definition) meetings(seat, other board.Seat) func(yield func(mine, theirs uint8) bool) {
	return func(yield func(mine, theirs uint8) bool) {
		visits := make([]Places, len(d.Board.Cells))
		for p := range board.Place(d.Board.Places()) {
			if cell := d.Board.Cell(other, p); cell != board.NoCell {
				visits[cell] = visits[cell].With(p)
			}
		}
		for p := range board.Place(d.Board.Places()) {
			cell := d.Board.Cell(seat, p)
			for i := 0; cell != board.NoCell && i < visits[cell].Len(); i++ {
				if !yield(laneFor(p), laneFor(visits[cell].At(i))) {
					return
				}
			}
		}
	}
}

// addVisit notes that some tokens, at their lane, stand on the cell of mine.
func (sd *side) addVisit(mine uint8, layer int, tokens TokenSet, theirs uint8) {
	cells := &sd.cells
	if layer > len(sd.revisits) {
		more := emptyCells()
		sd.revisits = append(sd.revisits, &more)
	}
	if layer > 0 {
		cells = sd.revisits[layer-1]
	}
	for ; tokens != 0; tokens &= tokens - 1 {
		slot := lanes.Lowest(tokens)
		cells[mine][slot/8] ^= uint64(lanes.None^theirs) << (slot % 8 * 8)
	}
}

// word returns a lane for each of the seat's tokens.
func (sd *side) word(s *State) uint64 { return s.word(sd.base) | sd.padding }

// set turns a bit for each of some of the seat's tokens into a TokenSet.
func (sd *side) set(tokens uint8) TokenSet { return TokenSet(tokens) << (sd.base & 31) }

// lifted returns the tokens that move on a path.
func (sd *side) lifted(p Path) TokenSet { return sd.set(p.tokens()) }

// owned returns the tokens that have some owners.
func (sd *side) owned(of Owners) (set TokenSet) {
	if of&Own != 0 {
		set |= sd.own
	}
	if of&Partner != 0 {
		set |= ^(sd.own | sd.rivals)
	}
	if of&Rivals != 0 {
		set |= sd.rivals
	}
	return set
}

// at returns the tokens on the cell at a lane.
func (sd *side) at(s *State, lane uint8) (set TokenSet) {
	if m := &sd.cells[lane&lanes.None]; m.occupied(s) != 0 {
		set = m.tokens(s)
	}
	for _, cells := range sd.revisits {
		if m := &cells[lane&lanes.None]; m.occupied(s) != 0 {
			set |= m.tokens(s)
		}
	}
	return set
}

// victims returns the tokens, of those met at a lane, that landing captures.
func (sd *side) victims(met TokenSet, lane uint8) TokenSet {
	if sd.safe[lane&lanes.None] {
		return 0
	}
	return met & sd.rivals
}

func (m *cellMap) tokens(s *State) TokenSet {
	set := TokenSet(lanes.Gather(lanes.Zero(s.word(0)^m[0]))) | TokenSet(lanes.Gather(lanes.Zero(s.word(8)^m[1])))<<8
	return set | TokenSet(lanes.Gather(lanes.Zero(s.word(16)^m[2])))<<16 | TokenSet(lanes.Gather(lanes.Zero(s.word(24)^m[3])))<<24
}

// occupied is zero if no token stands on the cell. It is written to be inlined.
func (m *cellMap) occupied(s *State) uint64 {
	le := binary.LittleEndian
	return ^((le.Uint64(s.lanes[0:]) ^ m[0] + lanes.Lows) & (le.Uint64(s.lanes[8:]) ^ m[1] + lanes.Lows) &
		(le.Uint64(s.lanes[16:]) ^ m[2] + lanes.Lows) & (le.Uint64(s.lanes[24:]) ^ m[3] + lanes.Lows)) & lanes.Tops
}
