package variant

import (
	"math/bits"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A TokenSet is a set of tokens of any seats, one bit for each, so that | is
// union, & is intersection and &^ is difference. It is what a [Rule] uses to
// ask who stands where.
type TokenSet uint32

// Len returns the number of tokens in the set.
func (set TokenSet) Len() int { return bits.OnesCount32(uint32(set)) }

// TokensOf returns all the tokens of a seat.
func (r Rules) TokensOf(seat board.Seat) TokenSet { return r.engine().side(seat).own }

// RivalsOf returns the tokens that a seat may capture: all but its own and its
// partner's.
func (r Rules) RivalsOf(seat board.Seat) TokenSet { return r.engine().side(seat).rivals }

// TokenOf returns the set of one token.
func (r Rules) TokenOf(seat board.Seat, token int) TokenSet {
	sd := r.engine().side(seat)
	return 1 << (sd.base + uint(token)) & sd.own
}

// TokensAt returns the tokens, of any seat, on the cell at a place of seat's
// route. The yard is no cell, and has none.
func (r Rules) TokensAt(s State, seat board.Seat, p board.Place) TokenSet {
	return r.engine().tokensAt(&s, seat, p)
}

// Meets returns the tokens that the token of a path finds at a place of its
// route: TokensAt, with that token and those that it carries lifted off the board.
func (r Rules) Meets(s State, path Path, p board.Place) TokenSet {
	return r.e.find(&s, path, p, Single, Everyone)
}

// Finds returns those of [Rules.Meets] that have some owners, and make a shape.
// The less a hook asks for, the less often the engine has to ask the hook.
func (r Rules) Finds(s State, path Path, p board.Place, shape Shape, of Owners) TokenSet {
	return r.e.find(&s, path, p, shape, of)
}

func (d *definition) tokensAt(s *State, seat board.Seat, p board.Place) TokenSet {
	if s.probe != 0 {
		d.ask(s, d.side(seat), laneFor(p), Single, Everyone)
	}
	return d.side(seat).at(s, laneFor(p))
}

func (e *engine) find(s *State, path Path, p board.Place, shape Shape, of Owners) TokenSet {
	if e == nil {
		panic(errNoRules)
	}
	sd, lane := e.side(path.Seat()), laneFor(p)
	if s.probe != 0 {
		e.ask(s, sd, lane, shape, of)
	}
	met := sd.at(s, lane)
	if met == 0 {
		return 0
	}
	return e.inShape(s, sd, path, met&sd.owned(of)&^sd.lifted(path), shape, nil)
}

// ask notes a hook's question to a probe. Other rules than the observer's cannot.
func (d *definition) ask(s *State, sd *side, lane uint8, shape Shape, of Owners) {
	if d.observer == nil {
		panic(readsState)
	}
	d.observer.note(s, sd, lane, shape, of)
}

// inStacks returns the tokens of set that are not their seat's only one in it.
func (d *definition) inStacks(set TokenSet) (stacked TokenSet) {
	for set&(set-1) != 0 {
		same := set & d.ownerOf(lanes.Lowest(set)).own
		if same&(same-1) != 0 {
			stacked |= same
		}
		set &^= same | set&-set
	}
	return stacked
}

// A Memory names things that a state keeps only if a [Rule] asks for them.
type Memory uint8

// The things that a state can keep. Combine them with |.
const (
	RememberRoll     Memory = 1 << iota // for State.Roll
	RememberRun                         // for State.Run
	RememberArrivals                    // for Rules.LastRival
)

// StackedAt returns the ring or column place where one of the mover's tokens
// stood with another of its seat when the dice were rolled, or the yard if it
// did not. Only a game with an obstacle of the shape [Mate] keeps that.
func (s State) StackedAt(token int) board.Place {
	s.probe.refuse()
	return placeOf(lanes.At(s.stacked(), uint(token)))
}

// twinsOut returns the tokens of a seat's word that are not the first on their
// place, and neither in the yard nor at the goal.
func (d *definition) twinsOut(tokens uint64, first uint8) uint8 {
	return d.allTokens &^ first &^ lanes.Gather(lanes.Zero(tokens)|lanes.Zero(tokens^uint64(d.goalLane)*lanes.Every))
}

func (d *definition) rememberStacks(s *State) {
	tokens := d.mover(s).word(s)
	var stacked uint64
	for rest := d.twinsOut(tokens, lanes.First(tokens, d.tokens)); rest != 0; rest &= rest - 1 {
		if lane := lanes.At(tokens, lanes.Lowest(rest)); !d.home(lane) && d.kinds[lane] != board.Pad {
			stacked |= lanes.Zero(tokens^uint64(lane)*lanes.Every) >> 7 * uint64(lane)
		}
	}
	s.setStacked(stacked)
}

// LastRival returns the rival token that came last onto a seat's start, or the
// empty set. It needs RememberArrivals, which can tell two rivals apart;
// otherwise it is the last in seat order.
func (r Rules) LastRival(s State, seat board.Seat) TokenSet {
	rivals := r.TokensAt(s, seat, 0) & r.RivalsOf(seat)
	if rivals == 0 || s.earlierCameLast.has(seat) {
		return rivals & -rivals
	}
	return 1 << (bits.Len32(uint32(rivals)) - 1)
}

func (d *definition) rivalsOnStart(s *State, seat board.Seat) TokenSet {
	sd := d.side(seat)
	return sd.at(s, laneFor(0)) & sd.rivals
}

// contested reports whether the order of arrival on a seat's start matters.
func (d *definition) contested(s *State, seat board.Seat) bool {
	rivals := d.rivalsOnStart(s, seat)
	return rivals.Len() == 2 && d.inStacks(rivals) == 0
}

func (d *definition) rememberArrival(s *State, sd *side, token uint) {
	d.forgetArrivals(s)
	slot := (sd.base + token) & 31
	for seats := sd.starts[s.lane(slot)&lanes.None]; seats != 0; seats &= seats - 1 {
		seat := seats.first()
		switch rivals := d.rivalsOnStart(s, seat); {
		case !d.contested(s, seat):
		case rivals&-rivals == 1<<slot:
			s.earlierCameLast |= setOf(seat)
		case rivals>>slot&1 != 0:
			s.earlierCameLast &^= setOf(seat)
		}
	}
}

func (d *definition) forgetArrivals(s *State) {
	for seats := s.earlierCameLast; seats != 0; seats &= seats - 1 {
		if !d.contested(s, seats.first()) {
			s.earlierCameLast &^= seats & -seats
		}
	}
}
