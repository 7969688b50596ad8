package neural

import (
	"math"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	tokenInputs   = 38
	summaryInputs = 39
)

// nearness falls from 1 to 0 with a distance in places. No distance gives 0.
var nearness = func() (table [256]float32) {
	for d := 1; d < len(table); d++ {
		table[d] = 4 / float32(3+d)
	}
	return table
}()

// describe fills in the inputs of the side that plays i-th, and of its tokens.
func (p *Activations) describe(g *Game, s *variant.State, i int, tokens [][tokenInputs]float32) {
	c, pos, side := g.tables, &p.position, &p.position.Sides[i]
	onTurn, rivals := is(i == 0), 1/float32(max(len(p.position.Sides)-1, 1))
	waiting, done := float32(side.Waiting), float32(side.Done)
	own, clock := c.Facts.Own(s, side.Seat), c.Facts.Clock(s)
	var free, spare, hits, leaps, homes, earns features.Rolls
	var progress, effort, stake, sheltered, slowest, gain float32
	if side.Waiting > 0 {
		free, hits = c.Free(side.Yard), side.Yard.Hits
		slowest = side.Yard.Effort
		effort = float32(waiting * slowest)
	}
	// toWin is the effort of the tokens that a winner needs.
	toWin := float32(float32(max(g.needed-side.Done-len(side.Tokens), 0)) * side.Yard.Effort)
	for j := range side.Tokens {
		t := &side.Tokens[j]
		toWin += float32(is(side.Done+j < g.needed) * t.Effort)
		moves := c.Free(t)
		spare |= free & moves
		free |= moves
		hits, leaps, homes, earns = hits|t.Hits, leaps|t.Leaps, homes|t.Homes, earns|t.Earns
		progress += t.Progress
		effort += t.Effort
		slowest, gain = max(slowest, t.Effort), max(gain, t.Gain)
		stake += float32((t.RiskFirst + t.RiskLater) * t.Progress)
		sheltered += is(!t.Exposed)
	}
	for j := range side.Tokens {
		t := &side.Tokens[j]
		var ahead, behind board.Place
		if j > 0 {
			ahead = side.Tokens[j-1].Order - t.Order
		}
		if j+1 < len(side.Tokens) {
			behind = t.Order - side.Tokens[j+1].Order
		}
		moves := c.Free(t)
		m := &tokens[j]
		m[0] = t.RiskFirst * 4
		m[1] = t.RiskLater * 4
		m[2] = t.RiskFirst * 4 * t.Progress
		m[3] = t.RiskLater * 4 * t.Progress
		m[4] = t.RiskChain * 12
		m[5] = t.Chased * 3
		m[6] = t.Chased * 3 * t.Progress
		m[7] = t.Followed
		m[8] = t.Awaited
		m[9] = t.Prey * 6
		m[10] = t.Chasing * 4
		m[11] = t.Following
		m[12] = pos.Chance(t.Hits) * 3
		m[13] = is(t.Company > 0)
		m[14] = is(t.Guests > 0)
		m[15] = is(t.InWall)
		m[16] = pos.Chance(t.Moves &^ moves)
		m[17] = nearness[uint8(t.Wall)] * is(t.OwnWall)
		m[18] = nearness[uint8(t.Wall)] * is(!t.OwnWall)
		m[19] = nearness[uint8(ahead)]
		m[20] = nearness[uint8(behind)]
		m[21] = is(j+1 == len(side.Tokens))
		m[22] = pos.Chance(moves &^ spare) // the rolls that no other token can play
		m[23] = float32(len(side.Tokens)) / 4
		m[24] = waiting / 4
		m[25] = onTurn
		m[26] = rivals
		m[27] = is(i == 0 && p.doomed>>uint(j)&1 != 0)
		m[28] = own
		m[29] = own * t.Progress
		m[30] = clock
		m[31] = is(j == 0)
		m[32] = is(side.Done+j >= g.needed)
		m[33] = m[32] * t.Progress
		m[34] = t.Gain * 20
		m[35] = t.Setback * 10
		m[36] = pos.Fortune(side, t) * 30
		m[37] = pos.Skew * 2
	}
	entering, count := is(side.Waiting > 0), float32(c.Tokens)
	m := (*[summaryInputs]float32)(p.seatIn[i][tokenUnits:])
	m[0] = 1
	m[1] = onTurn
	m[2] = float32(i) * rivals
	m[3] = onTurn * float32(s.Run()) / 2
	m[4] = rivals
	m[5] = entering
	m[6] = waiting / 4
	m[7] = done / 4
	m[8] = (progress + done) / count
	m[9] = min(effort/40, 4)
	m[10] = 6 / (6 + effort)
	m[11] = min(slowest/16, 3)
	m[12] = float32(len(side.Tokens)) / 4
	m[13] = is(len(side.Tokens)+side.Waiting <= 1)
	m[14] = sheltered / 4
	m[15] = stake * 3
	m[16] = pos.Chance(free)
	m[17] = pos.Chance(spare)
	m[18] = pos.Chance(hits) * 2
	m[19] = pos.Chance(leaps)
	m[20] = pos.Chance(homes)
	m[21] = pos.Chance(earns)
	m[22] = side.Yard.Prey * 6
	m[23] = side.Yard.Chasing * 6
	m[24] = side.Yard.Following * 2
	m[25] = entering * nearness[uint8(side.Yard.Wall)]
	m[26] = own
	m[27] = clock
	m[28], m[29] = 0, 0
	if clock > 0 {
		m[28] = c.Facts.Score(g.source, s, side.Seat) * 4 * clock
		m[29] = m[28] / (9 - float32(8*clock)) * 4
	}
	m[30] = onTurn * c.Kept(s) * 4
	m[31] = onTurn * float32(s.Kept().Len()) / 2
	m[32] = onTurn * float32(s.Tries()%3) / 2
	m[33] = float32(math.Sqrt(float64(toWin))) / 4
	m[34] = 2 / (2 + toWin)
	m[35] = side.Yard.Gain * 20
	m[36] = gain * 20
	m[37] = entering * pos.Fortune(side, side.Yard) * 30
	m[38] = pos.Skew * 2
}

// findDoomed marks the tokens of the seat to play that one more repeating roll
// would send back.
func (p *Activations) findDoomed(g *Game, s *variant.State) {
	p.doomed = 0
	if s.Run() < 2 || len(p.position.Sides) == 0 {
		return
	}
	after, side := g.source.Roll(*s, g.tables.Repeating, nil), &p.position.Sides[0]
	for token := range g.tables.Tokens {
		if after.Place(side.Seat, token) == s.Place(side.Seat, token) {
			continue
		}
		for j := range side.Tokens {
			if side.Tokens[j].Place == s.Place(side.Seat, token) && p.doomed>>j&1 == 0 {
				p.doomed |= 1 << j
				break
			}
		}
	}
}
