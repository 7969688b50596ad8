package arena

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// An action is a roll, a move, or else a seat's resigning.
type action struct {
	roll    dice.Roll
	move    variant.Move
	resigns board.Seat
}

// after returns the state after the action.
func (a action) after(r variant.Rules, s variant.State) variant.State {
	switch {
	case a.roll != dice.Roll{}:
		return r.Roll(s, a.roll, nil)
	case a.move != variant.Move{}:
		return r.Move(s, a.move, nil)
	}
	return r.Resign(s, a.resigns, nil)
}

func (a action) replay(g *variant.Game) (err error) {
	switch {
	case a.roll != dice.Roll{}:
		_, err = g.RollAs(a.roll)
	case a.move != variant.Move{}:
		_, err = g.Move(a.move)
	default:
		_, err = g.Resign(a.resigns)
	}
	return err
}

// record returns the text of the game so far, or "" if it cannot be saved.
func (g *game) record() string {
	var names []variant.GameOption
	for _, seat := range g.seats {
		// A record is stricter about names than a match is.
		name := variant.WithName(seat, g.Entrants[g.entrant[seat]].name())
		if _, err := variant.NewGame(g.Rules, name); err == nil {
			names = append(names, name)
		}
	}
	checked, err := variant.NewGame(g.Rules, names...)
	for i := 0; err == nil && i < len(g.history); i++ {
		err = g.history[i].replay(checked)
	}
	if err != nil {
		return ""
	}
	text, _ := checked.MarshalText()
	return string(text)
}
