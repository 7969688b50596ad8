package bind

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/homeward-go/homeward/bind/internal/guide"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

var gameMethods = map[string]func(*game, arguments) (any, error){
	"standing":   (*game).standing,
	"labels":     (*game).labels,
	"gameRules":  func(g *game, _ arguments) (any, error) { return describe(g.Rules()) },
	"view":       func(g *game, _ arguments) (any, error) { return g.View(), nil },
	"refusals":   func(g *game, _ arguments) (any, error) { return guide.Refusals(g.Game), nil },
	"set":        (*game).set,
	"roll":       (*game).roll,
	"move":       withMove((*variant.Game).Move),
	"preview":    withMove((*variant.Game).Preview),
	"find":       (*game).find,
	"resign":     (*game).resign,
	"pass":       func(g *game, _ arguments) (any, error) { return g.Pass() },
	"endOnScore": (*game).endOnScore,
	"do":         (*game).do,
	"apply":      (*game).apply,
	"undo":       func(g *game, _ arguments) (any, error) { return nil, g.Undo() },
	"undoTurn":   func(g *game, _ arguments) (any, error) { return nil, g.UndoTurn() },
	"redo":       func(g *game, _ arguments) (any, error) { return g.Redo() },
	"redoTurn":   func(g *game, _ arguments) (any, error) { return g.RedoTurn() },
	"history":    (*game).history,
	"since":      (*game).since,
	"save":       (*game).save,
	"clone":      func(g *game, _ arguments) (any, error) { return g.clone(), nil },
	"public":     func(g *game, _ arguments) (any, error) { return g.with(g.Public()), nil },
	"verify":     (*game).verify,

	"step":          (*game).step,
	"undoChoice":    func(g *game, _ arguments) (any, error) { return nil, g.local().Undo() },
	"redoChoice":    func(g *game, _ arguments) (any, error) { return g.local().Redo() },
	"canUndoChoice": func(g *game, _ arguments) (any, error) { return g.local().CanUndo(), nil },
	"waiting":       func(g *game, _ arguments) (any, error) { return g.local().Waiting(), nil },
	"stuck":         func(g *game, _ arguments) (any, error) { return g.Rules().Stuck(g.State()), nil },
	"choose":        (*game).choose,
	"rank":          (*game).rank,
	"chances":       (*game).chances,
	"review":        (*game).review,
}

// standing is the little of a view that a loop asks for at every action.
func (g *game) standing(arguments) (any, error) {
	s := g.State()
	standing := object{"number": g.Number(), "rolls": g.Rolls(), "position": s, "phase": s.Phase(), "turn": s.Turn(), "moves": orEmpty(g.Moves())}
	if winner, ok := s.Winner(); ok {
		standing["winner"] = winner
	}
	return standing, nil
}

func (g *game) roll(a arguments) (any, error) {
	var args struct {
		Given *roll `json:"given,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	if args.Given != nil {
		return g.RollAs(args.Given.faces)
	}
	return g.Roll()
}

func withMove(method func(*variant.Game, variant.Move) ([]variant.Event, error)) func(*game, arguments) (any, error) {
	return func(g *game, a arguments) (any, error) {
		var m variant.Move
		if err := a.decodeOne("move", &m); err != nil {
			return nil, err
		}
		return method(g.Game, m)
	}
}

func (g *game) find(a arguments) (any, error) {
	var args struct {
		Seat   board.Seat `json:"seat"`
		Token  int        `json:"token"`
		Counts spend      `json:"counts"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	return g.Find(args.Seat, args.Token, args.Counts.counts)
}

func (g *game) resign(a arguments) (any, error) {
	var seat board.Seat
	if err := a.decodeOne("seat", &seat); err != nil {
		return nil, err
	}
	return g.Resign(seat)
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

func (g *game) endOnScore(a arguments) (any, error) {
	var args struct {
		Reason *reason `json:"reason,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	done, err := g.Apply(variant.Action{Kind: variant.EndAction, Reason: args.Reason.inGo()})
	return done.Events, err
}

func (g *game) do(a arguments) (any, error) {
	var args struct {
		Request struct {
			Number int                `json:"number"`
			Seat   board.Seat         `json:"seat"`
			Kind   variant.ActionKind `json:"kind"`
			Move   variant.Move       `json:"move,omitempty"`
		} `json:"request"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	return played(g.Do(variant.Request(args.Request)))
}

// A givenAction is a variant.Action as JavaScript gives it.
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

func (g *game) apply(a arguments) (any, error) {
	var action givenAction
	if err := a.decodeOne("action", &action); err != nil {
		return nil, err
	}
	return played(g.Apply(action.inGo()))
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

func (g *game) history(a arguments) (any, error) {
	var args struct {
		Last *uint32 `json:"last,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	actions := slices.Collect(g.Actions())
	if args.Last != nil && int64(*args.Last) < int64(len(actions)) {
		actions = actions[len(actions)-int(*args.Last):]
	}
	return allPlayed(actions), nil
}

func (g *game) since(a arguments) (any, error) {
	var number int
	if err := a.decodeOne("number", &number); err != nil {
		return nil, err
	}
	actions, err := g.Since(number)
	return allPlayed(actions), err
}

func (g *game) save(a arguments) (any, error) {
	var args struct {
		Form string `json:"form,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	marshal, ok := map[string]func() ([]byte, error){"text": g.MarshalText, "json": g.MarshalJSON}[cmp.Or(words.Clean(args.Form), "text")]
	if !ok {
		return nil, badArgument("form", words.Unknown("form", args.Form, []string{"text", "json"}))
	}
	text, err := marshal()
	return string(text), coded(codeRecord, err)
}

func (g *game) verify(a arguments) (any, error) {
	var secret dice.Secret
	if err := a.decodeOne("secret", &secret); err != nil {
		return nil, err
	}
	return nil, coded(codeDice, g.Verify(secret))
}
