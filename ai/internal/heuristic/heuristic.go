// Package heuristic judges positions by one fixed formula: what each token has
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

	// The share of its worth that a token loses for each kind of danger.
	riskFirstCost = 1.18
	riskLaterCost = 0.24
	chasedCost    = 0.19
	// On a safe cell a chaser is welcome, since it will pass and be in range.
	ambushGain = 0.09

	// pointsPerToken turns worth into a score, of which one point multiplies
	// a seat's odds by e.
	pointsPerToken = 0.7
)

var positions = sync.Pool{New: func() any { return new(features.Position) }}

// For returns the evaluator of a game.
var For = variant.PerRules(func(r variant.Rules) search.Evaluator {
	g := goalOf(r)
	return func(s variant.State) search.Chances {
		pos := positions.Get().(*features.Position)
		defer positions.Put(pos)
		g.tables.Read(pos, s)
		var scores features.Scores
		for i := range pos.Sides {
			scores[i] = g.sideWorth(&s, &pos.Sides[i]) * pointsPerToken
		}
		return pos.Chances(&scores)
	}
})

// sideWorth sums up what a seat has.
func (g *goal) sideWorth(s *variant.State, side *features.Side) float32 {
	sum := g.doneWorth[side.Done]
	for j := range side.Tokens {
		t := &side.Tokens[j]
		sum += safeWorth(t, g.worth(side.Done+j, g.progress[side.Seat][t.Place+1]))
	}
	if g.factsWorth != 0 {
		own := g.tables.Facts.Own(s, side.Seat)
		// Captures are what most such facts count.
		var hunting float32
		for j := range side.Tokens {
			t := &side.Tokens[j]
			hunting += float32(hitsShare*g.tables.Chance(t.Hits)) + float32(followingShare*t.Following)
		}
		sum += float32(g.factsWorth * (own + float32((1-own)*hunting)))
	}
	if g.scoreWorth != 0 {
		sum += float32(g.scoreWorth * g.tables.Facts.Score(g.rules, s, side.Seat))
	}
	return sum
}

// raceWorth is the worth of a token that has come so far, and must get home.
func raceWorth(progress float32) float32 {
	return outWorth + float32(progress*(1+float32(frontWorth*progress)))
}

// safeWorth corrects a token's worth for the tokens around it.
func safeWorth(t *features.Token, worth float32) float32 {
	chased := float32(-ambushGain)
	if t.Exposed {
		chased = chasedCost
	}
	danger := float32(riskFirstCost*t.RiskFirst) + float32(riskLaterCost*t.RiskLater) + float32(chased*t.Chased)
	worth = float32(worth * (1 - danger))
	if t.InWall && t.Ring {
		worth += wallWorth
	}
	return worth
}
