package variant

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// An Obstacle is a shape of tokens, and what it does to a move that meets it.
// It is judged with the moving token lifted off the board. Being data, it runs
// from the engine's tables even when it is met, which a hook does not.
//
// This is a blockade:
//
//	Obstacle{Shape: Stack, Of: Everyone, Effect: Bars, Reason: errBlockade}
type Obstacle struct {
	Shape  Shape
	Of     Owners
	Effect Effect
	// At picks the cells where the shape counts. It is asked once for each.
	// Without it, all count but the goals, which never do.
	At func(board.Cell, board.CellInfo) bool
	// Spares, if set, is asked about a move from the yard whose leg meets the
	// obstacle, and reports whether the move goes on regardless. It may look
	// at only its arguments.
	Spares func(p Path, leg Leg) bool
	// Reason refuses the move, unless the Effect is Slips. If it comes from
	// NewReason, the refusal has the obstacle's cell.
	Reason error
}

// A Shape is how the tokens of an [Obstacle] stand.
type Shape uint8

// The shapes.
const (
	Single     Shape = iota + 1 // any token
	Stack                       // two or more tokens of one seat on one cell
	Neighbours                  // two tokens of one seat on consecutive places of its route
	Mate                        // a token that has left the cell where it stood with the moving one at the roll
)

// Owners says whose tokens make an [Obstacle], as the moving token's seat sees them.
type Owners uint8

// The owners. Combine them with |.
const (
	Own Owners = 1 << iota
	Partner
	Rivals

	Everyone = Own | Partner | Rivals
)

// An Effect is what an [Obstacle] does.
type Effect uint8

// The effects.
const (
	Bars    Effect = iota + 1 // no move may pass it or land on it
	Refuses                   // no move may land on it
	Slips                     // a token about to stop on it goes on by one step
)

func (o *Obstacle) validate() error {
	switch {
	case o.Shape < Single || o.Shape > Mate || o.Effect < Bars || o.Effect > Slips || o.Of == 0 || o.Of > Everyone:
		return errors.New("an obstacle needs a Shape, an Of and an Effect")
	case o.Reason == nil && o.Effect != Slips:
		return errors.New("an obstacle that refuses a move needs a Reason")
	}
	return nil
}

// An obstacle is an Obstacle laid on the board.
type obstacle struct {
	Obstacle
	holds   [8]Places // by seat, where the shape counts
	masked  bool      // the tables know where it stands, without asking
	reasons []error   // by cell, made ahead so that refusing allocates nothing
}

// A steerer or an allower is an obstacle, or else a hook.
type (
	steerer struct {
		obstacle *obstacle
		steer    func(Rules, State, Path) Path
	}
	allower struct {
		obstacle *obstacle
		allow    func(Rules, State, Path) error
	}
)

func (d *definition) collectObstacles(rule *Rule) {
	for _, o := range rule.Obstacles {
		laid := d.lay(o)
		d.obstacles, d.mates = append(d.obstacles, laid), d.mates || o.Shape == Mate
		if o.Effect == Slips {
			d.steerers = append(d.steerers, steerer{obstacle: laid})
		} else {
			d.allowers = append(d.allowers, allower{obstacle: laid})
		}
	}
	if rule.Steer != nil {
		d.steerers = append(d.steerers, steerer{steer: rule.Steer})
	}
	if rule.Allow != nil {
		d.allowers = append(d.allowers, allower{allow: rule.Allow})
	}
}

func (d *definition) lay(o Obstacle) *obstacle {
	laid := &obstacle{Obstacle: o, reasons: make([]error, len(d.Board.Cells))}
	counts := make([]bool, len(d.Board.Cells))
	for i, info := range d.Board.Cells {
		counts[i], laid.reasons[i] = info.Kind != board.Goal && (o.At == nil || o.At(board.Cell(i), info)), o.Reason
		if reason, ok := o.Reason.(Reason); ok && counts[i] { //nolint:errorlint // a wrapped reason stays as it is
			reason.Cell = board.Cell(i)
			laid.reasons[i] = reason
		}
	}
	for _, seat := range d.seats.list() {
		for p := range board.Place(d.Board.Places()) {
			if cell := d.Board.Cell(seat, p); cell != board.NoCell && counts[cell] {
				laid.holds[seat].add(laneFor(p))
			}
		}
	}
	return laid
}

// refusal returns why an obstacle makes a path illegal, if it does.
func (d *definition) refusal(o *obstacle, s *State, sd *side, p Path) error {
	for i := range p.Len() {
		leg := p.Leg(i)
		place, last := leg.Touched()
		if o.Effect == Refuses {
			if place, last = leg.To, leg.To; !leg.Lands {
				continue
			}
		}
		for ; place <= last; place++ {
			if lane := laneFor(place); sd.cells[lane].occupied(s)|uint64(len(sd.revisits))|uint64(s.probe) != 0 && d.meets(o, s, sd, p, leg, lane) {
				return o.reasons[d.Board.Cell(sd.seat, place)]
			}
		}
	}
	return nil
}

// meets reports whether a leg of a path finds the obstacle at a lane.
func (d *definition) meets(o *obstacle, s *State, sd *side, p Path, leg Leg, lane uint8) bool {
	if !o.holds[sd.seat&7].has(lane) {
		return false
	}
	if s.probe != 0 && d.observer != nil {
		d.observer.noteObstacle(o, s, sd, lane)
	}
	met := sd.at(s, lane)
	if met == 0 {
		return false
	}
	met = d.inShape(s, sd, p, met&sd.owned(o.Of)&^sd.lifted(p), o.Shape, o)
	return met != 0 && (o.Spares == nil || p.From() != board.Yard || !o.Spares(p, leg))
}

// inShape returns those of some tokens on one cell that make a shape. The
// obstacle, if not nil, says which cells count.
func (d *definition) inShape(s *State, sd *side, p Path, set TokenSet, shape Shape, o *obstacle) (found TokenSet) {
	switch shape {
	case Stack:
		return d.inStacks(set)
	case Neighbours:
		return d.withNeighbours(o, s, set, sd.lifted(p))
	case Mate:
		origin := lanes.At(s.stacked(), p.move.token())
		mates := lanes.Equal(s.stacked(), origin) &^ lanes.Equal(sd.word(s), origin) & d.allTokens
		return TokenSet(lanes.Unless(origin == 0, uint64(set&sd.set(mates))))
	}
	return set
}

// withNeighbours returns the tokens of a set that have another of their seat
// beside them, on that seat's own route.
func (d *definition) withNeighbours(o *obstacle, s *State, set, lifted TokenSet) (found TokenSet) {
	for ; set != 0; set &= set - 1 {
		owner, lane := d.ownerOf(lanes.Lowest(set)), s.lane(lanes.Lowest(set))&lanes.None
		for _, beside := range [...]uint8{owner.prev[lane], owner.next[lane]} {
			if beside != 0 && (o == nil || o.holds[owner.seat&7].has(beside)) && owner.set(lanes.Equal(owner.word(s), beside))&^lifted != 0 {
				found |= set & -set
			}
		}
	}
	return found
}
