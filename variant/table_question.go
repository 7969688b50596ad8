package variant

import "github.com/homeward-go/homeward/variant/internal/lanes"

// This file keeps what the hooks asked about cells while an entry was made. The
// board was empty then, so the entry holds for as long as those cells hold no
// token of the kind that was asked for.

// questions has a mask of the mover's places for each kind of question, or for
// each kind of token on the board. Places that are 64 apart share a bit, which
// costs a needless question now and then, but never loses one.
type questions struct{ own, ownStacks, others, otherStacks uint64 }

func questionsOf(asked [questionKinds]Places) questions {
	// A lane is one more than its place.
	fold := func(kind int) uint64 { return (asked[kind].low|asked[kind].high)>>1 | asked[kind].high<<63 }
	return questions{fold(askOwn), fold(askOwnStack), fold(askOther), fold(askOtherStack)}
}

func (q *questions) meet(occupied *questions) bool {
	return q.own&occupied.own|q.ownStacks&occupied.ownStacks|q.others&occupied.others|q.otherStacks&occupied.otherStacks != 0
}

// askable has what finds the tokens that any of a mover's entries asks about.
type askable struct {
	own    *[256]uint64 // the mover's places, by its lanes
	others []placeMap   // nil if nothing asks about them
	all    questions
	// onlyTwins says that they ask about nothing but the mover's stacks, each on
	// one place short of the goal.
	onlyTwins bool
}

// A placeMap gives the mover's places by the lanes of another seat's tokens.
type placeMap struct {
	base uint
	bits *[256]uint64
}

// presenceOf returns where n tokens stand.
func presenceOf(tokens *[MaxTokens]uint8, n uint8, bits *[256]uint64) (here presence) {
	if n == 4 {
		a, b, c, d := bits[tokens[0]], bits[tokens[1]], bits[tokens[2]], bits[tokens[3]]
		return presence{a | b | c | d, a&b | c&d | (a|b)&(c|d)}
	}
	for _, lane := range tokens[:min(n, MaxTokens)] {
		here = here.with(bits[lane])
	}
	return here
}

// askedMoves returns the moves, by the counts in some slots, whose questions have
// another answer than on an empty board. If they have any, it fills in occupied.
func (t *seatTable) askedMoves(s *State, slots uint32, n uint8, occupied *questions) (asked moveSet) {
	if t.questions[uint8(slots)] == nil && (slots <= 0xff || t.questions[uint8(slots>>8)] == nil && t.questions[uint8(slots>>16)] == nil && t.questions[slots>>24] == nil) {
		return 0
	}
	tokens := s.lanesAt(t.base)
	own := presenceOf(tokens, n, t.askable.own)
	var others presence
	for _, m := range t.others {
		here := presenceOf(s.lanesAt(m.base), n, m.bits)
		others = presence{others.singles | here.singles, others.stacks | here.stacks}
	}
	if *occupied = (questions{own.singles, own.stacks, others.singles, others.stacks}); !t.all.meet(occupied) {
		return 0
	}
	for shift := 0; slots != 0; shift, slots = shift+8, slots>>8 {
		if row := t.questions[uint8(slots)]; row != nil {
			var set moveSet
			for token := min(n, MaxTokens); token > 0; token-- {
				set = set*2 + moveSet(lanes.Bit(row[tokens[(token-1)&7]].meet(occupied)))
			}
			asked |= set << (shift & 31)
		}
	}
	return asked
}

// asks reports whether the move by a count from a lane has such a question.
func (t *seatTable) asks(count, lane uint8, occupied *questions) bool {
	return t.questions[count] != nil && t.questions[count][lane].meet(occupied)
}

// doubtAsked makes the moves of a quick roll unsure that askedMoves finds.
func (e *engine) doubtAsked(s *State, t *seatTable, counts Counts, set tierSet) tierSet {
	asked := uint8(t.askedMoves(s, counts.bytes, e.tokens, new(questions)))
	if asked == 0 {
		return set
	}
	return set.doubting(asked & lanes.First(t.word(s), e.tokens))
}

// addAskable prepares askedMoves for all that a table's entries have asked.
func (tb *tabulator) addAskable(t *seatTable, asked [questionKinds]Places) {
	if t.all = questionsOf(asked); t.all == (questions{}) {
		t.onlyTwins = true
		return
	}
	list := func(other *side, singles, stacks Places) []uint64 {
		bits := make([]uint64, 1+tb.Board.Places())
		for mine, theirs := range tb.meetings(t.seat, other.seat) {
			if singles.has(mine) || stacks.has(mine) {
				bits[theirs] |= placeBit(placeOf(mine))
			}
		}
		return bits
	}
	tb.questioned = true
	t.onlyTwins = t.all.own|t.all.others|t.all.otherStacks == 0 && !asked[askOwnStack].has(tb.goalLane) && t.revisits == nil
	tb.bits.put(&t.askable.own, list(t.side, asked[askOwn], asked[askOwnStack]))
	if t.all.others|t.all.otherStacks != 0 {
		t.others = make([]placeMap, tb.seats.len()-1)
		for i, seat := range (tb.seats &^ setOf(t.seat)).list() {
			t.others[i].base = tb.side(seat).base
			tb.bits.put(&t.others[i].bits, list(tb.side(seat), asked[askOther], asked[askOtherStack]))
		}
	}
}
