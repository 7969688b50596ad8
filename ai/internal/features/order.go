package features

import (
	"cmp"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// order sets the Order of each place's info. The route keeps its own order unless
// it winds, and a place aside follows the last one that is further from home.
func (pr *probe) order(infos []PlaceInfo, plays [][]play) {
	route := int(pr.board.Last()) + 1
	places := make([]int, route)
	for p := range places {
		places[p] = p
	}
	if pr.rules.Ways() > 1 && winds(infos[:route], plays) {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(infos[b].Effort, infos[a].Effort) })
	}
	for aside := route; aside < len(infos); aside++ {
		at := len(places)
		for at > 0 && infos[places[at-1]].Effort <= infos[aside].Effort {
			at--
		}
		places = slices.Insert(places, at, aside)
	}
	for order, p := range places {
		infos[p].Order = board.Place(order)
	}
}

// winds reports whether a move leads to a lower place on the ring that is nearer
// home, as where the ways from a fork meet again.
func winds(route []PlaceInfo, plays [][]play) bool {
	for from, info := range route {
		for _, pl := range plays[from] {
			if slices.ContainsFunc(pl.ends, func(end board.Place) bool {
				return end > board.Yard && int(end) < from && route[end].Ring && route[end].Effort < info.Effort
			}) {
				return true
			}
		}
	}
	return false
}
