package solver_test

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// An oracle is the plainest solver, which shares no idea with the real one: it
// has a value for every state in every phase, with no canonical form and no
// key, it throws every way of the dice, and it solves for one seat at a time.
type oracle struct {
	states []variant.State
	next   [][]int
}

func newOracle(r variant.Rules, start variant.State) *oracle {
	o := &oracle{states: []variant.State{start}}
	numbers := map[variant.State]int{start: 0}
	for i := 0; i < len(o.states); i++ {
		var next []int
		for _, s := range successors(r, o.states[i]) {
			if _, known := numbers[s]; !known {
				numbers[s], o.states = len(o.states), append(o.states, s)
			}
			next = append(next, numbers[s])
		}
		o.next = append(o.next, next)
	}
	return o
}

func successors(r variant.Rules, s variant.State) (next []variant.State) {
	for way := 0; s.Phase() == variant.Rolling && way < r.DiceAt(s).Ways(); way++ {
		next = append(next, r.Roll(s, r.DiceAt(s).Roll(way), nil))
	}
	for _, m := range r.AppendMoves(nil, s) {
		next = append(next, r.Move(s, m, nil))
	}
	return next
}

// chances returns the seat's chance in each of the states.
func (o *oracle) chances(seat board.Seat) []float64 {
	chances := make([]float64, len(o.states))
	for rise := 1.0; rise > 1e-12; {
		rise = 0
		for i := len(chances) - 1; i >= 0; i-- {
			sum, least, most := 0.0, 1.0, 0.0
			for _, j := range o.next[i] {
				c := chances[j]
				sum, least, most = sum+c, min(least, c), max(most, c)
			}
			chance := least
			switch s := &o.states[i]; {
			case s.Won(board.Red) && s.Won(board.Yellow):
				chance = 0.5
			case s.Won(seat):
				chance = 1
			case s.Phase() == variant.Over:
				chance = 0
			case s.Phase() == variant.Rolling:
				chance = sum / float64(len(o.next[i]))
			case s.Turn() == seat:
				chance = most
			}
			rise, chances[i] = max(rise, chance-chances[i]), chance
		}
	}
	return chances
}
