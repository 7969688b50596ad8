package engine

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A scenery is the bare board, the points that tokens move between, and the dice.
type scenery struct {
	Picture string                       `json:"picture"`
	Routes  map[board.Seat][]board.Point `json:"routes"` // by place
	Yards   map[board.Seat][]board.Point `json:"yards"`  // by token
	Dice    diceLook                     `json:"dice"`
}

// A diceLook says how to draw a game's dice.
type diceLook struct {
	dice.Set
	// Shows has, for shells or sticks, how they lie for each face.
	Shows map[int][]dice.Lot `json:"shows"`
}

func lookOf(set dice.Set) diceLook {
	look, one := diceLook{Set: set, Shows: map[int][]dice.Lot{}}, set
	one.N = 1
	for face := set.Low; face <= set.High; face++ {
		look.Shows[face] = one.Show(dice.Of(face))
	}
	return look
}

func newScenery(r variant.Rules, theme svg.Theme) *scenery {
	s := &scenery{Picture: svg.Draw(r, theme), Routes: map[board.Seat][]board.Point{}, Yards: map[board.Seat][]board.Point{}, Dice: lookOf(r.Dice())}
	b := r.Board()
	plan := b.Plan(r.Tokens())
	for _, seat := range r.Seats() {
		s.Yards[seat] = plan.Yards[seat].Slots
		var at board.Point // a place that the route skips repeats the one before
		for place := range board.Place(b.Places()) {
			if cell := b.Cell(seat, place); cell != board.NoCell {
				at = plan.Points[cell]
			}
			s.Routes[seat] = append(s.Routes[seat], at)
		}
	}
	return s
}
