package features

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
func (pr *probe) spend(pl *play, from board.Place, counts variant.Counts) {
	if counts.Len() == 2 {
		for _, path := range pr.reach(departure{from, counts}) {
			pr.follow(pl, path)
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
		for _, path := range pr.reach(departure{from, variant.CountsOf(counts.At(i))}) {
			pr.follow(pl, path)
			pr.spend(pl, path.To(), rest)
		}
	}
}

// reach returns every path that a token with the board to itself may take.
func (pr *probe) reach(d departure) []variant.Path {
	paths, known := pr.paths[d]
	if !known {
		alone := pr.rules.Alone(variant.Facts{}, pr.seat, d.from, d.counts)
		for _, m := range pr.rules.AppendMoves(nil, alone) {
			if m.Token() >= 0 {
				paths = append(paths, pr.rules.Path(alone, m))
			}
		}
		for _, path := range pr.opened[d] {
			if pr.canFollow(path) {
				paths = append(paths, path)
			}
		}
		pr.paths[d] = paths
	}
	return paths
}

// canFollow reports whether the seat's route has every place of a path, which may
// be another seat's.
func (pr *probe) canFollow(path variant.Path) bool {
	for i := range path.Len() {
		if to := path.Leg(i).To; to != board.Yard && pr.board.Cell(pr.seat, to) == board.NoCell {
			return false
		}
	}
	return true
}

func (pr *probe) follow(pl *play, path variant.Path) {
	pl.ends = addOnce(pl.ends, path.To())
	for i := range path.Len() {
		leg := path.Leg(i)
		pl.leaps = pl.leaps || leg.Motion == variant.Jump || leg.Motion == variant.Fly
		if sweeps(leg) {
			for _, cell := range pr.crosses[leg.To] {
				pl.hits = addOnce(pl.hits, cell)
			}
		}
		if !leg.Lands || leg.To == board.Yard {
			continue
		}
		pl.touches = addOnce(pl.touches, leg.To)
		if pr.captures[landing{leg.To, leg.Motion == variant.Enter}] {
			pl.hits = addOnce(pl.hits, pr.board.Cell(pr.seat, leg.To))
		}
	}
}

// plays returns the play of each outcome, by place + 1, with some further ways.
func (pr *probe) plays(counts []variant.Counts, further map[throw][]variant.Path) [][]play {
	plays := make([][]play, pr.board.Places()+1)
	for i := range plays {
		plays[i] = make([]play, len(counts))
		for j := range counts {
			pl, from := &plays[i][j], board.Place(i-1)
			pr.spend(pl, from, counts[j])
			for _, path := range further[throw{from, j}] {
				pr.follow(pl, path)
			}
			for _, cell := range pr.picked[throw{from, j}] {
				pl.hits = addOnce(pl.hits, cell)
			}
		}
	}
	return plays
}

func (pr *probe) route(all []*probe, diceVary bool) Route {
	rt := Route{Partner: pr.seat, picks: pr.picks, target: make([]int16, len(pr.board.Cells))}
	if partner, ok := pr.rules.Partner(pr.seat); ok {
		rt.Partner = partner
	}
	for cell := range rt.target {
		place, _ := pr.board.Place(pr.seat, board.Cell(cell))
		if rt.target[cell] = -1; pr.board.Cell(pr.seat, place) == board.Cell(cell) {
			rt.target[cell] = int16(place)
		}
	}
	rt.targets = pr.board.Places()
	for place := range board.Place(pr.board.Places()) {
		for _, cell := range pr.crosses[place] {
			if rt.target[cell] < 0 {
				rt.target[cell] = int16(rt.targets)
				rt.targets++
			}
		}
	}
	plays := pr.plays(pr.counts[0], nil)
	if rt.infos = pr.infos(plays, all); diceVary {
		rt.gains = gainsOf(rt.infos, plays)
	}
	threats := func(counts []variant.Counts, plays [][]play) [2]*threatTable {
		alone := pr.threats(&rt, plays)
		if pr.split == nil {
			return [2]*threatTable{alone, alone}
		}
		return [2]*threatTable{alone, pr.threats(&rt, pr.plays(counts, pr.split))}
	}
	rt.threats[0] = threats(pr.counts[0], plays)
	if rt.threats[1] = rt.threats[0]; !slices.Equal(pr.counts[0], pr.counts[1]) {
		rt.threats[1] = threats(pr.counts[1], pr.plays(pr.counts[1], nil))
	}
	return rt
}

func (pr *probe) infos(plays [][]play, all []*probe) []PlaceInfo {
	infos := make([]PlaceInfo, len(plays))
	rolls, effort := pr.distances(plays, 1), pr.distances(plays, idleCost)
	rolls[0], effort[0] = rolls[pr.base+1], effort[pr.base+1]
	for i := range infos {
		place := board.Place(i - 1)
		cell, kind := pr.board.Cell(pr.seat, place), pr.board.Info(pr.seat, place).Kind
		infos[i] = PlaceInfo{
			Order: place, Kind: kind, Ring: kind == board.Ring, Home: pr.board.Home(place), Done: kind == board.Goal,
			Rolls: rolls[i], Effort: effort[i], Progress: 1 - effort[i]/effort[0],
			Exposed: slices.ContainsFunc(all, func(other *probe) bool {
				there, ok := pr.board.Place(other.seat, cell)
				return ok && other != pr && other.captures[landing{place: there}]
			}),
		}
	}
	for i := range infos {
		info := &infos[i]
		for j, pl := range plays[i] {
			bits := pr.outcomes[j].bits
			add := func(set *Rolls, does bool) {
				if does {
					*set |= bits
				}
			}
			add(&info.Leaps, pl.leaps)
			for _, end := range pl.ends {
				add(&info.Moves, infos[end+1].Effort < info.Effort || infos[end+1].Home)
				add(&info.Homes, infos[end+1].Home && !info.Home)
				add(&info.Shelters, !infos[end+1].Exposed && info.Ring)
				add(&info.Earns, pr.earns[end])
			}
		}
	}
	pr.order(infos[1:], plays[1:])
	return infos
}

// distances returns the mean cost of getting home from each place, where a roll
// costs 1 if it is played and idle if not.
func (pr *probe) distances(plays [][]play, idle float32) []float32 {
	cost := make([]float32, len(plays))
	for sweep, changed := 0, true; changed && sweep < 2*mostRolls; sweep++ {
		changed = false
		for i := len(cost) - 1; i >= 0; i-- {
			if pr.board.Home(board.Place(i - 1)) {
				continue
			}
			var mean float32
			for j, pl := range plays[i] {
				least := idle + cost[i]
				for _, end := range pl.ends {
					least = min(least, 1+cost[end+1])
				}
				mean += float32(pr.outcomes[j].chance * least)
			}
			mean = min(mean, mostRolls)
			changed = changed || mean-cost[i] > 1e-3
			cost[i] = mean
		}
	}
	return cost
}
