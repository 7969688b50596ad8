//go:build !homeward_nobots

package bind

import (
	"context"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A review is an ai.Review in the shape that a chart needs.
type review struct {
	Seats []seatReview `json:"seats"`
	Slips []slip       `json:"slips"`
}

type seatReview struct {
	ai.SeatReview
	// Chances has an entry for the start, and one for each roll once it is played out.
	Chances []float64 `json:"chances"`
}

// A slip is a move that was worse than the best.
type slip struct {
	Seat   board.Seat    `json:"seat"`
	Number int           `json:"number"` // of the action
	Roll   int           `json:"roll"`   // counted from 1
	Loss   float64       `json:"loss"`
	Before variant.State `json:"before"`
	Played outcome       `json:"played"`
	Best   outcome       `json:"best"`
}

type outcome struct {
	Move   variant.Move `json:"move"`
	Events variant.Log  `json:"events"`
}

func (g *game) review(args analysisArgs) (any, error) {
	return analyse(args, func(ctx context.Context, analyst ai.Analyst) (any, error) {
		judged, err := analyst.Review(ctx, g.Game)
		if err != nil {
			return nil, err
		}
		return newReview(g.Rules(), judged), nil
	})
}

func newReview(r variant.Rules, judged *ai.Review) review {
	result := review{Slips: []slip{}}
	chart := []ai.Chances{judged.Start}
	for _, step := range judged.Steps {
		a := step.Action
		if a.Kind == variant.RollAction {
			chart = append(chart, step.Chances)
		}
		chart[len(chart)-1] = step.Chances
		if step.Loss > 0 {
			best := outcome{Move: step.Best}
			r.Move(a.Before, best.Move, &best.Events)
			result.Slips = append(result.Slips, slip{
				Seat: a.Seat, Number: a.Number, Roll: len(chart) - 1, Loss: step.Loss, Before: a.Before, Played: outcome{a.Move, a.Events}, Best: best,
			})
		}
	}
	for _, seat := range judged.Seats {
		entry := seatReview{SeatReview: seat}
		for _, chances := range chart {
			entry.Chances = append(entry.Chances, chances[seat.Seat])
		}
		result.Seats = append(result.Seats, entry)
	}
	return result
}
