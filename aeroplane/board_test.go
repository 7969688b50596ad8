package aeroplane_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func TestBoardsShowColoursAndFlights(t *testing.T) {
	for text, want := range map[string]struct {
		firstColour, flight board.Place
		crosses             []board.Place // of the opposite seat
	}{
		"aeroplane":             {1, 17, []board.Place{52}},
		"aeroplane/cross":       {0, 4, nil},
		"aeroplane/traditional": {2, 18, []board.Place{53}},
	} {
		t.Run(text, func(t *testing.T) {
			r, err := variant.Parse(text)
			require.NoError(t, err)
			b := r.Board()
			plan := b.Plan(r.Tokens())
			require.Len(t, plan.Colours, len(b.Cells))
			require.Len(t, plan.Flights, 4)
			for _, seat := range r.Seats() {
				at := func(s board.Seat, p board.Place) board.Point { return plan.Points[b.Cell(s, p)] }
				flight := plan.Flights[seat]
				assert.Equal(t, board.Flight{Seat: seat, From: at(seat, want.flight), To: at(seat, want.flight+12)}, flight)

				var crossed []board.Place
				for p := range b.Last() {
					kind := b.Info(seat, p).Kind
					own := kind != board.Ring || p%4 == want.firstColour
					assert.Equal(t, own, plan.Colours[b.Cell(seat, p)] == seat, "%v's place %d", seat, p)
					if kind == board.Column && liesUnder(flight, at((seat+2)%4, p)) {
						crossed = append(crossed, p)
					}
				}
				assert.Equal(t, want.crosses, crossed, "%v's flight", seat)
			}
		})
	}
}

// liesUnder reports whether going by way of p makes a flight no longer.
func liesUnder(f board.Flight, p board.Point) bool {
	length := func(a, b board.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	return length(f.From, p)+length(p, f.To)-length(f.From, f.To) < 0.001
}
