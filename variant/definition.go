package variant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Spec is what a variant builds from its options: a board, dice and rules.
// The options that all games share, such as players, tokens, again, third and
// finish, are applied to it by the engine.
type Spec struct {
	Board *board.Board
	Dice  dice.Set
	// Enter lists the steps of the dice counts that bring a token from the
	// yard to place 0; unless a Counts hook changes them, those are the faces.
	// With two dice their sum may do so too. If it is empty, any die does,
	// and counts its steps from the yard: a 3 leads to place 2.
	Enter []int
	// Combine says whether one move may spend both of two dice.
	Combine Combining
	// FullRoll makes a seat spend every die if it can, and denies another
	// roll if it does not.
	FullRoll bool
	// Room is how many tokens may stand on a cell other than the goal. With 0
	// there is no limit.
	Room  int
	Rules []Rule
}

const maxDuties = 8

func (spec *Spec) validate() error {
	if spec.Board == nil {
		return errors.New("the variant has no board")
	}
	faults := []error{spec.Board.Validate(), spec.Dice.Validate()}
	for _, face := range spec.Enter {
		if face < 1 || face > maxSteps {
			faults = append(faults, fmt.Errorf("a token cannot enter on %d", face))
		}
	}
	if spec.Room < 0 || spec.Combine > CombineOnly {
		faults = append(faults, fmt.Errorf("the variant's Room (%d) or Combine (%d) is out of range", spec.Room, spec.Combine))
	}
	duties, countsHook, offers := 0, false, []uint8(nil)
	for i, rule := range spec.Rules {
		if rule.Strict && rule.Duty == nil {
			faults = append(faults, fmt.Errorf("rule %d is Strict but has no Duty", i+1))
		}
		for _, o := range rule.Obstacles {
			if err := o.validate(); err != nil {
				faults = append(faults, fmt.Errorf("rule %d: %w", i+1, err))
			}
		}
		for seat := range board.Seat(spec.Board.Seats()) {
			if rule.Base == nil {
				break
			}
			if p := rule.Base(spec.Board, seat); p != board.Yard && (spec.Board.Cell(seat, p) == board.NoCell || spec.Board.Home(p)) {
				faults = append(faults, fmt.Errorf("rule %d gives %v the Base %v, which is home or not on its route", i+1, seat, p))
			}
		}
		for _, o := range rule.Offers {
			if o.plan == nil || o.id == decline.id || slices.Contains(offers, o.id) {
				faults = append(faults, fmt.Errorf("rule %d has an offer that is not from NewOffer, or whose name %q is taken", i+1, o.Name()))
			}
			offers = append(offers, o.id)
		}
		if rule.Duty != nil {
			duties++
		}
		countsHook = countsHook || rule.Counts != nil
	}
	if duties > maxDuties {
		faults = append(faults, fmt.Errorf("the rules have %d duties; the most is %d", duties, maxDuties))
	}
	if len(offers) > maxOffers {
		faults = append(faults, fmt.Errorf("the rules have %d offers; the most is %d", len(offers), maxOffers))
	}
	if spec.Dice.N > maxCounts && !countsHook {
		faults = append(faults, fmt.Errorf("more than %d dice need a rule with a Counts hook", maxCounts))
	}
	return words.JoinFaults(faults...)
}

// A definition is a game as its author gave it, arranged for playing. Its
// methods are the plain engine: they ask the hooks, and know of no table.
type definition struct {
	Spec
	sharedOptions
	rules Rules // for the hooks
	// lingers says that the tokens of a seat that finishes early stay on the
	// board. Only a record of version 1 is played so.
	lingers bool
	// checked makes a rule's fault panic, for package varianttest.
	checked bool
	// observer is set in the copy that hooks are tried with.
	observer *observer

	start     State
	allTokens uint8 // a bit for each of a seat's tokens
	allSlots  TokenSet
	sides     [8]*side
	owners    [maxSlots]board.Seat

	// The board, by lane.
	kinds     []board.Kind
	shortcuts [laneCount]shortcut
	last      board.Place
	homeLane  uint8 // the first lane that is home
	goalLane  uint8 // lanes.None if the route ends in parking places

	rolls          []dice.Roll // every way that the faces can fall; see rollIndex
	lowestRoll     int         // what the lowest faces add up to there
	outcomes       []dice.Outcome
	ways           uint64
	fair           bool   // all of rolls are equally likely
	enter          uint64 // a bit for each face or sum that enters
	errCannotEnter error  // ErrCannotEnter, naming the faces

	// The bits of State.facts that the engine itself uses.
	rollBits, rollOffBits uint64

	hooks
	forecast
}

const laneCount = lanes.None + 1

type shortcut struct {
	motion Motion
	to     board.Place
}

// hooks lists the rules that have each hook, and what they ask for together.
type hooks struct {
	dicers, counters, joiners, steppers, landers, capturers, duties, finishers, scorers []*Rule
	afterRoll, afterMove, afterTurn                                                     []*Rule
	// A rule's obstacles come before its hook.
	steerers  []steerer
	allowers  []allower
	obstacles []*obstacle

	offers      []Offer
	tokenOffers offerSet // those that pick a token
	tokenless   bool     // there are others
	offersMore  bool     // those, or declining

	strict     dutySet
	remember   Memory
	countsRuns bool
	forks      bool
	mates      bool      // an obstacle has the shape Mate
	marksWhen  turnFlags // with one of these set, a move leaves marks in the state
}

