package vector

import (
	"slices"

	"github.com/homeward-go/homeward/variant"
)

// A Shape gives the sizes of a vector's arrays.
type Shape struct {
	Games, Features, Actions, Seats int
}

// A Batch is what the agent learns from a reset or a step. Each slice has one
// row for each game, end to end.
type Batch struct {
	Observations []float32 // Features in a row
	// Masks has Actions in a row. Where there is no move it allows action 0,
	// which does nothing, so that a policy always has something to draw.
	Masks []bool
	// Seats says whose observation and mask a row is, as an index of Rules.Seats.
	Seats []int64
	// SeatRewards has Seats in a row: 1 for each winner as the episode ends.
	SeatRewards []float32
	// Rewards has that of the seat which took the action.
	Rewards               []float32
	Terminated, Truncated []bool
	// Replaced says that a random move took the place of an illegal action.
	Replaced []bool
}

// NewBatch returns a batch with room for a shape.
func NewBatch(s Shape) Batch {
	return Batch{
		Observations: make([]float32, s.Games*s.Features),
		Masks:        make([]bool, s.Games*s.Actions),
		Seats:        make([]int64, s.Games),
		SeatRewards:  make([]float32, s.Games*s.Seats),
		Rewards:      make([]float32, s.Games),
		Terminated:   make([]bool, s.Games),
		Truncated:    make([]bool, s.Games),
		Replaced:     make([]bool, s.Games),
	}
}

// report fills row i of a batch from the referee's game.
func (r *referee) report(b *Batch, shape Shape, i int) {
	observer, mask := r.seat, b.Masks[i*shape.Actions:][:shape.Actions]
	if r.waits() {
		observer = r.state.Mover()
		r.encoding.AppendMask(mask[:0], r.state)
	} else {
		clear(mask)
		mask[0] = true
	}
	r.encoding.AppendObservation(b.Observations[i*shape.Features:][:0], r.state, observer)

	rewards := b.SeatRewards[i*shape.Seats:][:shape.Seats]
	for j, seat := range r.seats {
		rewards[j] = 0
		if r.ended && r.state.Won(seat) {
			rewards[j] = 1
		}
	}
	seat := slices.Index(r.seats, r.seat)
	b.Seats[i], b.Rewards[i], b.Replaced[i] = int64(seat), rewards[seat], r.replaced
	b.Terminated[i], b.Truncated[i] = r.ended && r.state.Phase() == variant.Over, r.ended && (r.truncated || r.outOfSteps())
}
