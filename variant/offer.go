package variant

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// An Offer is a kind of move beside that of one token by one count: half a
// count, a split, a swap, a second roll. The engine tries it with everything that
// the seat could pick, and each [Plan] that is legal is a move.
type Offer struct {
	id     uint8
	pick   Pick
	reason Reason
	plan   func(Rules, State, Path) (Plan, bool)
}

// A Pick says what a seat picks when it takes an [Offer].
type Pick uint8

// The picks. The first two move no token of the seat's, spend no count, and are
// offered even when no other move is legal. The others pick a token and what it
// spends, as any move does; after a roll that gives no count, only a token.
const (
	PickNothing Pick = iota
	PickSeat         // another seat in the game; see Move.Target
	PickToken
	PickSteps // and some of the count's steps; see Move.PickedSteps
	PickRival // and a rival's token that is out and not home; see Move.Target
)

// A Plan is what taking an [Offer] does. A token that moves is steered, lands,
// captures and is judged as in any move.
type Plan struct {
	// Steps are taken in place of the count's, backwards if negative.
	Steps int
	// Motion, unless it is Stay, takes the token straight to the place To.
	Motion Motion
	To     board.Place
	// With is how many other tokens on its place go along.
	With int
	// Split leaves the rest of the count, after Steps, to another token. The
	// move is legal only if one can spend that.
	Split bool
	// Optional lets the seat decline, if all its legal moves are optional.
	Optional bool
	// Change is made as well. Its tokens move before the picked one sets out.
	Change Change
}

// NewOffer returns an offer for [Rule.Offers]. The name is a lower-case word,
// which a move's text shows, as in red2:13-16/7@split=3. The text is an English
// phrase that can follow "chooses to", and names the offer on a button.
//
// Plan reports whether the offer stands for the picks in p.Move(), and what it
// then does. It is a hook like those of a [Rule]; p has no legs yet.
//
// Call NewOffer to initialise a package-level variable, so that [ParseMove]
// knows the name. It panics if the name is no word, or the program's 256th.
func NewOffer(name, text string, pick Pick, plan func(r Rules, s State, p Path) (Plan, bool)) Offer {
	if err := checkPrintable(text); err != nil || checkKey("", name) != nil || !isWord(name) || pick > PickRival || plan == nil {
		panic(fmt.Sprintf("variant: the offer %q needs a lower-case word as its name, a printable text, a Pick and a plan", name))
	}
	return Offer{numberOffer(name), pick, Reason{Code: name, Text: text, Cell: board.NoCell}, plan}
}

// Name returns the offer's name, as [Move.Offer] does.
func (o Offer) Name() string { return o.reason.Code }

// Text returns the phrase that names the offer for players.
func (o Offer) Text() string { return o.reason.Text }

// Pick returns what a seat picks.
func (o Offer) Pick() Pick { return o.pick }

// Offers lists the game's offers in a new slice, with declining last if a seat
// may ever do that.
func (r Rules) Offers() []Offer {
	e := r.engine()
	if e.mayDecline || e.offers != nil {
		return append(slices.Clone(e.offers), decline)
	}
	return nil
}

// offerNames numbers the offers from 1, since a Move has to print its offer
// without its rules, and holds no pointers.
var offerNames struct {
	mu   sync.Mutex // held to add one
	list atomic.Pointer[[]string]
}

func knownOffers() []string {
	if list := offerNames.list.Load(); list != nil {
		return *list
	}
	return nil
}

func numberOffer(name string) uint8 {
	offerNames.mu.Lock()
	defer offerNames.mu.Unlock()
	names := knownOffers()
	if !slices.Contains(names, name) {
		if len(names) == 255 {
			panic("variant: a program's offers have at most 255 names")
		}
		names = append(slices.Clip(names), name)
		offerNames.list.Store(&names)
	}
	return uint8(slices.Index(names, name) + 1)
}

var decline = NewOffer("decline", "make no move", PickNothing, func(Rules, State, Path) (Plan, bool) {
	return Plan{Change: Change{Then: EndRoll}}, true
})

var declineSetting = Setting{
	Key: "decline", Title: "May decline", Group: GroupDice, Kind: Switch, Default: "off",
	Help: "A seat that could move may give up its counts instead.",
}

// An offerSet has a bit for each of a game's offers.
type offerSet uint32

const (
	maxOffers          = 32
	allOffers offerSet = 1<<maxOffers - 1
)

// offerOf returns the offer that a move takes, or nil if the game has no such offer.
func (d *definition) offerOf(m Move) *Offer {
	for i := range d.offers {
		if d.offers[i].id == m.offerID() {
			return &d.offers[i]
		}
	}
	if m.offerID() == decline.id {
		return &decline
	}
	return nil
}

// picks returns what the seat may pick for an offer, beside a token and a count.
// Each is a bit, which pickByte turns into the byte of a Move.
func (d *definition) picks(s *State, sd *side, o *Offer, spent Counts) uint64 {
	switch o.pick {
	case PickSeat:
		return uint64(s.playing() &^ setOf(s.turn))
	case PickSteps:
		return 1<<max(spent.steps(), -spent.steps()) - 1
	case PickRival:
		var set uint64
		for seats := d.seats &^ s.team(sd.seat); seats != 0; seats &= seats - 1 {
			rival := d.side(seats.first())
			out := lanes.First(rival.word(s), d.tokens) & d.allTokens &^ lanes.Equal(rival.word(s), 0) &^ d.homeTokens(s, rival)
			if s.probe != 0 {
				out = 1 // any of them might be out
			}
			set |= uint64(out) << (8 * uint(rival.seat))
		}
		return set
	}
	return 1
}

