package variant

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/stack"
)

// gameDice is a game's source of rolls, and how far it has got.
//
// An undo must not buy another roll. A source that works each roll out from its
// number gives the same again by itself. The rolls of any other are kept when
// they are undone, and come before it is asked for more.
type gameDice struct {
	source     dice.Source
	repeatable bool                // the source can say what a roll must have been
	computed   bool                // each roll follows from its number, so none is kept
	drawn      [board.MaxSeats]int // how many of its rolls each seat's done actions hold
	// ahead has the rolls that were undone, by sequence.
	ahead [board.MaxSeats + 1]rollsAhead
}

// sharedSequence is the sequence of all seats, unless each has its own.
const sharedSequence = board.MaxSeats

// A drawnRoll is a roll from a game's source.
type drawnRoll struct {
	roll dice.Roll
	// word is the random word behind the roll, as from dice.Set.WordFor. After
	// an undo another move may lead to other dice, and the same word throws
	// those. It is 0 while the roll says as much: until it is undone, and then
	// for as long as only Rules.Dice have been thrown for it.
	word uint64
}

// rollsAhead has lists of rolls, none empty. The next roll is the first of the
// list on top. A record's rolls make one list, which takes little memory.
type rollsAhead struct{ stack.Of[[]drawnRoll] }

func (r *rollsAhead) dropNext() {
	if rest := r.Pop()[1:]; len(rest) > 0 {
		r.Push(rest)
	}
}

func (d *gameDice) setSource(source dice.Source) {
	text, _ := dice.FormatSource(source)
	kind, _, _ := strings.Cut(text, " ")
	_, pledged := dice.PledgeOf(source)
	_, sealed := source.(dice.Pledge)
	d.source, d.computed = source, pledged || kind == "seeded"
	d.repeatable = d.computed && !sealed || kind == "script"
}

// sequenceOf returns the index in ahead of the sequence that a seat draws from.
func (d *gameDice) sequenceOf(seat board.Seat) int {
	if _, ok := d.source.(dice.SeatSource); ok {
		return int(seat)
	}
	return sharedSequence
}

// aheadOf returns the undone rolls that a seat takes next. A record may have
// some that belong to no seat, even if each seat now has a sequence.
func (d *gameDice) aheadOf(seat board.Seat) *rollsAhead {
	if own := &d.ahead[seat]; own.Len() > 0 {
		return own
	}
	return &d.ahead[sharedSequence]
}

// ask asks the source for a seat's next roll.
func (d *gameDice) ask(seat board.Seat, set dice.Set) (dice.Roll, error) {
	if source, ok := d.source.(dice.SeatSource); ok {
		return source.ForSeat(int(seat)).Roll(set, d.drawn[seat])
	}
	return d.source.Roll(set, sum(d.drawn))
}

func sum(bySeat [board.MaxSeats]int) (total int) {
	for _, n := range bySeat {
		total += n
	}
	return total
}

// nextRoll returns the next roll of the seat whose turn it is, and changes
// nothing. A claim other than the zero one, as from a record, stands unless the
// game knows better.
func (g *Game) nextRoll(claim drawnRoll) (next drawnRoll, err error) {
	seat, set := g.state.Turn(), g.rules.DiceAt(g.state)
	claimed := claim.roll != dice.Roll{}
	if claimed {
		if err := checkFaces(set, claim.roll); err != nil {
			return next, err
		}
	}
	switch ahead := g.aheadOf(seat); {
	case ahead.Len() > 0:
		if next = ahead.Top()[0]; next.word == 0 && set != g.rules.Dice() {
			next.word = g.rules.Dice().WordFor(next.roll)
		}
	case claim.word != 0 && !g.computed:
		next = claim
	case claimed && !g.repeatable:
		return drawnRoll{roll: claim.roll}, nil
	default:
		next.roll, err = g.ask(seat, set)
	}
	if next.word != 0 {
		if err = set.Validate(); err == nil {
			next.roll = set.Roll(int(next.word % uint64(set.Ways())))
		}
	}
	if err == nil {
		err = checkFaces(set, next.roll)
	}
	switch {
	case err != nil:
		return next, causedBy(ErrNoDice, fmt.Errorf("%v: %w", ErrNoDice, err)) //nolint:errorlint // causedBy wraps it
	case claimed && claim.roll != next.roll:
		return next, Because(ErrBadRoll, "roll {number} is recorded as {roll}, but the dice give {given}",
			"case", "recorded", "number", strconv.Itoa(sum(g.drawn)+1), "roll", claim.roll.String(), "given", next.roll.String())
	}
	return next, nil
}

func checkFaces(set dice.Set, roll dice.Roll) error {
	if !set.Has(roll) {
		return Because(ErrBadRoll, fmt.Sprintf("%v cannot show %s", set, words.Quote(roll.String())), "case", "roll", "roll", roll.String())
	}
	return nil
}

// Public returns a copy of the game that knows nothing of the dice to come. Its
// record is the one to publish. It has no undone actions, and it rolls on with
// [dice.Crypto]; but of verifiable dice it keeps the pledge, and cannot roll.
func (g *Game) Public() *Game {
	c := g.Clone()
	c.undone.Clear()
	c.gameDice = gameDice{source: dice.Crypto(), drawn: g.drawn}
	if pledge, ok := dice.PledgeOf(g.source); ok {
		c.setSource(pledge)
	}
	return c
}

// Verify checks a game with verifiable dice against the secret that its server
// has revealed: that it is the one pledged, and that it gives every roll. That
// shows that the record agrees with itself, not that nobody chose the seeds to
// steer the rolls. A player's Receipt, in package host, checks that as well.
func (g *Game) Verify(secret dice.Secret) error {
	pledge, ok := dice.PledgeOf(g.source)
	if !ok {
		return errors.New("the game's dice are not verifiable")
	}
	source, err := pledge.Open(secret)
	if err != nil {
		return err
	}
	replay := &Game{rules: g.rules, state: g.stateAt(0)}
	replay.setSource(source)
	for _, a := range slices.AppendSeq(g.done.AppendAbove(nil, 0), g.undone.Down()) {
		if a.draws() {
			if _, err := replay.nextRoll(a.drawnRoll); err != nil {
				return err
			}
			replay.drawn[a.seat]++
		}
		replay.state = g.after(replay.state, a, nil)
	}
	return nil
}
