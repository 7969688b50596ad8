package chart

import (
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// An aim is how a token bears on one cell.
type aim struct {
	hits   Rolls   // the rolls that capture there
	direct float32 // their chance
	chain  float32 // the chance to capture there by a later roll of the turn
	soon   float32 // the chance to touch down there, halved for each roll that it takes
	ever   float32 // the same, undiminished
}

// An aimTable holds an aim for each place and target. Most stretches of a route
// are alike, so it keeps each different aim once.
type aimTable struct {
	index []uint16 // by (place + 1) × targets + target
	aims  []aim
}

func tabulate(all []aim) *aimTable {
	t := &aimTable{index: make([]uint16, len(all)), aims: []aim{{}}}
	known := map[aim]uint16{{}: 0}
	for i, a := range all {
		at, ok := known[a]
		if !ok && len(t.aims) <= math.MaxUint16 {
			at, t.aims = uint16(len(t.aims)), append(t.aims, a)
			known[a] = at
		}
		t.index[i] = at
	}
	t.aims = slices.Clone(t.aims) // without the room to grow
	return t
}

func (t *aimTable) equal(other *aimTable) bool {
	return slices.Equal(t.index, other.index) && slices.Equal(t.aims, other.aims)
}

// aims works backwards from the goal, following the token as far as each roll
// takes it.
func (sv *survey) aims(rt *Route, plays [][]play) *aimTable {
	aims := make([]aim, len(plays)*rt.targets)
	rowOf := func(p board.Place) []aim { return aims[(int(p)+1)*rt.targets:][:rt.targets] }
	further := func(a, b board.Place) int { return int(rt.spots[a+1].Order) - int(rt.spots[b+1].Order) }
	touched := make([]bool, rt.targets)
	for _, place := range slices.Backward(rt.Places()) {
		row := rowOf(place)
		var moving float32
		for j, pl := range plays[place+1] {
			th := sv.throws[j]
			for _, cell := range pl.hits {
				row[rt.target[cell]].hits |= th.bits
				row[rt.target[cell]].direct += th.chance
			}
			if len(pl.ends) == 0 {
				continue
			}
			end := slices.MaxFunc(pl.ends, further)
			if further(end, place) <= 0 {
				continue
			}
			moving += th.chance
			clear(touched)
			for _, p := range pl.touches {
				touched[rt.target[sv.board.Cell(sv.seat, p)]] = true
			}
			repeats := th.repeats || sv.earns[end]
			for target, next := range rowOf(end) {
				if repeats {
					row[target].chain += float32(th.chance * (next.direct + next.chain))
				}
				soon, ever := float32(next.soon/2), next.ever
				if touched[target] {
					soon, ever = 1, 1
				}
				row[target].soon += float32(th.chance * soon)
				row[target].ever += float32(th.chance * ever)
			}
		}
		// A roll that does not move the token only puts off what it will do.
		for target := range row {
			if moving > 0 {
				row[target].soon /= 1 + moving
				row[target].ever /= moving
			}
		}
	}
	return tabulate(aims)
}
