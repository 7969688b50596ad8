package bind

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	maps.Copy(calls, call.Table{
		"game.standing": reading((*game).standing),
		"game.rules":    reading(func(g *game, _ call.None) (any, error) { return describe(g.Rules()) }),
		"game.view":     reading(func(g *game, _ call.None) (any, error) { return g.View(), nil }),
		"game.stuck":    reading(func(g *game, _ call.None) (any, error) { return g.Rules().Stuck(g.State()), nil }),
		"game.preview":  reading(func(g *game, args moveArg) (any, error) { return g.Preview(args.Move) }),
		"game.outcome":  reading((*game).outcome),
		"game.find":     reading((*game).find),
		"game.history":  reading((*game).history),
		"game.since":    reading((*game).since),
		"game.save":     reading((*game).save),
		"game.verify":   reading((*game).verify),

		"game.roll":       changing((*game).roll),
		"game.move":       changing(func(g *game, args moveArg) (any, error) { return g.Move(args.Move) }),
		"game.resign":     changing((*game).resign),
		"game.pass":       changing(func(g *game, _ call.None) (any, error) { return g.Pass() }),
		"game.endOnScore": changing((*game).endOnScore),
		"game.do":         changing((*game).do),
		"game.apply":      changing((*game).apply),
		"game.undo":       changing(func(g *game, _ call.None) (any, error) { return nil, g.Undo() }),
		"game.undoTurn":   changing(func(g *game, _ call.None) (any, error) { return nil, g.UndoTurn() }),
		"game.redo":       changing(func(g *game, _ call.None) (any, error) { return g.Redo() }),
		"game.redoTurn":   changing(func(g *game, _ call.None) (any, error) { return g.RedoTurn() }),
	})
}

type moveArg struct{ Move variant.Move }

// standing is the little of a view that a loop asks for at every action.
func (g *game) standing(call.None) (any, error) {
	s := g.State()
	standing := object{"number": g.Number(), "rolls": g.Rolls(), "position": s, "phase": s.Phase(), "turn": s.Turn(), "moves": orEmpty(g.Moves())}
	if winner, ok := s.Winner(); ok {
		standing["winner"] = winner
	}
	return standing, nil
}

func (g *game) roll(args struct {
	Given *roll `json:"given,omitempty"`
}) (any, error) {
	if args.Given != nil {
		return g.RollAs(args.Given.faces)
	}
	return g.Roll()
}

// outcome says how a move would leave the seat whose tokens move.
func (g *game) outcome(args moveArg) (any, error) {
	r, before, after := g.Rules(), g.State(), g.Clone()
	if _, err := after.Move(args.Move); err != nil {
		return nil, err
	}
	s, seat := after.State(), before.Mover()
	return object{"position": s, "points": r.Score(s, seat) - r.Score(before, seat), "rank": s.Rank(seat)}, nil
}

func (g *game) find(args struct {
	Seat   board.Seat `json:"seat"`
	Token  int        `json:"token"`
	Counts spend      `json:"counts"`
}) (any, error) {
	return g.Find(args.Seat, args.Token, args.Counts.counts)
}

func (g *game) resign(args struct{ Seat board.Seat }) (any, error) {
	return g.Resign(args.Seat)
}

// A reason is a variant.Reason whose cell may be left out.
type reason struct {
	Code string       `json:"code"`
	Text string       `json:"text"`
	Args variant.Args `json:"args,omitempty"`
	Cell *board.Cell  `json:"cell,omitempty"`
}

func (r *reason) inGo() *variant.Reason {
	if r == nil {
		return nil
	}
	why := variant.Reason{Code: r.Code, Text: r.Text, Args: r.Args, Cell: board.NoCell}
	if r.Cell != nil {
		why.Cell = *r.Cell
	}
	return &why
}

func (g *game) endOnScore(args struct {
	Reason *reason `json:"reason,omitempty"`
}) (any, error) {
	done, err := g.Apply(variant.Action{Kind: variant.EndAction, Reason: args.Reason.inGo()})
	return done.Events, err
}

func (g *game) do(args struct {
	Request struct {
		Number int                `json:"number"`
		Seat   board.Seat         `json:"seat"`
		Kind   variant.ActionKind `json:"kind"`
		Move   variant.Move       `json:"move,omitempty"`
	} `json:"request"`
}) (any, error) {
	return played(g.Do(variant.Request(args.Request)))
}

// A givenAction is a variant.Action as the caller gives it.
type givenAction struct {
	Number int                `json:"number,omitempty"`
	Seat   board.Seat         `json:"seat"`
	Kind   variant.ActionKind `json:"kind"`
	Roll   dice.Roll          `json:"roll,omitempty"`
	Given  bool               `json:"given,omitempty"`
	Move   variant.Move       `json:"move,omitempty"`
	By     variant.Actor      `json:"by,omitempty"`
	Reason *reason            `json:"reason,omitempty"`
	// What came of it where it was first played is not read.
	Events json.RawMessage `json:"events,omitempty"`
	Before json.RawMessage `json:"before,omitempty"`
}

func (a givenAction) inGo() variant.Action {
	return variant.Action{Number: a.Number, Seat: a.Seat, Kind: a.Kind, Roll: a.Roll, Given: a.Given, Move: a.Move, By: a.By, Reason: a.Reason.inGo()}
}

func (g *game) apply(args struct{ Action givenAction }) (any, error) {
	return played(g.Apply(args.Action.inGo()))
}

// A playedAction has the position that it was played in, from which to draw it.
type playedAction struct {
	variant.Action
	Position variant.State `json:"before"`
}

func played(a variant.Action, err error) (any, error) { return playedAction{a, a.Before}, err }

func allPlayed(actions []variant.Action) []playedAction {
	list := make([]playedAction, len(actions))
	for i, a := range actions {
		list[i] = playedAction{a, a.Before}
	}
	return list
}

func (g *game) history(args struct {
	Last *uint32 `json:"last,omitempty"`
}) (any, error) {
	actions := slices.Collect(g.Actions())
	if args.Last != nil && int64(*args.Last) < int64(len(actions)) {
		actions = actions[len(actions)-int(*args.Last):]
	}
	return allPlayed(actions), nil
}

func (g *game) since(args struct{ Number int }) (any, error) {
	actions, err := g.Since(args.Number)
	return allPlayed(actions), err
}

func (g *game) save(args struct {
	Form string `json:"form,omitempty"`
}) (any, error) {
	marshal, ok := map[string]func() ([]byte, error){"text": g.MarshalText, "json": g.MarshalJSON}[cmp.Or(words.Clean(args.Form), "text")]
	if !ok {
		return nil, call.BadArgument("form", words.Unknown("form", args.Form, []string{"text", "json"}))
	}
	text, err := marshal()
	return string(text), call.Coded(call.CodeRecord, err)
}

func (g *game) verify(args struct{ Secret dice.Secret }) (any, error) {
	return nil, call.Coded(call.CodeDice, g.Verify(args.Secret))
}