func (d *definition) define(spec Spec, opts sharedOptions) {
	spec.Board, spec.Enter, spec.Rules = spec.Board.Clone(), slices.Clone(spec.Enter), slices.Concat(spec.Rules, opts.added)
	d.Spec, d.sharedOptions, d.allTokens = spec, opts, 1<<opts.tokens-1
	d.start = State{seats: opts.seats, tokens: opts.tokens, turn: opts.seats.first(), layout: opts.layout}
	if opts.teams {
		d.start.standing = inTeams
	}
	d.readBoard()
	d.readDice()
	for seat := range board.Seat(len(d.sides)) {
		d.sides[seat] = d.newSide(seat)
	}
	d.collectHooks()
	for _, seat := range d.seats.list() {
		sd := d.side(seat)
		for slot := sd.base; slot < sd.base+uint(d.tokens); slot++ {
			d.owners[slot], d.allSlots = seat, d.allSlots|1<<slot
			d.start.setLane(slot, sd.back)
		}
		if opts.headStart {
			d.start.setLane(sd.base, laneFor(0))
		}
	}
	d.rollBits = opts.layout.find(Fact{Key: rollKey}).mask
	if opts.rollsOff {
		d.rollOffBits = opts.layout.find(contenders).mask
		d.start.facts, d.start.flags = d.start.Facts().With(contenders, int(opts.seats)).bits, resumes
	}
}

func (d *definition) readBoard() {
	d.last, d.goalLane, d.kinds = d.Board.Last(), lanes.None, make([]board.Kind, laneCount)
	for p := board.Place(d.Board.Places() - 1); p >= 0; p-- {
		for seat := range board.Seat(d.Board.Seats()) {
			// A shorter route lacks some places.
			d.kinds[laneFor(p)] = max(d.kinds[laneFor(p)], d.Board.Info(seat, p).Kind)
		}
		if d.Board.Home(p) {
			d.homeLane = laneFor(p)
		}
		if d.kinds[laneFor(p)] == board.Goal {
			d.goalLane = laneFor(p)
		}
	}
	for _, s := range d.Board.Shortcuts {
		d.shortcuts[laneFor(s.From)] = shortcut{Jump + Motion(lanes.Bit(s.Flight)), s.To}
	}
}

func (d *definition) collectHooks() {
	for i := range d.Rules {
		rule := &d.Rules[i]
		collect := func(list *[]*Rule, has bool) {
			if has {
				*list = append(*list, rule)
			}
		}
		collect(&d.counters, rule.Counts != nil)
		collect(&d.dicers, rule.Dice != nil)
		collect(&d.afterRoll, rule.AfterRoll != nil)
		collect(&d.afterMove, rule.AfterMove != nil)
		collect(&d.capturers, rule.Capture != nil)
		collect(&d.joiners, rule.Joins != nil)
		collect(&d.steppers, rule.Step != nil)
		collect(&d.landers, rule.Land != nil)
		collect(&d.duties, rule.Duty != nil)
		collect(&d.finishers, rule.Finished != nil)
		collect(&d.afterTurn, rule.AfterTurn != nil)
		collect(&d.scorers, rule.Score != nil)
		d.collectObstacles(rule)
		if rule.Duty != nil {
			d.strict = d.strict<<1 | dutySet(lanes.Bit(rule.Strict))
		}
		d.remember |= rule.Remember
		d.forks, d.offers = d.forks || rule.Forks, append(d.offers, rule.Offers...)
	}
	for i, o := range d.offers {
		d.tokenOffers |= offerSet(lanes.Bit(o.pick >= PickToken)) << i
		d.tokenless = d.tokenless || o.pick < PickToken
	}
	d.offersMore = d.tokenless || d.mayDecline
	d.countsRuns = d.third != thirdOff || d.remember&RememberRun != 0
	switch {
	case d.remember&RememberArrivals != 0 || d.tries > 1 || d.Combine == CombineOnly:
		d.marksWhen = moving
	case d.third.marksTokens():
		d.marksWhen = runBits
	}
}

func (d *definition) side(seat board.Seat) *side { return d.sides[seat&7] }

func (d *definition) ownerOf(slot uint) *side { return d.side(d.owners[slot&31]) }

func (d *definition) home(lane uint8) bool { return lane >= d.homeLane && lane <= laneFor(d.last) }

func (d *definition) comesHome(p Path) bool {
	return d.home(p.move.end()) && !d.home(laneFor(p.From()))
}

// alone returns a state in which a seat's first token is the only one out, and
// is to spend some counts.
func (d *definition) alone(facts Facts, sd *side, p board.Place, counts Counts) State {
	s := d.start
	s.clearBoard()
	s.turn, s.counts, s.facts, s.flags, s.bothDice = sd.seat, counts, facts.bits, moving, counts.Len() == 2
	s.setLane(sd.base, laneFor(p))
	return s
}
