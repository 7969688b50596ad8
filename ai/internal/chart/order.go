package chart

import (
	"cmp"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// order sets the Order of each place's spot. The route keeps its own order unless
// it winds, and a place aside follows the last one that is further from home.
func (sv *survey) order(spots []Spot, plays [][]play) {
	route := int(sv.board.Last()) + 1
	places := make([]int, route)
	for p := range places {
		places[p] = p
	}
	if sv.rules.Forks() && winds(spots[:route], plays) {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(spots[b].Effort, spots[a].Effort) })
	}
	for aside := route; aside < len(spots); aside++ {
		at := len(places)
		for at > 0 && spots[places[at-1]].Effort <= spots[aside].Effort {
			at--
		}
		places = slices.Insert(places, at, aside)
	}
	for order, p := range places {
		spots[p].Order = board.Place(order)
	}
}

// winds reports whether a move leads to a lower place on the ring that is nearer
// home, as where the ways from a fork meet again.
func winds(route []Spot, plays [][]play) bool {
	for from, spot := range route {
		for _, pl := range plays[from] {
			if slices.ContainsFunc(pl.ends, func(end board.Place) bool {
				return end > board.Yard && int(end) < from && route[end].Ring && route[end].Effort < spot.Effort
			}) {
				return true
			}
		}
	}
	return false
}
