package engine

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A scenery is the bare board, and the points that tokens move between.
type scenery struct {
	Picture string                       `json:"picture"`
	Routes  map[board.Seat][]board.Point `json:"routes"` // by place
	Yards   map[board.Seat][]board.Point `json:"yards"`  // by token
}

func newScenery(r variant.Rules, theme svg.Theme) *scenery {
	s := &scenery{Picture: svg.Draw(r, theme), Routes: map[board.Seat][]board.Point{}, Yards: map[board.Seat][]board.Point{}}
	plan := r.Board().Plan(r.Tokens())
	for _, seat := range r.Seats() {
		s.Yards[seat] = plan.Yards[seat].Slots
		for _, cell := range r.Board().Routes[seat] {
			s.Routes[seat] = append(s.Routes[seat], plan.Points[cell])
		}
	}
	return s
}
