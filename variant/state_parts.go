package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// Places returns where each of a seat's tokens stands, as [State.Place] does
// for one, and several times faster.
func (s State) Places(seat board.Seat) [MaxTokens]board.Place {
	own := lanes.Unless(!s.seats.has(seat), s.word(s.base(seat))&(1<<(8*s.tokens)-1))
	w := (own | lanes.Tops - lanes.Every) ^ lanes.Tops // each lane less one
	return [...]board.Place{
		board.Place(w), board.Place(w >> 8), board.Place(w >> 16), board.Place(w >> 24),
		board.Place(w >> 32), board.Place(w >> 40), board.Place(w >> 48), board.Place(w >> 56),
	}
}

// Cleared returns all that a state between rolls holds besides places: its
// canonical form, with every token in the yard. It is for comparing and for
// keying tables, not for play.
func (r Rules) Cleared(s State) State {
	if s.moved != 0 { // nothing else tells tokens apart between rolls
		s = r.Canonical(s)
	}
	s.clearBoard()
	return s
}
