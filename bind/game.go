package bind

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	maps.Copy(calls, call.Table{
		"newGame":     call.Func(newGame),
		"loadGame":    call.Func(loadGame),
		"liveGames":   call.Func(func(call.None) (any, error) { return games.Len(), nil }),
		"game.free":   call.Func(func(args gameArg) (any, error) { return nil, games.Free(args.Game) }),
		"game.clone":  reading(func(g *game, _ call.None) (any, error) { return hold(g), nil }),
		"game.public": reading(func(g *game, _ call.None) (any, error) { return hold(g.with(g.Public())), nil }),
		"game.labels": reading((*game).labels),
		"game.set":    changing((*game).set),
	})
}

// A game is a variant.Game, and what its record does not keep.
type game struct {
	*variant.Game
	botSeed            seed
	autoRoll, onlyMove bool
}

func (g *game) clone() *game { return g.with(g.Clone()) }

func (g *game) with(other *variant.Game) *game {
	c := *g
	c.Game = other
	return &c
}

// checkBot refuses a bot that cannot play. bots.go replaces it.
var checkBot = errLeftOut

// changes are the options that may be set at any point of a game.
type changes struct {
	Names    map[board.Seat]string `json:"names,omitempty"`
	People   []board.Seat          `json:"people,omitempty"`
	Bots     map[board.Seat]string `json:"bots,omitempty"`
	Tags     map[string]string     `json:"tags,omitempty"`
	AutoRoll *bool                 `json:"autoRoll,omitempty"`
	OnlyMove *bool                 `json:"onlyMove,omitempty"`
}

func (g *game) change(c changes, name string) error {
	var opts []variant.GameOption
	for seat, text := range c.Names {
		opts = append(opts, variant.WithName(seat, text))
	}
	for _, seat := range c.People {
		if _, both := c.Bots[seat]; both {
			return call.BadArgument(name, fmt.Errorf("%v is among both the people and the bots", seat))
		}
		opts = append(opts, variant.WithPerson(seat))
	}
	for seat, text := range c.Bots {
		if err := checkBot(text); err != nil {
			return err
		}
		opts = append(opts, variant.WithBot(seat, text))
	}
	for key, text := range c.Tags {
		opts = append(opts, variant.WithTag(key, text))
	}
	if err := g.Set(opts...); err != nil {
		return call.BadArgument(name, err)
	}
	if c.AutoRoll != nil {
		g.autoRoll = *c.AutoRoll
	}
	if c.OnlyMove != nil {
		g.onlyMove = *c.OnlyMove
	}
	return nil
}

// gameOptions are those of a new game and of a loaded one.
type gameOptions struct {
	changes
	Seed  *seed   `json:"seed,omitempty"`
	Rolls []roll  `json:"rolls,omitempty"`
	Dice  *string `json:"dice,omitempty"`
}

// dice returns the option for whichever dice were asked for, if any were.
func (o gameOptions) dice() (variant.GameOption, error) {
	var sources []dice.Source
	if o.Seed != nil {
		sources = append(sources, dice.Seeded(uint64(*o.Seed)))
	}
	if o.Rolls != nil {
		var script []dice.Roll
		for _, r := range o.Rolls {
			script = append(script, r.faces)
		}
		sources = append(sources, dice.Script(script...))
	}
	if o.Dice != nil {
		source, err := dice.ParseSource(*o.Dice)
		if err != nil {
			return variant.GameOption{}, call.BadArgument("options.dice", err)
		}
		sources = append(sources, source)
	}
	switch len(sources) {
	case 0:
		return variant.GameOption{}, nil
	case 1:
		return variant.WithDice(sources[0]), nil
	}
	return variant.GameOption{}, call.BadArgument("options", errors.New("give only one of seed, rolls and dice"))
}

// open sets up the game that begin makes with the options' dice.
func open(o gameOptions, begin func(variant.GameOption) (*variant.Game, error)) (any, error) {
	source, err := o.dice()
	if err != nil {
		return nil, err
	}
	g := &game{botSeed: seed(rand.Uint64())}
	if g.Game, err = begin(source); err != nil {
		return nil, err
	}
	for i, r := range o.Rolls {
		// How many dice there are may depend on the position, and is checked when they are thrown.
		set := g.Rules().Dice()
		sized := set
		if sized.N = r.faces.Len(); !sized.Has(r.faces) {
			return nil, call.BadArgument(fmt.Sprintf("options.rolls[%d]", i), fmt.Errorf("%v cannot show %v", set, r.faces))
		}
	}
	if o.Seed != nil {
		g.botSeed = *o.Seed
	}
	if err := g.change(o.changes, "options"); err != nil {
		return nil, err
	}
	return hold(g), nil
}

func newGame(args struct {
	Rules   string `json:"rules"`
	Options struct {
		gameOptions
		Position *string `json:"position,omitempty"`
	} `json:"options,omitempty"`
}) (any, error) {
	r, err := parseRules(args.Rules)
	if err != nil {
		return nil, err
	}
	return open(args.Options.gameOptions, func(source variant.GameOption) (*variant.Game, error) {
		return gameAt(r, args.Options.Position, source)
	})
}

func loadGame(args struct {
	Record  document    `json:"record"`
	Options gameOptions `json:"options,omitempty"`
}) (any, error) {
	return open(args.Options, func(source variant.GameOption) (*variant.Game, error) {
		g, err := variant.Load(bytes.NewReader(args.Record), source)
		return g, call.Coded(call.CodeRecord, err)
	})
}

func (g *game) set(args struct{ Changes changes }) (any, error) {
	return nil, g.change(args.Changes, "changes")
}

// labels returns the changes that would label another game as this one is.
func (g *game) labels(call.None) (any, error) {
	names, bots, people := map[board.Seat]string{}, map[board.Seat]string{}, []board.Seat{}
	for _, seat := range g.Rules().Seats() {
		if name := g.Name(seat); name != "" {
			names[seat] = name
		}
		switch holder, bot := g.HeldBy(seat); holder {
		case variant.ByPerson:
			people = append(people, seat)
		case variant.ByBot:
			bots[seat] = bot
		}
	}
	tags := g.Tags()
	if tags == nil {
		tags = map[string]string{}
	}
	return object{"names": names, "bots": bots, "people": people, "tags": tags}, nil
}
