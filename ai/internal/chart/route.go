package chart

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	// idleCost is what a roll costs a token that leaves it to another.
	idleCost = 0.4
	// mostRolls stands for the distance of a place that never leads home.
	mostRolls = 400
)

// A play is all that one roll lets a token do, with the board to itself.
type play struct {
	ends    []board.Place // where it may stop
	touches []board.Place
	hits    []board.Cell
	leaps   bool
}

func addOnce[T comparable](list []T, v T) []T {
	if slices.Contains(list, v) {
		return list
	}
	return append(list, v)
}

// spend adds to a play every way to spend some of the counts.
func (sv *survey) spend(pl *play, from board.Place, counts variant.Counts) {
	if counts.Len() == 2 {
		for _, path := range sv.reach(departure{from, counts}) {
			sv.follow(pl, path)
		}
	}
	for i := range counts.Len() {
		if i > 0 && counts.At(i) == counts.At(i-1) {
			continue
		}
		var rest variant.Counts
		for j := range counts.Len() {
			if j != i {
				rest = rest.With(counts.At(j))
			}
		}
		for _, path := range sv.reach(departure{from, variant.CountsOf(counts.At(i))}) {
			sv.follow(pl, path)
			sv.spend(pl, path.To(), rest)
		}
	}
}

// reach returns every path that a token with the board to itself may take.
func (sv *survey) reach(d departure) []variant.Path {
	paths, known := sv.paths[d]
	if !known {
		paths = append(sv.rules.ReachIn(sv.rules.Start().Facts(), sv.seat, d.from, d.counts), sv.opened[d]...)
		sv.paths[d] = paths
	}
	return paths
}

func (sv *survey) follow(pl *play, path variant.Path) {
	pl.ends = addOnce(pl.ends, path.To())
	for i := range path.Len() {
		leg := path.Leg(i)
		pl.leaps = pl.leaps || leg.Motion == variant.Jump || leg.Motion == variant.Fly
		if leg.Motion == variant.Fly {
			for _, cell := range sv.crosses[leg.To] {
				pl.hits = addOnce(pl.hits, cell)
			}
		}
		if !leg.Lands || leg.To == board.Yard {
			continue
		}
		pl.touches = addOnce(pl.touches, leg.To)
		if sv.captures[touchdown{leg.To, leg.Motion == variant.Enter}] {
			pl.hits = addOnce(pl.hits, sv.board.Cell(sv.seat, leg.To))
		}
	}
}

// plays returns the play of each throw, by place + 1.
func (sv *survey) plays(counts []variant.Counts) [][]play {
	plays := make([][]play, sv.board.Places()+1)
	for i := range plays {
		plays[i] = make([]play, len(counts))
		for j := range counts {
			sv.spend(&plays[i][j], board.Place(i-1), counts[j])
		}
	}
	return plays
}

func (sv *survey) route(all []*survey) Route {
	rt := Route{Partner: sv.seat, target: make([]int16, len(sv.board.Cells))}
	if partner, ok := sv.rules.Partner(sv.seat); ok {
		rt.Partner = partner
	}
	for cell := range rt.target {
		place, _ := sv.board.Place(sv.seat, board.Cell(cell))
		if rt.target[cell] = -1; sv.board.Cell(sv.seat, place) == board.Cell(cell) {
			rt.target[cell] = int16(place)
		}
	}
	rt.targets = sv.board.Places()
	for place := range board.Place(sv.board.Places()) {
		for _, cell := range sv.crosses[place] {
			if rt.target[cell] < 0 {
				rt.target[cell] = int16(rt.targets)
				rt.targets++
			}
		}
	}
	plays := sv.plays(sv.counts[0])
	rt.spots = sv.spots(plays, all)
	rt.aims[0] = sv.aims(&rt, plays)
	if rt.aims[1] = rt.aims[0]; !slices.Equal(sv.counts[0], sv.counts[1]) {
		rt.aims[1] = sv.aims(&rt, sv.plays(sv.counts[1]))
	}
	return rt
}

func (sv *survey) spots(plays [][]play, all []*survey) []Spot {
	spots := make([]Spot, len(plays))
	rolls, effort := sv.distances(plays, 1), sv.distances(plays, idleCost)
	rolls[0], effort[0] = rolls[sv.base+1], effort[sv.base+1]
	for i := range spots {
		place := board.Place(i - 1)
		cell, kind := sv.board.Cell(sv.seat, place), sv.board.Info(sv.seat, place).Kind
		spots[i] = Spot{
			Order: place, Kind: kind, Ring: kind == board.Ring, Home: sv.board.Home(place), Done: kind == board.Goal,
			Rolls: rolls[i], Effort: effort[i], Progress: 1 - effort[i]/effort[0],
			Exposed: slices.ContainsFunc(all, func(other *survey) bool {
				there, ok := sv.board.Place(other.seat, cell)
				return ok && other != sv && other.captures[touchdown{place: there}]
			}),
		}
	}
	for i := range spots {
		spot := &spots[i]
		for j, pl := range plays[i] {
			bits := sv.throws[j].bits
			add := func(set *Rolls, does bool) {
				if does {
					*set |= bits
				}
			}
			add(&spot.Leaps, pl.leaps)
			for _, end := range pl.ends {
				add(&spot.Moves, spots[end+1].Effort < spot.Effort || spots[end+1].Home)
				add(&spot.Homes, spots[end+1].Home && !spot.Home)
				add(&spot.Shelters, !spots[end+1].Exposed && spot.Ring)
				add(&spot.Earns, sv.earns[end])
			}
		}
	}
	sv.order(spots[1:], plays[1:])
	return spots
}

// distances returns the mean cost of getting home from each place, where a roll
// costs 1 if it is played and idle if not.
func (sv *survey) distances(plays [][]play, idle float32) []float32 {
	cost := make([]float32, len(plays))
	for sweep, changed := 0, true; changed && sweep < 2*mostRolls; sweep++ {
		changed = false
		for i := len(cost) - 1; i >= 0; i-- {
			if sv.board.Home(board.Place(i - 1)) {
				continue
			}
			var mean float32
			for j, pl := range plays[i] {
				least := idle + cost[i]
				for _, end := range pl.ends {
					least = min(least, 1+cost[end+1])
				}
				mean += float32(sv.throws[j].chance * least)
			}
			mean = min(mean, mostRolls)
			changed = changed || mean-cost[i] > 1e-3
			cost[i] = mean
		}
	}
	return cost
}
