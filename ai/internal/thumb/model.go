package thumb

import (
	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A curve is what a token is worth along its way, in five terms: being out, its
// progress, the square and the fourth power of that, and being past the ring.
const curve = 5

// The measures of a seat begin with curves, each summed over some of its tokens.
const (
	// The front is as many tokens as a winner has home, and the rest are spare.
	front = curve * iota
	spare
	leader
	// These count as far as the game, or the seat's own facts, have come.
	frontLate
	spareLate
	frontByFacts
	curvesEnd
)

const (
	riskFirst = curvesEnd + iota
	riskLater
	chased
	followed
	ambush
	chasing
	stacked
	walls
	onTurn
	onTurnLate
	turnsAway
	kept
	score
	scoreByClock
	scoreAtTheEnd
	advice
	// These count a capture the same whatever it sends back. They come
	// twice: the second time as far as the seat's own facts have come.
	risks
	hits
	following
	exposed
	facts

	byFacts  = facts + 1 - risks
	measures = facts + 1 + byFacts
)

type vector [measures]float32

// An Adviser scores the sides of a position's scene, as if the game were a race.
type Adviser func(variant.State) chart.Scores

// A model scores each seat by a weighted sum of its measures.
type model struct {
	rules   variant.Rules
	chart   *chart.Chart
	front   int
	adviser Adviser // or nil
	weights vector
}

// firstGuess returns the model that learning starts from: a race of the front.
func firstGuess(r variant.Rules, adviser Adviser) *model {
	m := &model{rules: r, chart: chart.Of(r), front: r.Tokens(), adviser: adviser}
	if needed := chart.EndingOf(r).TokensNeeded(); needed > 0 {
		m.front = min(needed, m.front)
	}
	points := float32(2)
	if adviser != nil {
		share := float32(m.front) / float32(r.Tokens())
		m.weights[advice] = share * share
		points *= 1 - m.weights[advice]
	}
	for k, worth := range [curve]float32{outWorth, 1, frontWorth} {
		m.weights[front+k], m.weights[spare+k] = points*worth, points*worth/4
	}
	return m
}

func (m *model) evaluate(s variant.State) search.Chances {
	sc := scenes.Get().(*chart.Scene)
	defer scenes.Put(sc)
	var sides [board.MaxSeats]vector
	return m.judge(sc, &sides, &s)
}

// judge returns the chances in s, and leaves each side's measures in sides.
func (m *model) judge(sc *chart.Scene, sides *[board.MaxSeats]vector, s *variant.State) search.Chances {
	m.chart.Look(sc, *s)
	// A lead is worth more, the less time is left to lose it in.
	clock := m.chart.Facts.Clock(s)
	late := clock
	for i := range sc.Sides {
		late = max(late, m.measureTokens(&sides[i], &sc.Sides[i]))
	}
	late *= late
	var scores chart.Scores
	if m.adviser != nil {
		scores = m.adviser(*s)
	}
	for i := range sc.Sides {
		v, seat := &sides[i], sc.Sides[i].Seat
		own := m.chart.Facts.Own(s, seat)
		for k := range curve {
			v[frontLate+k], v[spareLate+k], v[frontByFacts+k] = late*v[front+k], late*v[spare+k], own*v[front+k]
		}
		v[facts] = own
		for k := range byFacts {
			v[risks+byFacts+k] = own * v[risks+k]
		}
		if v[turnsAway] = float32(i) / float32(len(sc.Sides)); i == 0 {
			v[onTurn], v[onTurnLate], v[kept] = 1, late, m.chart.Kept(s)*10
		}
		v[score] = m.chart.Facts.Score(m.rules, s, seat) * 4
		v[scoreByClock] = v[score] * clock
		v[scoreAtTheEnd] = v[scoreByClock] / (9 - float32(8*clock)) * 4
		v[advice] = scores[i]
		scores[i] = v.dot(&m.weights)
	}
	return sc.Chances(&scores)
}

var arrived = chart.Spot{Progress: 1}

// measureTokens starts v afresh with the measures of a side's tokens, and
// returns how far its front has come.
func (m *model) measureTokens(v *vector, side *chart.Side) (progress float32) {
	*v = vector{}
	hitting := side.Yard.Hits
	for rank := range side.Done + len(side.Tokens) {
		spot, sure := &arrived, float32(1)
		if rank >= side.Done {
			t := &side.Tokens[rank-side.Done]
			spot, sure, hitting = t.Spot, max(1-danger(t), 0), hitting|t.Hits
			v.addMeetings(t, rank < m.front)
		}
		if rank == 0 {
			v.addCurve(leader, spot, sure)
		}
		if rank < m.front {
			v.addCurve(front, spot, sure)
			progress += spot.Progress
		} else {
			v.addCurve(spare, spot, sure)
		}
	}
	v[hits] = m.chart.Chance(hitting) * 3
	return progress / float32(m.front)
}

// addCurve adds a token that is so sure to stay on its spot.
func (v *vector) addCurve(at int, spot *chart.Spot, sure float32) {
	linear := float32(sure * spot.Progress)
	square := float32(linear * spot.Progress)
	v[at] += sure
	v[at+1] += linear
	v[at+2] += square
	v[at+3] += float32(square * spot.Progress * spot.Progress)
	if !spot.Ring {
		v[at+4] += square
	}
}

func (v *vector) addMeetings(t *chart.Token, inFront bool) {
	var stake float32
	if inFront {
		stake = t.Progress * 3
	}
	v[riskFirst] += float32(t.RiskFirst * stake)
	v[riskLater] += float32(t.RiskLater * stake)
	v[risks] += float32((t.RiskFirst + t.RiskLater) * 3)
	v[chasing] += float32(t.Chasing * 3)
	v[following] += t.Following
	v[followed] += float32(t.Followed * stake)
	if t.Exposed {
		v[exposed] += 0.5
		v[chased] += float32(t.Chased * stake)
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
	for i := 0; i < measures; i += 2 {
		even, odd = even+float32(v[i]*w[i]), odd+float32(v[i+1]*w[i+1])
	}
	return even + odd
}

// add adds a multiple of w to v.
func (v *vector) add(times float32, w *vector) {
	for i := range v {
		v[i] += float32(times * w[i])
	}
}
