package variant

import "github.com/homeward-go/homeward/board"

var reasonResigned = NewReason("resigned", "the seat resigned")

// Resign returns the state after a seat and its team give up, which they may
// do at any time. Their tokens go back to the yard, and the last seat or team
// left wins. Nothing changes if the seat already has a rank, or is not in play.
// The log may be nil.
func (r Rules) Resign(s State, seat board.Seat, log *Log) State {
	e := r.engine()
	if s.over() || !s.playing().has(seat) {
		return s
	}
	team := s.team(seat)
	for seats := team; seats != 0; seats &= seats - 1 {
		log.note(Resigned, seats.first(), Counts{}, nil)
		e.sendBack(&s, e.side(seats.first()).own, true, reasonResigned, log)
	}
	s.markResigned(team)
	switch {
	case e.decided(&s):
		s.endGame(log)
	case team.has(s.turn):
		e.endTurn(&s, log)
	case s.legal != 0:
		e.goOn(&s, log)
	}
	return s
}

func (s *State) markResigned(team seatSet) {
	s.setRank(team, s.teamsIn(s.seats&^s.standing.resigned()))
	s.standing = s.standing&^(standing(team)<<finishedShift) | standing(team)
}
