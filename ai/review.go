package ai

import (
	"context"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Review tells how a game was won and lost. All its figures are winning
// chances, so a Loss of 0.05 is five games in a hundred.
type Review struct {
	// Start holds the chances before the first action.
	Start Chances `json:"start"`
	// Steps has an entry for each action, in order.
	Steps []Step `json:"steps"`
	// Seats has an entry for each seat in play, clockwise.
	Seats []SeatReview `json:"seats"`
}

// A Step is one action of a game, judged. Where a game plays on after a seat has
// won, Luck and Loss are in chances of taking the best rank that is left.
type Step struct {
	Action variant.Action `json:"action"`
	// Chances holds the chances after the action.
	Chances Chances `json:"chances"`
	// Luck is, for a roll, how much better it was for each seat than the
	// average roll, if both are played as well as can be.
	Luck [board.MaxSeats]float64 `json:"luck"`
	// Best is, for a move, the best that there was, and Loss is how much
	// worse the move played was.
	Best variant.Move `json:"best"`
	Loss float64      `json:"loss"`
}

// A SeatReview sums up one seat's game.
type SeatReview struct {
	Seat board.Seat `json:"seat"`
	// Luck is what all the rolls did for the seat, its rivals' too. Over
	// many games it comes to nothing.
	Luck float64 `json:"luck"`
	// Loss is what its errors cost it.
	Loss float64 `json:"loss"`
	// Choices is how often it had more than one move, and Errors how often
	// it then played one that was worse than the best.
	Choices int `json:"choices"`
	Errors  int `json:"errors"`
}

// negligible is a loss that is only rounding.
const negligible = 1e-6

// Review judges every action of a game so far.
func (a Analyst) Review(ctx context.Context, g *variant.Game) (*Review, error) {
	if g == nil || g.Rules() == (variant.Rules{}) {
		return nil, errNoGame
	}
	r, start := g.Rules(), g.State()
	actions := slices.Collect(g.Actions())
	if len(actions) > 0 {
		start = actions[0].Before
	}
	if err := a.check(ctx, r, start); err != nil {
		return nil, err
	}
	analysis := a.start(ctx, r)
	chances, err := analysis.chances(start)
	if err != nil {
		return nil, err
	}
	review := &Review{Start: chances, Steps: make([]Step, len(actions))}
	var totals [board.MaxSeats]SeatReview
	for i, action := range actions {
		step := &review.Steps[i]
		step.Action = action
		if err := analysis.judge(step, &totals); err != nil {
			return nil, err
		}
		for seat, luck := range step.Luck {
			totals[seat].Luck += luck
		}
	}
	for _, seat := range r.Seats() {
		totals[seat].Seat = seat
		review.Seats = append(review.Seats, totals[seat])
	}
	return review, nil
}

// judge fills in a step, and adds a move's loss to its seat's total.
func (a analysis) judge(step *Step, totals *[board.MaxSeats]SeatReview) (err error) {
	r, before := a.rules, step.Action.Before
	step.Best = step.Action.Move
	if step.Chances, err = a.chances(step.Action.After); err != nil {
		return err
	}
	after := step.Chances
	if _, playsOn := winners(before); playsOn {
		if after, err = a.placeChances(before, step.Action.After); err != nil {
			return err
		}
	}
	switch step.Action.Kind {
	case variant.RollAction:
		for _, o := range r.DiceAt(before).Outcomes() {
			other, err := a.placeChances(before, r.Roll(before, o.Roll, nil))
			if err != nil {
				return err
			}
			for seat := range other {
				step.Luck[seat] += o.Chance * (after[seat] - other[seat])
			}
		}
	case variant.MoveAction:
		ranked, err := a.rank(before)
		if len(ranked) < 2 {
			return err
		}
		seat := before.Turn()
		total := &totals[seat]
		total.Choices++
		if loss := ranked[0].Chances[seat] - after[seat]; loss > negligible {
			step.Best, step.Loss = ranked[0].Move, loss
			total.Loss += loss
			total.Errors++
		}
	}
	return nil
}
