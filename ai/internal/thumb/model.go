package thumb

import (
	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A curve is what a token is worth along its way, in five terms: being out, its
// progress, the square and the fourth power of that, and being home.
const curve = 5

// The measures of a seat. A model scores it by their weighted sum.
const (
	// Curves for all its tokens, and for each of the first three alone,
	// since a game may need only some of them.
	allTokens = curve * iota
	leader
	second
	third
	// Curves that count as far as its own facts, or the clock, have come.
	allByFacts
	leaderByFacts
	allByClock
	curvesEnd
)

const (
	riskFirst = curvesEnd + iota
	riskLater
	chased
	ambush
	leaderAtRisk
	leaderFollowed
	stacked
	walls
	prey
	chasing
	// These five count a capture the same whatever it sends back.
	risks
	hits
	following
	exposed
	facts
	// Then come the same five, as far as its own facts have come.
	onTurn = iota + curvesEnd + byFacts
	turnsAway
	kept
	score
	scoreByClock
	scoreAtTheEnd
	measures

	byFacts = 5
)

type vector [measures]float32

// A model scores each seat by a weighted sum of its measures.
type model struct {
	rules   variant.Rules
	chart   *chart.Chart
	weights vector
}

// raceWeights are near those of a race, and are where learning starts.
var raceWeights = vector{
	allTokens:     outWorth * pointsPerToken,
	allTokens + 1: pointsPerToken,
	allTokens + 2: frontWorth * pointsPerToken,
	walls:         wallWorth * pointsPerToken,
}

func (m *model) evaluate(s variant.State) search.Chances {
	sc := scenes.Get().(*chart.Scene)
	defer scenes.Put(sc)
	var seats [board.MaxSeats]vector
	return m.judge(sc, &seats, &s)
}

// judge returns the chances in s, and leaves each side's measures in seats.
func (m *model) judge(sc *chart.Scene, seats *[board.MaxSeats]vector, s *variant.State) search.Chances {
	m.chart.Look(sc, *s)
	var scores chart.Scores
	for i := range sc.Sides {
		m.measure(&seats[i], sc, i, s)
		scores[i] = seats[i].dot(&m.weights)
	}
	return sc.Chances(&scores)
}

func (m *model) measure(v *vector, sc *chart.Scene, i int, s *variant.State) {
	*v = vector{}
	c, side := m.chart, &sc.Sides[i]
	for rank := range side.Done {
		v.addCurve(rank, 1, 1, 1)
	}
	hitting := side.Yard.Hits
	for j := range side.Tokens {
		t := &side.Tokens[j]
		var home float32
		if t.Home {
			home = 1
		}
		v.addCurve(side.Done+j, t.Progress, home, max(1-danger(t), 0))
		v.addMeetings(t)
		hitting |= t.Hits
	}
	if len(side.Tokens) > 0 {
		t := &side.Tokens[0]
		v[leaderAtRisk] = (t.RiskFirst + t.RiskLater) * t.Progress * 3
		v[leaderFollowed] = t.Followed * t.Progress
	}
	v[hits], v[facts] = c.Chance(hitting)*3, 1

	own, clock := c.Facts.Own(s, side.Seat), c.Facts.Clock(s)
	for k := range curve {
		v[allByFacts+k], v[leaderByFacts+k], v[allByClock+k] = own*v[allTokens+k], own*v[leader+k], clock*v[allTokens+k]
	}
	for k := range byFacts {
		v[risks+byFacts+k] = own * v[risks+k]
	}
	v[facts] = own * own
	if v[turnsAway] = float32(i) / float32(len(sc.Sides)); i == 0 {
		v[onTurn], v[kept] = 1, c.Kept(s)
	}
	v[score] = c.Facts.Score(m.rules, s, side.Seat) * 4
	v[scoreByClock] = v[score] * clock
	v[scoreAtTheEnd] = v[score] * clock / (9 - float32(8*clock)) * 4
}

// addCurve adds the token that is so far from the front, and is so sure to stay.
func (v *vector) addCurve(rank int, progress, home, sure float32) {
	square := float32(progress * progress)
	for k, term := range [curve]float32{1, progress, square, square * square, home} {
		term = float32(term * sure)
		v[allTokens+k] += term
		if at := leader + curve*rank; at <= third {
			v[at+k] = term
		}
	}
}

func (v *vector) addMeetings(t *chart.Token) {
	v[riskFirst] += float32(t.RiskFirst * t.Progress * 3)
	v[riskLater] += float32(t.RiskLater * t.Progress * 3)
	v[risks] += float32((t.RiskFirst + t.RiskLater) * 3)
	v[prey] += float32(t.Prey * 3)
	v[chasing] += float32(t.Chasing * 3)
	v[following] += t.Following
	if t.Exposed {
		v[exposed] += 0.5
		v[chased] += float32(t.Chased * t.Progress * 3)
	} else {
		v[ambush] += float32(t.Chased * 3)
	}
	if t.Company > 0 {
		v[stacked] += float32((1 - t.Progress) / 2)
	}
	if t.InWall && t.Ring {
		v[walls]++
	}
}

func (v *vector) dot(w *vector) float32 {
	var even, odd float32
	for i := 0; i+1 < measures; i += 2 {
		even, odd = even+float32(v[i]*w[i]), odd+float32(v[i+1]*w[i+1])
	}
	if measures%2 == 1 {
		even += float32(v[measures-1] * w[measures-1])
	}
	return even + odd
}

// add adds a multiple of w to v.
func (v *vector) add(times float32, w *vector) {
	for i := range v {
		v[i] += float32(times * w[i])
	}
}
