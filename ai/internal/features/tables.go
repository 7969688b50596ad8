// Package features measures positions for the evaluators. Its [Tables] hold what
// follows from the rules alone: how far each place is from home, which rolls hit
// what, and where a token is safe. It finds all that, and how the game is won, by
// asking the rules and playing by them, so it works for any game.
//
// Products that feed a sum are converted explicitly. That forbids a fused
// multiply-add, so that every processor gets the same bits, and the same moves.
package features

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// Tables describe one game. They never change once made.
type Tables struct {
	Seats  []board.Seat
	Tokens int
	Last   board.Place // the highest
	Traits Traits
	// Facts is empty in a race.
	Facts Facts
	// Routes is indexed by seat.
	Routes [board.MaxSeats]Route
	// Repeating is a roll that earns another, if there is one.
	Repeating dice.Roll

	rules  variant.Rules
	board  *board.Board
	perBit float32 // the chance of one bit of a Rolls
	// These are nil unless the dice vary.
	outcomes  []outcome
	outcomeOf map[dice.Roll]int
	// shorter holds, by distance, the rolls whose whole sum is less.
	shorter [farWall + 1]Rolls
}

// Rolls is a set of rolls, with bits in proportion to their chance.
type Rolls uint64

// Chance returns how likely one of the rolls is, with the game's dice.
func (c *Tables) Chance(rolls Rolls) float32 {
	return float32(float32(bits.OnesCount64(uint64(rolls))) * c.perBit)
}

// Kept returns the steps that the seat on turn has in hand before it rolls, in
// tens of mean rolls.
func (c *Tables) Kept(s *variant.State) float32 {
	return float32(steps(s.Kept())) / max(c.Traits.Pace, 1) / 10
}

// Traits are the rules that a picture of the board does not show.
type Traits struct {
	CaptureAgain bool // a capture earns a roll
	CaptureBonus int  // and so many steps
	GoalBonus    int
	MustEnter    bool
	MustCapture  bool
	Shares       bool // a token may land on one of its own seat
	NoPassing    bool // or may not even pass it
	StackSafe    bool // two tokens on a cell cannot be captured
	StackCrashes bool // or they take their captor with them
	// Walls says that two tokens of a seat, WallGap places apart, bar rivals.
	Walls    bool
	WallGap  board.Place
	OwnWalls bool // and their own seat

	Repeats float32 // the chance that a roll earns another
	Pace    float32 // the mean steps of a roll
	Counts  float32 // the mean number of counts that it gives
}

// A Route holds the tables of one seat.
type Route struct {
	// Partner is the seat itself if there are no teams.
	Partner board.Seat
	// infos is indexed by place + 1.
	infos []PlaceInfo
	// target numbers the cells at which the seat's tokens can capture: by
	// place for those of its route, and after them any that a flight crosses.
	// It is -1 for the rest.
	target  []int16
	targets int
	// threats is indexed by whether the yard is empty, which may change the counts,
	// and then by whether a second token is out, which may take some of their steps.
	threats [2][2]*threatTable
	// picks is indexed by (place + 1) × places + target. It is nil in most games.
	picks []pick
	// gains is indexed by place + 1, and then by outcome. It is nil unless the dice vary.
	gains [][]float32
}

// share makes rt use the tables of another route that are equal to its own, as
// they are on a board that looks the same from every seat.
func (rt *Route) share(other *Route) {
	if slices.Equal(rt.infos, other.infos) {
		rt.infos = other.infos
	}
	if slices.Equal(rt.picks, other.picks) {
		rt.picks = other.picks
	}
	for i := range other.threats {
		for j, threats := range other.threats[i] {
			if rt.threats[i][j].equal(threats) {
				rt.threats[i][j] = threats
			}
		}
	}
}

// Places lists the yard and every place, by [PlaceInfo.Order].
func (rt *Route) Places() []board.Place {
	places := make([]board.Place, len(rt.infos))
	for i, info := range rt.infos {
		places[int(info.Order)+1] = board.Place(i - 1)
	}
	return places
}

// Infos describes the yard and then every place.
func (rt *Route) Infos() []PlaceInfo { return rt.infos }

