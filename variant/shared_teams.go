package variant

import "github.com/homeward-go/homeward/board"

// Partner returns the seat's partner. Without teams it reports false.
func (r Rules) Partner(seat board.Seat) (board.Seat, bool) {
	if e := r.engine(); e.teams && e.seats.has(seat) {
		return e.side(seat).partner, true
	}
	return board.NoSeat, false
}

// Mover returns the seat whose tokens are moved in this turn: Turn, or its
// partner once it has finished.
func (s State) Mover() board.Seat {
	if !s.over() && s.standing.finished().has(s.turn) {
		return s.partner(s.turn)
	}
	return s.turn
}

func (d *definition) mover(s *State) *side {
	sd := d.sides[s.turn&7]
	if d.teams && s.standing.finished().has(sd.seat) {
		return d.sides[sd.partner&7]
	}
	return sd
}

// partner returns the opposite seat, or without teams the seat itself. Teams
// have a seat on every arm.
func (s *State) partner(seat board.Seat) board.Seat {
	if s.standing&inTeams == 0 {
		return seat
	}
	n := board.Seat(s.seats.len())
	return (seat + n/2) % n
}

// team returns the seat with its partner, if it has one.
func (s *State) team(seat board.Seat) seatSet { return setOf(seat) | setOf(s.partner(seat)) }

// teamsIn returns how many teams, or lone seats, a set of them has.
func (s *State) teamsIn(seats seatSet) int {
	if s.standing&inTeams != 0 {
		return seats.len() / 2
	}
	return seats.len()
}
