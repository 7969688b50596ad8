package variant

import (
	"slices"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// tables is everything that is worked out once, when rules are made.
type tables struct {
	Spec
	sharedOptions
	name ruleName
	text string // the shortest

	errCannotEnter error // ErrCannotEnter, naming the faces

	start    State
	last     board.Place
	kinds    [noLane + 1]board.Kind // by lane
	homeLane uint8                  // the first lane that is home
	goalLane uint8                  // noLane if the route ends in parking places
	enter    uint64                 // a bit for each face or sum that enters
	sides    [8]side                // by seat; a power of two spares the bounds check
	bySeat   [8]*side               // the same, without a multiplication
	owner    [maxSlots]board.Seat

	derived  *sync.Map // see PerRules
	outcomes []dice.Outcome

	counts []Counts     // what a move may spend, as far as can be foreseen
	rolls  []dice.Roll  // by the number of the way that the dice fall
	throws [][2]throw   // the same, and by whether a token waits
	wayOf  [1024]uint16 // by the faces of one or two dice

	// The rules that have each hook.
	counters, steerers, landers, allowers, duties, finishers []*Rule

	strict   uint8 // the duties that are strict, as in a score
	remember Memory
	watch    Watch

	tierScores [8]uint8 // the duties that each tier meets
	// What spares the engine work, or makes more.
	glances       bool            // a roll is one count, which the mover's own tokens settle
	watchesOthers bool            // other seats' tokens can make an entry wrong
	asksCounts    bool            // the throws cannot be tabulated
	asksPlayed    bool            // a move that meets a token must be traced
	bonuses       bool            // a landing may earn a count
	jumps         bool            // some move lands twice
	marksWhen     turnFlags       // with one of these set, a move leaves marks in the state
	shortcuts     [noLane + 1]Leg // by lane
}

// A side is the board as one seat sees it.
type side struct {
	seat        board.Seat
	partner     board.Seat // the seat itself without teams
	base        uint       // the slot of its first token
	padding     uint64
	own, rivals TokenSet
	safe        [noLane + 1]bool // by lane
	cells       [256]cellMap     // by lane
	rows        [256][2]*row     // by count, and by whether a token waits
	self        [1]lens
	guarded     *[256]uint64 // the bit of each lane, if entries have guards
	others      []lens
}

// word returns a lane for each of the seat's tokens.
func (sd *side) word(s *State) uint64 { return s.word(sd.base) | sd.padding }

// newTables prepares the rules. Without fast it tabulates nothing, and every
// move is put to the hooks: the plain engine that tests hold the fast one to.
func newTables(spec Spec, opts sharedOptions, name ruleName, fast bool) *tables {
	spec.Board, spec.Enter, spec.Rules = spec.Board.Clone(), slices.Clone(spec.Enter), slices.Clone(spec.Rules)
	t := &tables{Spec: spec, sharedOptions: opts, name: name, text: name.shortest(), last: spec.Board.Last()}
	t.goalLane, t.derived, t.outcomes = noLane, new(sync.Map), t.Dice.Outcomes()
	for p := t.last; p >= 0; p-- {
		t.kinds[laneFor(p)] = t.Board.Info(board.Red, p).Kind
		if t.Board.Home(p) {
			t.homeLane = laneFor(p)
		}
		if t.kinds[laneFor(p)] == board.Goal {
			t.goalLane = laneFor(p)
		}
	}
	for _, shortcut := range t.Board.Shortcuts {
		t.shortcuts[laneFor(shortcut.From)] = Leg{Motion: Jump + Motion(bitIf(shortcut.Flight)), To: shortcut.To}
	}
	t.errCannotEnter = cannotEnter(t.Enter)
	for _, face := range t.Enter {
		t.enter |= 1 << face
	}
	t.start = State{seats: opts.seats, sizes: opts.tokens, turn: opts.seats.first()}
	if opts.teams {
		t.start.standing = inTeams
	}
	t.collectHooks()
	t.asksCounts = t.counters != nil && (t.asksCounts || !fast)
	for seat := range board.Seat(len(t.sides)) {
		t.makeSide(seat)
	}
	t.makeThrows()
	t.counts = t.foreseenCounts()
	switch {
	case t.remember&RememberArrivals != 0 || t.tries > 1 || t.Combine == CombineOnly:
		t.marksWhen = moving
	case t.third.marksTokens():
		t.marksWhen = runBits
	}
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
		t.asksCounts = t.asksCounts || rule.Counts != nil && rule.Watch == 0
		t.bonuses = t.bonuses || rule.Bonus > 0
	}
}

// watchesAll reports whether a rule must be asked about every move.
func (rule *Rule) watchesAll() bool {
	if rule.Strict && rule.Watch != WatchNothing {
		return true // the tables must know which moves could cost the turn
	}
	return rule.Watch == 0 && (rule.Steer != nil || rule.Land != nil || rule.Allow != nil || rule.Duty != nil)
}

func (t *tables) makeSide(seat board.Seat) {
	sd := &t.sides[seat]
	t.bySeat[seat] = sd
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
	for p := range t.last + 1 {
		sd.safe[laneFor(p)] = t.Board.Info(seat, p).Safe
	}
	for _, other := range t.seats.list() {
		rival := other != seat && other != sd.partner
		if rival {
			sd.rivals |= tokensOf(other)
		}
		if other == seat {
			sd.self[0] = t.newLens(seat, other, rival)
		} else {
			sd.others = append(sd.others, t.newLens(seat, other, rival))
		}
		for p := range t.last + 1 {
			theirs, meets := t.Board.Place(other, t.Board.Cell(seat, p))
			for slot := t.start.base(other); meets && tokensOf(other)>>slot&1 != 0; slot++ {
				sd.cells[laneFor(p)][slot/8] ^= uint64(noLane^laneFor(theirs)) << (slot % 8 * 8)
			}
		}
	}
}

func (t *tables) comesHome(p Path) bool { return t.home(laneFor(p.To())) && !t.home(laneFor(p.From())) }

func (t *tables) home(lane uint8) bool { return lane >= t.homeLane }
