package variant

import (
	"slices"

	"github.com/homeward-go/homeward/board"
)

// tables is everything that is worked out once, when rules are made.
type tables struct {
	Spec
	sharedOptions
	name ruleName

	start    State
	last     board.Place
	kinds    [noLane + 1]board.Kind // by lane
	homeLane uint8                  // the first lane that is home
	goalLane uint8                  // noLane if the route ends in parking places
	enter    uint64                 // a bit for each face or sum that enters
	sides    [8]side                // by seat; a power of two spares the bounds check
	owner    [maxSlots]board.Seat

	counts []Counts    // what a move may spend, as far as can be foreseen
	throws []throw     // by the number of the way that the dice fall
	byFace [1024]throw // by the faces of one or two dice

	// The rules that have each hook.
	counters, steerers, landers, allowers, duties, finishers []*Rule

	strict   uint8 // the duties that are strict, as in a score
	remember Memory
	watch    Watch

	tierScores [askTier]uint8 // the duties that each tier meets
	guards     uint64         // all ones if entries have guards
	watching   bool           // some row has a watch list
	marks      bool           // a move leaves marks in the state
}

// A side is the board as one seat sees it.
type side struct {
	seat        board.Seat
	partner     board.Seat // the seat itself without teams
	base        uint       // the slot of its first token
	padding     uint64
	own, rivals TokenSet
	safe        [noLane + 1]bool    // by lane
	cells       [noLane + 1]cellMap // by lane
	// rows is by whether a token waits, and by count.
	rows [2][256]*row
	// bits gives, by seat and that seat's lane, the bit of a view that a token sets.
	bits [][noLane + 1]uint64
}

// word returns a lane for each of the seat's tokens.
func (sd *side) word(s *State) uint64 { return s.word(sd.base)&laneLows | sd.padding }

// newTables prepares the rules. Without fast it tabulates nothing, and every
// move is put to the hooks: the plain engine that tests hold the fast one to.
func newTables(spec Spec, opts sharedOptions, name ruleName, fast bool) *tables {
	spec.Board, spec.Enter, spec.Rules = spec.Board.Clone(), slices.Clone(spec.Enter), slices.Clone(spec.Rules)
	t := &tables{Spec: spec, sharedOptions: opts, name: name, last: spec.Board.Last()}
	t.goalLane = noLane
	for p := t.last; p >= 0; p-- {
		t.kinds[laneFor(p)] = t.Board.Info(board.Red, p).Kind
		if t.Board.Home(p) {
			t.homeLane = laneFor(p)
		}
		if t.kinds[laneFor(p)] == board.Goal {
			t.goalLane = laneFor(p)
		}
	}
	for _, face := range t.Enter {
		t.enter |= 1 << face
	}
	t.start = State{seats: opts.seats, tokens: opts.tokens, turn: opts.seats.first()}
	if opts.teams {
		t.start.standing = inTeams
	}
	t.collectHooks()
	for seat := range board.Seat(len(t.sides)) {
		t.makeSide(seat)
	}
	t.makeThrows()
	t.counts = t.foreseenCounts()
	t.marks = t.remember != 0 || t.tries > 1 || t.Combine == CombineOnly || t.third.marksTokens()
	t.tabulate(fast)
	if opts.headStart {
		for _, seat := range opts.seats.list() {
			t.start.setLane(t.sides[seat].base, laneFor(0))
		}
	}
	return t
}

func (t *tables) collectHooks() {
	for i := range t.Rules {
		rule := &t.Rules[i]
		collect := func(list *[]*Rule, has bool) {
			if has {
				*list = append(*list, rule)
			}
		}
		collect(&t.counters, rule.Counts != nil)
		collect(&t.steerers, rule.Steer != nil)
		collect(&t.landers, rule.Land != nil)
		collect(&t.allowers, rule.Allow != nil)
		collect(&t.duties, rule.Duty != nil)
		collect(&t.finishers, rule.Finished != nil)
		if rule.Duty != nil {
			t.strict = t.strict<<1 | bitIf(rule.Strict)
		}
		t.remember |= rule.Remember
		t.watch |= rule.Watch
	}
}

// watchesAll reports whether a rule must be asked about every move.
func (rule *Rule) watchesAll() bool {
	return rule.Watch == 0 && (rule.Steer != nil || rule.Land != nil || rule.Allow != nil || rule.Duty != nil)
}

func (t *tables) makeSide(seat board.Seat) {
	sd := &t.sides[seat]
	sd.seat, sd.partner, sd.padding = seat, seat, laneLows
	for lane := range sd.cells {
		sd.cells[lane] = cellMap{laneLows, laneLows, laneLows, laneLows}
	}
	if !t.seats.has(seat) {
		return
	}
	tokensOf := func(seat board.Seat) TokenSet { return (1<<t.tokens - 1) << t.start.base(seat) }
	sd.partner, sd.base, sd.padding, sd.own = t.start.partner(seat), t.start.base(seat), padding(t.tokens), tokensOf(seat)
	for token := range uint(t.tokens) {
		t.owner[sd.base+token] = seat
	}
	sd.bits = make([][noLane + 1]uint64, t.Board.Seats())
	for _, other := range t.seats.list() {
		if other != seat && other != sd.partner {
			sd.rivals |= tokensOf(other)
		}
		for p := range t.last + 1 {
			theirs, meets := t.Board.Place(other, t.Board.Cell(seat, p))
			if !meets {
				continue
			}
			sd.safe[laneFor(p)] = t.Board.Info(seat, p).Safe
			sd.bits[other][laneFor(theirs)] = t.viewBit(p)
			var there State
			there.places = sd.cells[laneFor(p)]
			for token := range uint(t.tokens) {
				there.setLane(t.start.base(other)+token, laneFor(theirs))
			}
			sd.cells[laneFor(p)] = there.places
		}
	}
}

func (t *tables) home(lane uint8) bool { return lane >= t.homeLane }
