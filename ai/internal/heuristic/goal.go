package heuristic

import (
	"slices"

	"github.com/homeward-go/homeward/ai/internal/features"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// These weights count only outside a plain race. They were tuned to lose the
// least in the judgement of the networks.
const (
	// spareShare is what progress counts for where a winner does not need it.
	spareShare = 0.15
	// ownFactsWorth is that of a seat's own facts, such as having captured. Until
	// it has them, it gets a share for each roll that would capture, and for
	// each rival ahead.
	ownFactsWorth, hitsShare, followingShare = 1, 0.3, 0.12
	// Against the clock the score counts, and so does the square of the leading
	// token's progress, since only few tokens get home in time.
	scoreShare, leaderWorth = 0.6, 1.6
	// roomWorth is that of each place that a token at home leaves free behind
	// it, where its seat's tokens cannot pass it.
	roomWorth = 0.2
)

// A goal is what wins a game, as far as random games show.
type goal struct {
	rules  variant.Rules
	tables *features.Tables
	// progress is indexed by seat, and then by place + 1.
	progress [board.MaxSeats][]float32
	// needed is the least progress that a winner's leading token had, then its
	// second token, and so on. In a race it is 1 for every token.
	needed [variant.MaxTokens]float32
	// doneWorth is the worth of so many tokens at the goal.
	doneWorth              [variant.MaxTokens + 1]float32
	factsWorth, scoreWorth float32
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
	for rank, needed := range g.needed {
		if g.doneWorth[rank+1] = float32(rank+1) * homeWorth; needed < 1 || g.scoreWorth != 0 {
			g.doneWorth[rank+1] = g.doneWorth[rank] + g.worth(rank, 1)
		}
	}
	return g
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
		g.factsWorth = -ownFactsWorth
	default:
		g.factsWorth = ownFactsWorth
	}
}

// worth returns that of a seat's token, by its rank among them.
func (g *goal) worth(rank int, progress float32) float32 {
	switch needed := g.needed[rank]; {
	case rank == 0 && g.scoreWorth != 0:
		return raceWorth(progress) + float32(leaderWorth*progress*progress)
	case needed == 1:
		return raceWorth(progress)
	case needed == 0:
		return float32(spareShare * raceWorth(progress))
	default:
		return raceWorth(min(progress/needed, 1)) + float32(spareShare*progress)
	}
}
