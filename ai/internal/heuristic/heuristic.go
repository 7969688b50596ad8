// Package heuristic judges positions by a fixed formula: what each token has
// gained, less what it stands to lose. It is the judgement of the bot heuristic.
//
// Every processor gets the same bits from it; see package features.
package heuristic

import (
	"sync"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// The weights are in units of one token's whole way home. They were tuned by
// playing slightly different sets against each other.
const (
	outWorth   = 0.15 // of being out of the yard at all
	frontWorth = 0.2  // times the square of progress, so the leading token runs
	wallWorth  = 0.06 // of standing in a wall on the ring
	homeWorth  = outWorth + 1 + frontWorth

	// pointsPerToken turns worth into a score, of which one point multiplies
	// a seat's odds by e.
	pointsPerToken = 0.7
)

// dangers are the shares of its worth that a token loses for each kind of danger.
// On a safe cell a chaser is welcome, since it will pass and be in range of an ambush.
type dangers struct{ first, later, chased, ambush float32 }

var raceDangers = dangers{first: 1.18, later: 0.24, chased: 0.19, ambush: 0.09}

var positions = sync.Pool{New: func() any { return new(features.Position) }}

// For returns the evaluator of a game.
var For = variant.PerRules(func(r variant.Rules) search.Evaluator {
	g := goalOf(r)
	isRace := g.isRace()
	return func(s variant.State) search.Chances {
		pos := positions.Get().(*features.Position)
		defer positions.Put(pos)
		g.tables.Read(pos, s)
		var scores features.Scores
		for i := range pos.Sides {
			if side := &pos.Sides[i]; isRace {
				scores[i] = g.racerWorth(side) * pointsPerToken
			} else {
				scores[i] = g.sideWorth(&s, pos, side) * pointsPerToken
			}
		}
		return pos.Chances(&scores)
	}
})

// racerWorth sums up what a seat has in a race to bring every token home.
func (g *goal) racerWorth(side *features.Side) float32 {
	sum := float32(float32(side.Done) * homeWorth)
	for j := range side.Tokens {
		t := &side.Tokens[j]
		sum += raceDangers.discount(t, raceWorth(g.progress[side.Seat][t.Place+1]))
	}
	return sum
}

// raceWorth is the worth of a token that has come so far, and must get home.
func raceWorth(progress float32) float32 {
	return outWorth + float32(progress*(1+float32(frontWorth*progress)))
}

// discount corrects a token's worth for the tokens around it.
func (d *dangers) discount(t *features.Token, worth float32) float32 {
	chased := -d.ambush
	if t.Exposed {
		chased = d.chased
	}
	danger := float32(d.first*t.RiskFirst) + float32(d.later*t.RiskLater) + float32(chased*t.Chased)
	worth = float32(worth * (1 - danger))
	if t.InWall && t.Ring {
		worth += wallWorth
	}
	return worth
}
