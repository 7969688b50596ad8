package heuristic

import (
	"slices"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// These weights count only outside a plain race. They were tuned to lose the
// least in the judgement of the networks, over ten games with different endings.
const (
	// A token that a winner does not need is worth this for being out, and this for its progress.
	spareWorth, spareShare = 0.29, 0.14
	// The fewer tokens a winner needs, the more each of those is worth: for being
	// out, for its progress and, once the seat has its facts, for the cube of that.
	neededWorth, neededShare, sprintShare = 0.6, 1.6, 5.6
	// ownFactsWorth is that of a seat's own facts, such as having captured. Until
	// it has them, it gets huntWorth times its chance to capture.
	ownFactsWorth, huntWorth = 0.58, 0.56
	// Against the clock the score counts, and so does the square of the leading
	// token's progress, since only few tokens get home in time.
	scoreShare, leaderWorth = 0.6, 1.25
	// A token costs so much where it can be captured, and so much, until it has
	// come far, on a cell with another of its seat's.
	exposedCost, companyCost = 0.05, 0.04
)

var goalDangers = dangers{first: 0.72, later: 0.03, chased: 0.09, ambush: 0.08}

// roomWorth is that of each place that a token at home leaves free behind it,
// where its seat's tokens cannot pass it.
const roomWorth = 0.2

// A goal is what wins a game, as far as random games show.
type goal struct {
	rules  variant.Rules
	tables *features.Tables
	// progress is indexed by seat, and then by place + 1.
	progress [board.MaxSeats][]float32
	// needed is the least progress that a winner's leading token had, then its
	// second token, and so on. In a race it is 1 for every token.
	needed [variant.MaxTokens]float32
	// spare is the share of a winner's tokens that need not have moved.
	spare float32
	// factsSign is 1 if a seat's own facts are good, -1 if bad, and 0 if there are none.
	factsSign  float32
	scoreWorth float32
}

func goalOf(r variant.Rules) *goal {
	g := &goal{rules: r, tables: features.Of(r)}
	for _, seat := range g.tables.Seats {
		g.progress[seat] = progressOn(g.tables.Routes[seat].Infos(), g.tables.Traits.NoPassing)
	}
	for rank := range g.needed {
		g.needed[rank] = 1
	}
	switch ending := features.EndingOf(r); {
	case ending.IsRace():
	case ending.Timed():
		g.scoreWorth = scoreShare * float32(r.Tokens())
	default:
		g.readEnds()
	}
	for _, needed := range g.needed[:r.Tokens()] {
		if needed == 0 {
			g.spare += 1 / float32(r.Tokens())
		}
	}
	return g
}

func (g *goal) isRace() bool {
	return slices.Min(g.needed[:]) == 1 && g.factsSign == 0 && g.scoreWorth == 0
}

// progressOn returns the progress of each place of a route. The tables suppose
// that a token can wait for the exact roll that takes a shortcut. Where that puts
// a place on the ring behind the yard, a token there would seem better off
// captured, so on such a board no place counts for less than the start.
func progressOn(infos []features.PlaceInfo, noPassing bool) []float32 {
	misleads := slices.ContainsFunc(infos, func(info features.PlaceInfo) bool { return info.Progress < 0 && info.Ring })
	progress := make([]float32, len(infos))
	var room float32
	for i, info := range infos {
		if progress[i] = info.Progress; misleads && i > 0 {
			progress[i] = max(info.Progress, infos[1].Progress)
		}
		if noPassing && info.Kind == board.Parking {
			progress[i] += room
			room += roomWorth
		}
	}
	return progress
}

func (g *goal) readEnds() {
	r, tables := g.rules, g.tables
	var winnersLead float32 // in their own facts
	var games int
	for end := range features.RandomEnds(r) {
		if end.Phase() != variant.Over {
			continue
		}
		games++
		for _, seat := range tables.Seats {
			own := tables.Facts.Own(&end, seat)
			if winnersLead -= own / float32(len(tables.Seats)); !end.Won(seat) {
				continue
			}
			winnersLead += own
			progress := make([]float32, r.Tokens())
			for token := range progress {
				progress[token] = max(g.progress[seat][end.Place(seat, token)+1], 0)
			}
			slices.Sort(progress)
			slices.Reverse(progress)
			for rank, p := range progress {
				g.needed[rank] = min(g.needed[rank], p)
			}
		}
	}
	// Facts that every seat has by the end are taken to be good.
	switch {
	case !tables.Facts.HasOwn():
	case winnersLead < -float32(games)/20:
		g.factsSign = -1
	default:
		g.factsSign = 1
	}
}

// sideWorth sums up what a seat has.
func (g *goal) sideWorth(s *variant.State, pos *features.Position, side *features.Side) (sum float32) {
	own, ready := g.tables.Facts.Own(s, side.Seat), float32(1)
	if g.factsSign > 0 {
		ready = own
	}
	for rank := range side.Done {
		sum += g.worth(rank, 1, ready)
	}
	var hits features.Rolls
	if side.Waiting > 0 {
		hits = side.Yard.Hits
	}
	var tactics float32
	for j := range side.Tokens {
		t := &side.Tokens[j]
		progress := g.progress[side.Seat][t.Place+1]
		sum += goalDangers.discount(t, g.worth(side.Done+j, progress, ready))
		if hits |= t.Hits; t.Exposed {
			tactics -= exposedCost
		}
		if t.Company > 0 {
			tactics -= float32(companyCost * (1 - progress))
		}
	}
	// Captures are what most such facts count.
	tactics += float32(g.factsSign * (1 - own) * huntWorth * pos.Chance(hits))
	sum += float32((1+g.spare)*tactics) + float32(g.factsSign*own*ownFactsWorth)
	if g.scoreWorth != 0 {
		sum += float32(g.scoreWorth * g.tables.Facts.Score(g.rules, s, side.Seat))
	}
	return sum
}

// worth returns that of a seat's token, by its rank among them. Ready is how far
// the seat has the facts that it needs.
func (g *goal) worth(rank int, progress, ready float32) float32 {
	needed := g.needed[rank]
	if needed == 0 {
		return spareWorth + float32(spareShare*progress)
	}
	p := min(progress/needed, 1)
	beyond := max(progress-needed, 0)
	scarce := neededWorth + float32(p*(neededShare+float32(ready*sprintShare*p*p)))
	worth := raceWorth(p) + float32(g.spare*scarce) + float32(beyond*spareShare)
	if rank == 0 && g.scoreWorth != 0 {
		worth += float32(leaderWorth * p * p)
	}
	return worth
}