var (
	errNotOffered = NewReason("no-offer", "the rules do not offer that")
	errSplit      = NewReason("split", "no other token could take the rest of the count")
)

// planOf asks what a move that takes an offer is to do.
func (d *definition) planOf(s *State, m Move) (Plan, bool) {
	if o := d.offerOf(m); o != nil {
		return o.plan(d.rules, *s, Path{move: m})
	}
	return Plan{}, false
}

// follow carries a plan's tokens out of the way in s, and traces its own.
// The path has no legs if that stays where it is.
func (d *definition) follow(s *State, sd *side, m Move, plan *Plan, w *way, log *Log) (p Path, err error) {
	p = Path{move: m}
	moves := m.hasToken() && (plan.Steps != 0 || plan.Motion != Stay)
	if moves {
		if p, err = d.gather(s, sd, p, plan); err != nil {
			return Path{}, err
		}
	}
	if c := &plan.Change; c.SendBack|c.put != 0 {
		d.relocate(s, c, ^TokenSet(lanes.Unless(!moves, uint64(sd.lifted(p)))), log)
	}
	if !moves {
		return p, nil
	}
	if plan.Steps != 0 {
		if p, err = d.takeSteps(s, sd, p, plan.Steps, w); err != nil {
			return Path{}, err
		}
	}
	return d.arrive(s, sd, p.Then(plan.Motion, plan.To), w, log)
}

// gather checks that a plan's token can set out, and adds those that go along.
func (d *definition) gather(s *State, sd *side, p Path, plan *Plan) (Path, error) {
	from := laneFor(p.From())
	switch {
	case from == d.goalLane:
		return p, ErrHome
	case from == 0 && plan.Steps != 0 && (d.enter != 0 || plan.Steps < 0):
		return p, d.errCannotEnter
	case max(plan.Steps, -plan.Steps) > maxSteps || plan.Motion > Veer || plan.Split && plan.rest(p.move) == 0:
		d.fault("a Plan has more than 63 steps, an unknown Motion, or a Split that leaves no steps")
		return p, errNotOffered
	case plan.With <= 0:
		return d.join(s, sd, p), nil
	}
	others := lanes.Equal(sd.word(s), from) &^ p.tokens()
	d.noteCompany(s, sd, from)
	for range plan.With {
		if others == 0 {
			return p, errNotOffered
		}
		p, others = p.carrying(others&-others), others&(others-1)
	}
	return p, nil
}

// rest returns the count that a split leaves.
func (plan *Plan) rest(m Move) Count {
	if steps := m.Counts().steps() - max(plan.Steps, -plan.Steps); steps <= maxSteps {
		return Extra(steps)
	}
	return 0
}

// judgeOffer is judge for a move that takes an offer.
func (e *engine) judgeOffer(s *State, sd *side, m Move, w *way) (v verdict) {
	plan, ok := e.planOf(s, m)
	if !ok {
		return verdict{err: errNotOffered}
	}
	next := *s
	if v.path, v.err = e.follow(&next, sd, m, &plan, w, nil); v.err != nil {
		return v
	}
	if v.optional = plan.Optional; v.path.Len() == 0 {
		v.err = s.checkOneDie(v.path)
		return v
	}
	if v.err = e.allow(&next, sd, v.path); v.err == nil && plan.Split && e.observer == nil {
		var then pending
		e.applyPlan(&next, sd, v.path, &plan, &then, nil)
		if then.finished || then.then >= RollInstead || !e.canSpend(&next, plan.rest(m)) {
			v.err = errSplit
		}
	}
	return v
}

// canSpend reports whether a legal move spends a count.
func (e *engine) canSpend(s *State, c Count) bool {
	e.findDutifulMoves(s)
	if s.counts == CountsOf(c) {
		return s.hasMoves()
	}
	return !e.eachTokenMove(s, func(m Move, _ bool) bool { return m.Counts() != CountsOf(c) })
}

// applyPlan is apply for the path of an offer, in the state that follow has left.
func (d *definition) applyPlan(s *State, sd *side, p Path, plan *Plan, next *pending, log *Log) {
	before := *s
	if p.move.Counts().bytes != 0 {
		s.spend(p.move)
	}
	if plan.Split && p.Len() > 0 {
		s.counts, s.advanced = s.counts.With(plan.rest(p.move)), s.advanced|p.tokens()
		defer log.note(Bonus, s.turn, CountsOf(plan.rest(p.move)), nil)
	}
	c := plan.Change
	c.SendBack, c.put, next.chosen = 0, 0, c.Then != 0
	if d.change(s, before.facts, &c, p, next, log); p.Len() > 0 {
		d.apply(s, &before, sd, p, next, log)
	}
}

// eachTokenless yields the moves that pick no token, declining aside.
func (d *definition) eachTokenless(s *State, yield func(m Move, optional bool) bool) bool {
	sd := d.mover(s)
	for i := range d.offers {
		o := &d.offers[i]
		for picks := d.picks(s, sd, o, Counts{}); o.pick < PickToken && picks != 0; picks &= picks - 1 {
			m := noPath(sd.seat).move.offering(o, picks)
			if plan, ok := o.plan(d.rules, *s, Path{move: m}); ok && !yield(m, plan.Optional) {
				return false
			}
		}
	}
	return true
}
