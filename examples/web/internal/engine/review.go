package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

const (
	worstMoves = 5
	// leastLoss is the smallest that shows as a tenth of a percentage point.
	leastLoss = 0.0005
)

// A review is the chart of a game, and its worst moves.
type review struct {
	Seats []seatReview `json:"seats"`
	Slips []slip       `json:"slips"`
}

type seatReview struct {
	Seat board.Seat `json:"seat"`
	// Chances has an entry for the start, and one for each roll once it is played out.
	Chances []float64 `json:"chances"`
	Luck    float64   `json:"luck"`
	Choices int       `json:"choices"`
	Errors  int       `json:"errors"`
}

// A slip is a move that was worse than the best.
type slip struct {
	Seat   board.Seat `json:"seat"`
	Roll   int        `json:"roll"` // counted from 1
	Loss   float64    `json:"loss"`
	Played shownMove  `json:"played"`
	Best   shownMove  `json:"best"`

	step ai.Step
}

type shownMove struct {
	Events  variant.Log `json:"events"`
	Picture string      `json:"picture"`
}

func newReview(req request) (review, error) {
	g, err := variant.Load(strings.NewReader(req.Record))
	if err != nil {
		return review{}, err
	}
	judged, err := ai.Analyst{}.Review(context.Background(), g)
	if err != nil {
		return review{}, err
	}
	var result review
	chart := []ai.Chances{judged.Start}
	for _, step := range judged.Steps {
		if step.Action.Kind == variant.RollAction {
			chart = append(chart, step.Chances)
		}
		chart[len(chart)-1] = step.Chances
		if step.Loss >= leastLoss {
			result.Slips = append(result.Slips, slip{Seat: step.Action.Seat, Roll: len(chart) - 1, Loss: step.Loss, step: step})
		}
	}
	for _, seat := range judged.Seats {
		entry := seatReview{Seat: seat.Seat, Luck: seat.Luck, Choices: seat.Choices, Errors: seat.Errors}
		for _, chances := range chart {
			entry.Chances = append(entry.Chances, chances[seat.Seat])
		}
		result.Seats = append(result.Seats, entry)
	}
	result.Slips = worst(result.Slips, req.Players)
	for i := range result.Slips {
		s := &result.Slips[i]
		s.Played = show(g.Rules(), s.step.Action.Before, s.step.Action.Move, req.Theme)
		s.Best = show(g.Rules(), s.step.Action.Before, s.step.Best, req.Theme)
	}
	return result, nil
}

// worst picks the people's worst moves, or anyone's if they made none.
func worst(slips []slip, p players) []slip {
	byPerson := func(s slip) bool { return p[s.Seat].isPerson() }
	if slices.ContainsFunc(slips, byPerson) {
		slips = slices.DeleteFunc(slips, func(s slip) bool { return !byPerson(s) })
	}
	slices.SortStableFunc(slips, func(a, b slip) int { return cmp.Compare(b.Loss, a.Loss) })
	return append([]slip{}, slips[:min(len(slips), worstMoves)]...)
}

func show(r variant.Rules, s variant.State, m variant.Move, theme svg.Theme) shownMove {
	shown := shownMove{Picture: svg.Draw(r, theme, svg.Position(s), svg.Trail(r.Path(s, m)), svg.Choices(m))}
	r.Move(s, m, &shown.Events)
	return shown
}
