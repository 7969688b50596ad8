package variant

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/dice"
)

// DiceAt returns the dice that the seat whose turn it is would throw in a state.
// They show no face that [Rules.Dice] lacks.
func (r Rules) DiceAt(State) dice.Set { return r.Dice() }

// nextRoll returns the next roll of the game's dice. It asks the source only
// once for each, so that an undo cannot buy a better one. A claim other than
// the zero Roll, as from a record, stands unless the game knows better.
func (g *Game) nextRoll(claim dice.Roll) (dice.Roll, error) {
	claimed := claim != dice.Roll{}
	switch {
	case g.ahead.Len() > 0 && claimed:
		return claim, checkSameRoll(g.drawn, claim, g.ahead.Top())
	case g.ahead.Len() > 0:
		return g.ahead.Top(), nil
	case claimed:
		return claim, g.checkClaim(g.drawn, claim)
	}
	roll, err := g.source.Roll(g.rules.Dice(), g.drawn)
	if err == nil {
		err = g.checkFaces(roll)
	}
	if err != nil {
		return dice.Roll{}, causedBy(ErrNoDice, fmt.Errorf("%v: %w", ErrNoDice, err)) //nolint:errorlint // causedBy wraps it
	}
	return roll, nil
}

// checkClaim checks, as far as it can, that the source gave a roll as its number n.
func (g *Game) checkClaim(n int, roll dice.Roll) error {
	if err := g.checkFaces(roll); err != nil || !g.repeatable {
		return err
	}
	return checkSourceGives(g.source, g.rules.Dice(), n, roll)
}

// repeatable reports whether a source is known to give the same rolls again.
func repeatable(source dice.Source) bool {
	if _, sealed := source.(dice.Pledge); sealed || source == dice.Crypto() {
		return false
	}
	_, known := dice.FormatSource(source)
	return known
}

func checkSourceGives(source dice.Source, set dice.Set, n int, roll dice.Roll) error {
	want, err := source.Roll(set, n)
	if err != nil {
		return causedBy(ErrNoDice, err)
	}
	return checkSameRoll(n, roll, want)
}

func checkSameRoll(n int, roll, want dice.Roll) error {
	if roll != want {
		return Because(ErrBadRoll, "roll {number} is recorded as {roll}, but the dice give {given}",
			"case", "recorded", "number", strconv.Itoa(n+1), "roll", roll.String(), "given", want.String())
	}
	return nil
}

// Public returns a copy of the game that knows nothing of the dice to come. Its
// record is the one to publish. It has no undone actions, and it rolls on with
// [dice.Crypto]; but of verifiable dice it keeps the pledge, and cannot roll.
func (g *Game) Public() *Game {
	c := g.Clone()
	c.source, c.repeatable = dice.Crypto(), false
	if pledge, ok := dice.PledgeOf(g.source); ok {
		c.source = pledge
	}
	c.undone.Clear()
	c.ahead.Clear()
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
	var rolls []dice.Roll
	for _, a := range g.done.AppendAbove(nil, 0) {
		if a.draws() {
			rolls = append(rolls, a.roll)
		}
	}
	for n, roll := range slices.AppendSeq(rolls, g.ahead.Down()) {
		if err := checkSourceGives(source, g.rules.Dice(), n, roll); err != nil {
			return err
		}
	}
	return nil
}