// A PlaceInfo describes one place for a token that has the board to itself.
type PlaceInfo struct {
	// Order numbers the places from the furthest from home to the nearest.
	// On a straight route it is the place.
	Order   board.Place
	Kind    board.Kind
	Ring    bool
	Home    bool
	Done    bool // at the goal
	Exposed bool // a rival that advances can capture here

	// Rolls is the mean number of rolls to get home. Effort is the same for a
	// token that may leave a bad roll to another token, at a fraction of the cost.
	Rolls, Effort float32
	// Progress runs from 0 in the yard to 1 at home, as Effort falls.
	Progress float32

	// The rolls that move the token, and that bring it home, out of harm's
	// way, over a shortcut, and to a place that earns another roll.
	Moves, Homes, Shelters, Leaps, Earns Rolls
}

// An outcome is one outcome of the dice.
type outcome struct {
	roll    dice.Roll
	chance  float32
	bits    Rolls
	repeats bool
}

// Of returns the tables of a game, which takes some milliseconds the first time.
var Of = variant.PerRules(newTables)

func newTables(r variant.Rules) *Tables {
	c := &Tables{Seats: r.Seats(), Tokens: r.Tokens(), Last: board.Place(r.Board().Places() - 1), rules: r, board: r.Board()}
	outcomes := c.readDice(r)
	if diceVary(r) {
		c.outcomes, c.outcomeOf = outcomes, map[dice.Roll]int{}
		for i, out := range outcomes {
			c.outcomeOf[out.roll] = i
		}
	}
	var opened map[departure][]variant.Path
	if !EndingOf(r).IsRace() {
		c.Facts, opened = watchFacts(r)
	}
	var probes []*probe
	for _, seat := range c.Seats {
		probes = append(probes, newProbe(r, seat, outcomes, opened))
	}
	probes[0].readTraits(&c.Traits)
	for _, pr := range probes {
		c.Routes[pr.seat] = pr.route(probes, c.outcomes != nil)
		c.Routes[pr.seat].share(&c.Routes[c.Seats[0]])
	}
	for i, out := range outcomes {
		counts := probes[0].counts[0][i]
		c.Traits.Pace += float32(out.chance * float32(steps(counts)))
		c.Traits.Counts += float32(out.chance * float32(counts.Len()))
		for distance := max(steps(counts)+1, 0); distance <= farWall; distance++ {
			c.shorter[distance] |= out.bits
		}
	}
	return c
}

func (c *Tables) readDice(r variant.Rules) []outcome {
	again := strings.Split(r.Value("again"), ",")
	earns := func(cause stock.Cause) bool { return slices.Contains(again, string(cause)) }
	c.Traits.CaptureAgain = earns(stock.OnCapture)

	ways := int64(r.Dice().Ways())
	width := min(ways, 64)
	c.perBit = 1 / float32(width)
	var outcomes []outcome
	var before int64
	for _, o := range r.Dice().Outcomes() {
		out := outcome{roll: o.Roll, chance: float32(o.Chance)}
		for bit := before * width / ways; bit < (before+int64(o.Ways))*width/ways; bit++ {
			out.bits |= 1 << bit
		}
		before += int64(o.Ways)
		out.repeats = earns(stock.OnDoubles) && o.Roll.Doubles()
		for i := range o.Roll.Len() {
			out.repeats = out.repeats || earns(stock.OnSix) && o.Roll.Face(i) == 6
		}
		if out.repeats = out.repeats || repeats(r, o.Roll); out.repeats {
			c.Repeating = o.Roll
			c.Traits.Repeats += out.chance
		}
		outcomes = append(outcomes, out)
	}
	return commonest(outcomes)
}

// repeats reports whether a roll earns another at the start of a game.
func repeats(r variant.Rules, roll dice.Roll) bool {
	var log variant.Log
	s := r.Roll(Opening(r), roll, &log)
	return s.RollsAgain() || s.Kept().Len() > 0 || slices.ContainsFunc(log, func(e variant.Event) bool {
		return e.Kind == variant.RollAgain && e.Reason.Code == ""
	})
}

// commonest keeps the work bounded for dice with very many outcomes, by keeping
// those that have a bit of their own to stand for the rest.
func commonest(outcomes []outcome) []outcome {
	if len(outcomes) <= 64 {
		return outcomes
	}
	outcomes = slices.DeleteFunc(outcomes, func(out outcome) bool { return out.bits == 0 })
	for i := range outcomes {
		outcomes[i].chance = float32(bits.OnesCount64(uint64(outcomes[i].bits))) / 64
	}
	return outcomes
}

func steps(counts variant.Counts) (sum int) {
	for i := range counts.Len() {
		sum += counts.At(i).Steps()
	}
	return sum
}
