package features

import (
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
)

// A threat is how a token bears on one cell.
type threat struct {
	hits   Rolls   // the rolls that capture there
	direct float32 // their chance
	chain  float32 // the chance to capture there by a later roll of the turn
	soon   float32 // the chance to touch down there, halved for each roll that it takes
	ever   float32 // the same, undiminished
}

// A threatTable holds a threat for each place and target. Most stretches of a route
// are alike, so it keeps each different threat once.
type threatTable struct {
	index   []uint16 // by (place + 1) × targets + target
	threats []threat
}

func tabulate(all []threat) *threatTable {
	t := &threatTable{index: make([]uint16, len(all)), threats: []threat{{}}}
	known := map[threat]uint16{{}: 0}
	for i, a := range all {
		at, ok := known[a]
		if !ok && len(t.threats) <= math.MaxUint16 {
			at, t.threats = uint16(len(t.threats)), append(t.threats, a)
			known[a] = at
		}
		t.index[i] = at
	}
	t.threats = slices.Clone(t.threats) // without the room to grow
	return t
}

func (t *threatTable) equal(other *threatTable) bool {
	return slices.Equal(t.index, other.index) && slices.Equal(t.threats, other.threats)
}

// threats works backwards from the goal, following the token as far as each roll
// takes it.
func (pr *probe) threats(rt *Route, plays [][]play) *threatTable {
	threats := make([]threat, len(plays)*rt.targets)
	rowOf := func(p board.Place) []threat { return threats[(int(p)+1)*rt.targets:][:rt.targets] }
	further := func(a, b board.Place) int { return int(rt.infos[a+1].Order) - int(rt.infos[b+1].Order) }
	touched := make([]bool, rt.targets)
	for _, place := range slices.Backward(rt.Places()) {
		row := rowOf(place)
		var moving float32
		for j, pl := range plays[place+1] {
			o := pr.outcomes[j]
			for _, cell := range pl.hits {
				row[rt.target[cell]].hits |= o.bits
				row[rt.target[cell]].direct += o.chance
			}
			if len(pl.ends) == 0 {
				continue
			}
			end := slices.MaxFunc(pl.ends, further)
			if further(end, place) <= 0 {
				continue
			}
			moving += o.chance
			clear(touched)
			for _, p := range pl.touches {
				touched[rt.target[pr.board.Cell(pr.seat, p)]] = true
			}
			repeats := o.repeats || pr.earns[end]
			for target, next := range rowOf(end) {
				if repeats {
					row[target].chain += float32(o.chance * (next.direct + next.chain))
				}
				soon, ever := float32(next.soon/2), next.ever
				if touched[target] {
					soon, ever = 1, 1
				}
				row[target].soon += float32(o.chance * soon)
				row[target].ever += float32(o.chance * ever)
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
	return tabulate(threats)
}
