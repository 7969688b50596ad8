package features

import (
	"math"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// farWall is the distance beyond which a wall does not count.
const farWall = 31

// A Position is a state with its features: who threatens whom, and who is
// held up. It is meant to be used again and again.
type Position struct {
	// Sides holds the seats that are still racing, in the order that they play.
	Sides []Side

	odds
	sides  [board.MaxSeats]Side
	tokens [board.MaxSeats * (variant.MaxTokens + 1)]Token
}

// A Side is one seat in a position.
type Side struct {
	Seat  board.Seat
	Route *Route
	// Tokens holds those that are neither in the yard nor at the goal,
	// furthest first.
	Tokens        []Token
	Waiting, Done int
	// Yard stands for the next token to enter.
	Yard *Token

	attackers []Token // Tokens, and then Yard if a token is waiting
	threats   *threatTable
}

// A Token is one token in a position.
type Token struct {
	*PlaceInfo
	Place board.Place
	Cell  board.Cell

	// RiskFirst is the chance that the first roll of a rival who plays before
	// its seat can capture it. RiskLater is the same for the other rivals,
	// and RiskChain for all rivals' further rolls.
	RiskFirst, RiskLater, RiskChain float32
	// Chased and Followed sum, over the rivals on the board, their chances to
	// touch down here soon and ever. Awaited is Followed for those in yards.
	Chased, Followed, Awaited float32

	// Hits is the rolls with which it captures. Prey sums its chances to
	// capture, Chasing those to reach a rival soon, and Following ever, each
	// times the rival's progress.
	Hits                     Rolls
	Prey, Chasing, Following float32

	// Gain is the most progress that it can expect from an offer that picks a
	// rival. Setback sums what it can expect to lose, short of capture, to theirs.
	Gain, Setback float32

	// Company and Guests count its own seat's tokens, and rivals', on its cell.
	Company, Guests int8
	InWall          bool
	// Wall is how far ahead the nearest wall is that bars it, or 0 if none
	// is near. OwnWall says that the wall is its own seat's.
	Wall    int8
	OwnWall bool

	limit int16    // the first place that it cannot reach
	row   []uint16 // of its side's threats
}

// Free returns the rolls that move a token and do not run it into a wall.
func (c *Tables) Free(t *Token) Rolls {
	if t.Wall == 0 {
		return t.Moves
	}
	return t.Moves & c.shorter[t.Wall]
}

// Read fills pos with a position.
func (c *Tables) Read(pos *Position, s variant.State) {
	first := 0
	for i, seat := range c.Seats {
		if seat == s.Turn() {
			first = i
		}
	}
	c.readOdds(&pos.odds, &s)
	pos.Sides = pos.sides[:0]
	free := pos.tokens[:]
	for range c.Seats {
		if seat := c.Seats[first]; s.Rank(seat) == 0 {
			pos.Sides = pos.Sides[:len(pos.Sides)+1]
			side := &pos.Sides[len(pos.Sides)-1]
			c.place(side, &s, seat, free)
			free = free[len(side.Tokens)+1:]
		}
		if first++; first == len(c.Seats) {
			first = 0
		}
	}
	if c.Traits.Walls {
		c.findWalls(pos)
	}
	for i := range pos.Sides {
		for j := range pos.Sides {
			if i != j && pos.Sides[j].Seat != pos.Sides[i].Route.Partner {
				c.threaten(pos, &pos.Sides[j], &pos.Sides[i], j < i)
			}
		}
	}
}

func (c *Tables) place(side *Side, s *variant.State, seat board.Seat, room []Token) {
	rt := &c.Routes[seat]
	side.Seat, side.Route, side.Waiting, side.Done = seat, rt, 0, 0
	var places [variant.MaxTokens]board.Place
	n := 0
	for token := range c.Tokens {
		switch p := min(s.Place(seat, token), c.Last); {
		case p <= board.Yard:
			side.Waiting++
		case rt.infos[p+1].Done:
			side.Done++
		default:
			i := n
			for ; i > 0 && rt.infos[places[i-1]+1].Order < rt.infos[p+1].Order; i-- {
				places[i] = places[i-1]
			}
			places[i] = p
			n++
		}
	}
	side.threats = rt.threats[1-min(side.Waiting, 1)][min(n/2, 1)]
	side.Tokens, side.Yard, side.attackers = room[:n], &room[n], room[:n+min(side.Waiting, 1)]
	side.Yard.reset(side, board.Yard)
	for i, p := range places[:n] {
		t := &side.Tokens[i]
		t.reset(side, p)
		t.Cell = c.board.Cell(seat, p)
		for j := i - 1; j >= 0 && places[j] == p; j-- {
			t.Company++
			side.Tokens[j].Company++
		}
	}
}

func (t *Token) reset(side *Side, p board.Place) {
	*t = Token{}
	rt := side.Route
	t.PlaceInfo, t.Place, t.limit = &rt.infos[p+1], p, int16(rt.targets)
	t.row = side.threats.index[(int(p)+1)*rt.targets:][:rt.targets]
}

func (c *Tables) findWalls(pos *Position) {
	for i := range pos.Sides {
		tokens := pos.Sides[i].Tokens
		for j := 1; j < len(tokens); j++ {
			front, back := &tokens[j-1], &tokens[j]
			if front.Place-back.Place != c.Traits.WallGap || front.Home || back.Kind == board.Pad {
				continue
			}
			front.InWall, back.InWall = true, true
			for k := range pos.Sides {
				if k != i || c.Traits.OwnWalls {
					pos.Sides[k].bar(back.Cell, k == i)
				}
			}
		}
	}
}

// bar tells a side's tokens of a wall on a cell.
func (side *Side) bar(cell board.Cell, own bool) {
	wall := side.Route.target[cell]
	for i := range side.attackers {
		t := &side.attackers[i]
		if distance := wall - int16(t.Place); distance > 0 && distance <= farWall && wall < t.limit {
			t.limit, t.Wall, t.OwnWall = wall, int8(distance), own
		}
	}
}

// threaten adds what one side's tokens could do to another's.
func (c *Tables) threaten(pos *Position, attacker, defender *Side, playsFirst bool) {
	if attacker.Route.picks != nil {
		c.pickRivals(pos, attacker, defender)
	}
	waiting, threats := float32(attacker.Waiting), attacker.threats.threats
	for i := range defender.Tokens {
		victim := &defender.Tokens[i]
		target := attacker.Route.target[victim.Cell]
		if target < 0 {
			continue
		}
		barredFrom := target // a token whose limit is no further cannot capture
		if c.Traits.StackSafe && victim.Company > 0 {
			barredFrom = math.MaxInt16
		}
		var hits Rolls
		var chain, soon, ever float32
		progress := victim.Progress
		for j := range attacker.attackers {
			t := &attacker.attackers[j]
			a := &threats[t.row[target]]
			if barredFrom < t.limit {
				hits |= a.hits
				chain += a.chain
				t.Hits |= a.hits
				t.Prey += float32(a.direct * progress)
			}
			soon += a.soon
			t.Chasing += float32(a.soon * progress)
			t.Following += float32(a.ever * progress)
			if j == len(attacker.Tokens) {
				victim.Awaited += float32(a.ever * waiting)
				break
			}
			ever += a.ever
			if t.Cell == victim.Cell {
				victim.Guests++
			}
		}
		risk := &victim.RiskLater
		if playsFirst {
			risk = &victim.RiskFirst
		}
		*risk += float32((1 - *risk) * pos.Chance(hits))
		victim.RiskChain += chain
		victim.Chased += soon
		victim.Followed += ever
	}
}
