package features

import "github.com/homeward-go/homeward/board"

// Scores holds a number for each of a position's sides.
type Scores [board.MaxSeats]float32

// Chances turns the sides' scores into chances by seat, in which one point
// multiplies the odds by e. A team's score is the sum of its partners'.
func (pos *Position) Chances(scores *Scores) (chances [board.MaxSeats]float64) {
	var team [board.MaxSeats]float64
	for i := range pos.Sides {
		side := &pos.Sides[i]
		team[side.Seat] += float64(scores[i])
		if side.Route.Partner != side.Seat {
			team[side.Route.Partner] += float64(scores[i])
		}
	}
	var top, sum float64
	for i := range pos.Sides {
		if score := team[pos.Sides[i].Seat]; i == 0 || score > top {
			top = score
		}
	}
	for i := range pos.Sides {
		side := &pos.Sides[i]
		chances[side.Seat] = exp(team[side.Seat] - top)
		if side.Seat <= side.Route.Partner {
			sum += chances[side.Seat]
		}
	}
	for i := range pos.Sides {
		chances[pos.Sides[i].Seat] /= sum
	}
	return chances
}

// exp is close to math.Exp for x ≤ 0. It is faster, never reaches 0, and gives
// the same bits on every processor.
func exp(x float64) float64 {
	x = float64(x / 32)
	y := 1 / (1 - x + float64(x*x*(0.5-x/6)))
	for range 5 {
		y *= y
	}
	return float64(y)
}
