package neural

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

const (
	placeInputs = 20
	ruleInputs  = 28
)

// A Game holds the inputs that follow from the rules alone. No input names a
// game: each is a measure that any board has, scaled to about 0 to 1.
type Game struct {
	source variant.Rules
	tables *features.Tables
	// places is indexed by seat, and then by place.
	places [board.MaxSeats][][placeInputs]float32
	rules  [ruleInputs]float32
	needed int // the tokens that a winner has home
}

// Rules returns the rules of the game.
func (g *Game) Rules() variant.Rules { return g.source }

// GameOf returns a game prepared for any network.
var GameOf = variant.PerRules(newGame)

func newGame(r variant.Rules) *Game {
	c := features.Of(r)
	ending := features.EndingOf(r)
	g := &Game{source: r, tables: c, needed: min(cmp.Or(ending.TokensNeeded(), c.Tokens), c.Tokens)}
	for _, seat := range c.Seats {
		g.places[seat] = describePlaces(c, &c.Routes[seat])
		if first := g.places[c.Seats[0]]; slices.Equal(g.places[seat], first) {
			g.places[seat] = first
		}
	}
	tr, route := c.Traits, &c.Routes[c.Seats[0]]
	yard := route.Infos()[0]
	third := stock.Penalty(r.Value("third"))
	tries, _ := strconv.Atoi(r.Value("tries"))
	var exposed float32
	for _, info := range route.Infos() {
		exposed += is(info.Exposed)
	}
	g.rules = [...]float32{
		is(tr.CaptureAgain),
		float32(tr.CaptureBonus) / 20,
		float32(tr.GoalBonus) / 20,
		is(tr.MustEnter),
		is(tr.MustCapture),
		is(tr.Shares),
		is(tr.StackSafe),
		is(tr.StackCrashes),
		is(tr.Walls),
		is(tr.OwnWalls),
		tr.Repeats * 3,
		min(tr.Pace/7, 2),
		min(tr.Counts-1, 2),
		c.Chance(yard.Moves),
		min(yard.Effort/20, 2),
		exposed / float32(len(route.Infos())),
		float32(c.Tokens) / 4,
		float32(tries-1) / 2,
		is(third != stock.NoPenalty && third != stock.LoseTurn),
		is(r.Value("finish") == string(stock.Bounce)),
		is(route.Infos()[r.Board().Last()+1].Kind == board.Parking),
		is(route.Partner != c.Seats[0]),
		1 - float32(g.needed)/float32(c.Tokens),
		is(ending.Timed()),
		is(c.Facts.HasOwn()),
		is(cmp.Or(r.Value("bank"), "off") != "off"),
		is(r.Ways() > 1),
		is(r.Start().Place(c.Seats[0], c.Tokens-1) != board.Yard),
	}
	return g
}

func describePlaces(c *features.Tables, route *features.Route) [][placeInputs]float32 {
	yard, infos := route.Infos()[0], route.Infos()[1:]
	inputs := make([][placeInputs]float32, len(infos))
	var exposedAhead float32
	for order, p := range slices.Backward(route.Places()[1:]) {
		info := infos[p]
		left := float32(len(infos) - 1 - order)
		pace := max(c.Traits.Pace, 1)
		inputs[p] = [...]float32{
			1,
			info.Progress,
			info.Progress * info.Progress,
			min(info.Effort/12, 3),
			min((yard.Effort-info.Effort)/12, 3),
			min(info.Rolls/20, 3),
			float32(order) / float32(len(infos)),
			pace / (pace + left),
			min(exposedAhead/pace/12, 3),
			exposedAhead / (pace + exposedAhead),
			is(info.Exposed),
			is(info.Ring && !info.Exposed),
			is(info.Kind == board.Column),
			is(info.Home),
			is(p == 0),
			c.Chance(info.Moves),
			c.Chance(info.Homes) * 2,
			c.Chance(info.Shelters) * 2,
			c.Chance(info.Leaps) * 2,
			c.Chance(info.Earns) * 2,
		}
		exposedAhead += is(info.Exposed)
	}
	return inputs
}

func is(fact bool) float32 {
	var n uint8 // an integer, which the compiler sets without a branch
	if fact {
		n = 1
	}
	return float32(n)
}
