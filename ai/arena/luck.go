package arena

import (
	"context"
	"math"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// luck adds up what the rolls did for the first entrant, leaving out the first
// few actions. A roll's luck is the entrant's chance after it, less the mean of
// that over all rolls. Whatever the judge thinks, its own mean is therefore 0.
func (g *game) luck(ctx context.Context, from int) (luck float64) {
	seat := g.seats[slices.IndexFunc(g.seats, func(seat board.Seat) bool { return g.entrant[seat] == 0 })]
	s := g.Rules.Start()
	for i, a := range g.history {
		if i >= from && a.roll != (dice.Roll{}) {
			luck += g.rollLuck(ctx, s, a.roll, seat)
		}
		s = a.after(g.Rules, s)
	}
	return luck
}

// rollLuck is 0 where any roll cannot be judged, which keeps the mean at 0.
func (g *game) rollLuck(ctx context.Context, s variant.State, rolled dice.Roll, seat board.Seat) (luck float64) {
	judge := g.Compare.judge()
	x := search.Open(ctx, g.Rules, s, func(s variant.State) search.Chances { return judge.Evaluate(g.Rules, s) })
	defer x.Close()
	for _, o := range g.Rules.DiceAt(s).Outcomes() {
		chance := min(max(x.Value(g.Rules.Roll(s, o.Roll, nil), 0)[seat], 0), 1)
		if luck -= o.Chance * chance; faces(o.Roll) == faces(rolled) {
			luck += chance
		}
	}
	if math.IsNaN(luck) {
		return 0
	}
	return luck
}

// faces counts the dice that show each face, which leaves out their order.
func faces(roll dice.Roll) (shown [dice.MaxFace + 1]uint8) {
	for i := range roll.Len() {
		shown[roll.Face(i)]++
	}
	return shown
}
