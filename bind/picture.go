package bind

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func listThemes(*Engine, arguments) (any, error) {
	var list []object
	for _, t := range svg.Themes() {
		colours := map[board.Seat]string{}
		for _, seat := range allSeats() {
			colours[seat] = t.Colour(seat)
		}
		list = append(list, object{"name": t, "colours": colours})
	}
	return list, nil
}

func listSeats(*Engine, arguments) (any, error) {
	var list []object
	for _, seat := range allSeats() {
		list = append(list, object{"name": seat, "emblem": svg.Emblem(seat)})
	}
	return list, nil
}

// A diceLook says how to draw a game's dice.
type diceLook struct {
	dice.Set
	// Shows has, for shells or sticks, how they lie for each face.
	Shows map[int][]dice.Lot `json:"shows"`
}

func lookOf(set dice.Set) diceLook {
	look, one := diceLook{Set: set, Shows: map[int][]dice.Lot{}}, set
	one.N = 1
	for face := set.Low; face <= set.High; face++ {
		if lots := one.Show(dice.Of(face)); lots != nil {
			look.Shows[face] = lots
		}
	}
	return look
}

func geometry(r variant.Rules, _ arguments) (any, error) {
	b, routes := r.Board(), map[board.Seat][]board.Cell{}
	for _, seat := range allSeats()[:b.Seats()] {
		for place := range b.Places() {
			routes[seat] = append(routes[seat], b.Cell(seat, board.Place(place)))
		}
	}
	return object{"cells": b.Cells, "routes": routes, "last": b.Last(), "shortcuts": orEmpty(b.Shortcuts), "plan": b.Plan(r.Tokens())}, nil
}

// scenery returns the bare board, the points that tokens move between, and the dice.
func scenery(r variant.Rules, a arguments) (any, error) {
	var args struct {
		Theme theme `json:"theme,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	b, routes, yards := r.Board(), map[board.Seat][]board.Point{}, map[board.Seat][]board.Point{}
	plan := b.Plan(r.Tokens())
	for _, seat := range r.Seats() {
		yards[seat] = plan.Yards[seat].Slots
		var at board.Point // a place that the route skips repeats the one before
		for place := range b.Places() {
			if cell := b.Cell(seat, board.Place(place)); cell != board.NoCell {
				at = plan.Points[cell]
			}
			routes[seat] = append(routes[seat], at)
		}
	}
	return object{"picture": svg.Draw(r, svg.Theme(args.Theme)), "routes": routes, "yards": yards, "dice": lookOf(r.Dice())}, nil
}

func tokens(r variant.Rules, a arguments) (any, error) {
	var position string
	if err := a.decodeOne("position", &position); err != nil {
		return nil, err
	}
	s, err := variant.ParseState(r, position)
	if err != nil {
		return nil, coded(codePosition, err)
	}
	return svg.Tokens(r, s), nil
}

// A trail is a move of the picture's position, or an action that was played in another.
type trail struct {
	move   variant.Move
	before *string
}

func (t *trail) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, &t.move)
	}
	var action struct {
		Move   variant.Move
		Before *string
	}
	if err := json.Unmarshal(data, &action); err != nil {
		return err
	}
	if action.Before == nil || action.Move == (variant.Move{}) {
		return errors.New("an object needs a move, and the position before it")
	}
	t.move, t.before = action.Move, action.Before
	return nil
}

type pictureOptions struct {
	Theme    theme                 `json:"theme,omitempty"`
	Position *string               `json:"position,omitempty"`
	Trails   []trail               `json:"trails,omitempty"`
	Choices  []variant.Move        `json:"choices,omitempty"`
	Route    *board.Seat           `json:"route,omitempty"`
	Closeup  bool                  `json:"closeup,omitempty"`
	Names    map[board.Seat]string `json:"names,omitempty"`
	Title    string                `json:"title,omitempty"`
}

func draw(r variant.Rules, a arguments) (any, error) {
	var args struct {
		Options pictureOptions `json:"options,omitempty"`
		// Position is that of the game being drawn, if one is.
		Position *string `json:"position,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	o := args.Options
	o.Position = cmp.Or(o.Position, args.Position)
	play, err := o.play(r)
	if err != nil {
		return nil, err
	}
	marks, err := o.marks(r)
	if err != nil {
		return nil, err
	}
	return svg.Draw(r, append(play, marks...)...), nil
}

// play returns the options for the position and its moves, which must be legal.
func (o pictureOptions) play(r variant.Rules) ([]svg.Option, error) {
	g, err := gameAt(r, o.Position)
	if err != nil {
		return nil, err
	}
	opts := []svg.Option{svg.Choices(o.Choices...)}
	if o.Position != nil {
		opts = append(opts, svg.Position(g.State()))
	}
	for _, m := range o.Choices {
		if _, err := g.Preview(m); err != nil {
			return nil, err
		}
	}
	for _, t := range o.Trails {
		before, err := gameAt(r, cmp.Or(t.before, o.Position))
		if err == nil {
			_, err = before.Preview(t.move)
		}
		if err != nil {
			return nil, err
		}
		opts = append(opts, svg.Trail(r.Path(before.State(), t.move)))
	}
	return opts, nil
}

// marks returns the other options.
func (o pictureOptions) marks(r variant.Rules) ([]svg.Option, error) {
	opts := []svg.Option{svg.Theme(o.Theme), svg.Names(o.Names)}
	for seat := range o.Names {
		if err := checkSeat(r, seat, "options.names"); err != nil {
			return nil, err
		}
	}
	if o.Route != nil {
		if err := checkSeat(r, *o.Route, "options.route"); err != nil {
			return nil, err
		}
		opts = append(opts, svg.Route(*o.Route))
	}
	if o.Closeup {
		opts = append(opts, svg.Closeup())
	}
	if o.Title != "" {
		opts = append(opts, svg.Title(o.Title))
	}
	return opts, nil
}
