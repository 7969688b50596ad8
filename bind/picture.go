//go:build !homeward_nopictures

package bind

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	addPart("pictures", call.Table{
		"themes":        call.Func(listThemes),
		"seats":         call.Func(listSeats),
		"rules.scenery": onRules(scenery),
		"rules.tokens":  onRules(tokens),
		"rules.draw":    onRules(draw),
		"game.draw":     reading((*game).draw),
	})
}

// A theme is one that package svg has. That would draw any other as the default.
type theme svg.Theme

func (t *theme) UnmarshalText(text []byte) error {
	name, known := words.Clean(string(text)), variant.Values(svg.Themes()...)
	if !slices.Contains(known, name) {
		return words.Unknown("theme", name, known)
	}
	*t = theme(name)
	return nil
}

func listThemes(call.None) (any, error) {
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

func listSeats(call.None) (any, error) {
	var list []object
	for _, seat := range allSeats() {
		list = append(list, object{"name": seat, "emblem": svg.Emblem(seat)})
	}
	return list, nil
}

// scenery returns the bare board, the points that tokens move between, and the dice.
func scenery(r variant.Rules, args struct {
	Theme    theme   `json:"theme,omitempty"`
	Position *string `json:"position,omitempty"` // for what is left of a deck
}) (any, error) {
	opts := []svg.Option{svg.Theme(args.Theme)}
	if args.Position != nil {
		s, err := variant.ParseState(r, *args.Position)
		if err != nil {
			return nil, call.Coded(call.CodePosition, err)
		}
		opts = append(opts, svg.Deck(s))
	}
	table, routes, yards := svg.NewTable(r), map[board.Seat][]board.Point{}, map[board.Seat][]board.Point{}
	for _, seat := range r.Seats() {
		yards[seat] = table.Plan.Yards[seat].Slots
		for place := range board.Place(r.Board().Places()) {
			routes[seat] = append(routes[seat], table.Point(seat, 0, place))
		}
	}
	return object{"picture": svg.Draw(r, opts...), "routes": routes, "yards": yards, "piece": table.Plan.Piece, "dice": lookOf(r.Dice())}, nil
}

func tokens(r variant.Rules, args struct{ Position string }) (any, error) {
	s, err := variant.ParseState(r, args.Position)
	if err != nil {
		return nil, call.Coded(call.CodePosition, err)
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

type drawArgs struct {
	Options pictureOptions `json:"options,omitempty"`
}

func (g *game) draw(args drawArgs) (any, error) {
	position := g.State().String()
	args.Options.Position = cmp.Or(args.Options.Position, &position)
	return draw(g.Rules(), args)
}

func draw(r variant.Rules, args drawArgs) (any, error) {
	o := args.Options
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

// checkSeat refuses a seat that the library would pass over.
func checkSeat(r variant.Rules, seat board.Seat, name string) error {
	if !slices.Contains(r.Seats(), seat) {
		return call.BadArgument(name, fmt.Errorf("%v is not in play; the seats are %s", seat, words.List(r.Seats())))
	}
	return nil
}
