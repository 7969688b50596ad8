package variant

import "github.com/homeward-go/homeward/board"

// A standing says who is still racing. From the low bits up it has the set of
// seats that are out of the game, the set that have finished, and three bits of
// rank for each seat. A seat that is out but has not finished has resigned; one
// that has finished but is not out is helping its partner.
type standing uint32

const (
	finishedShift          = board.MaxSeats
	rankShift              = 2 * board.MaxSeats
	rankBits      standing = (1<<(3*board.MaxSeats) - 1) << rankShift
	inTeams       standing = 1 << 30
	stopped       standing = 1 << 31 // the game ended before the race did
)

func (st standing) out() seatSet      { return seatSet(st) & allSeats }
func (st standing) finished() seatSet { return seatSet(st>>finishedShift) & allSeats }
func (st standing) resigned() seatSet { return st.out() &^ st.finished() }

func (s *State) playing() seatSet { return s.seats &^ s.standing.out() }

func (s *State) setRank(seats seatSet, rank int) {
	for ; seats != 0; seats &= seats - 1 {
		s.standing |= standing(rank&7) << (rankShift + 3*uint(seats.first()))
	}
}

// nextRank returns the rank of the next team to finish.
func (s *State) nextRank() int { return s.teamsIn(s.standing.out()&s.standing.finished()) + 1 }

// Winner returns the winner once the game is over; of a team, its first seat.
func (s State) Winner() (board.Seat, bool) {
	if !s.over() {
		return board.NoSeat, false
	}
	return s.turn, true
}

// Won reports whether the game is over and the seat, or its team, won it.
func (s State) Won(seat board.Seat) bool { return s.over() && s.Rank(seat) == 1 }

// Rank returns the seat's rank from 1, or 0 while that is open. Partners share
// a rank, and so do all the seats that are still racing when the game ends. A
// seat that resigns ranks behind every seat then in the game.
func (s State) Rank(seat board.Seat) int {
	if s.probe.refuse(); !s.seats.has(seat) {
		return 0
	}
	return int(s.standing >> (rankShift + 3*uint(seat)) & 7)
}

// Resigned reports whether the seat, or its team, has resigned.
func (s State) Resigned(seat board.Seat) bool {
	s.probe.refuse()
	return s.standing.resigned().has(seat)
}

// markFinished records that a seat has finished, and reports whether its whole team has.
func (s *State) markFinished(seat board.Seat) bool {
	s.standing |= standing(setOf(seat)) << finishedShift
	team := s.team(seat)
	if team&^s.standing.finished() != 0 {
		return false
	}
	s.setRank(team, s.nextRank())
	s.standing |= standing(team)
	return true
}

func (s *State) endGame(log *Log) {
	s.setRank(s.playing(), s.nextRank())
	s.declareWinners(log)
}

func (s *State) declareWinners(log *Log) {
	s.clearRoll()
	s.facts = s.layout.find(Fact{Key: rollKey}).set(s.facts, 0)
	s.flags, s.moved, s.earlierCameLast = gameOver, 0, 0
	var winners seatSet
	for seats := s.seats; seats != 0; seats &= seats - 1 {
		if seat := seats.first(); s.Rank(seat) == 1 {
			winners |= setOf(seat)
			log.note(Won, seat, Counts{}, nil)
		}
	}
	s.turn = winners.first()
}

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

var reasonResigned = NewReason("resigned", "the seat resigned")

// Resign returns the state after a seat and its team give up, which they may
// do at any time. Their tokens go back to the yard, and the last seat or team
// left wins. Nothing changes if the seat already has a rank, or is not in play.
// The log may be nil.
func (r Rules) Resign(s State, seat board.Seat, log *Log) State {
	e := r.engine()
	if s.probe.refuse(); s.over() || !s.playing().has(seat) {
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
	case e.inRollOff(&s):
		e.goOnRollOff(&s, team, team.has(s.turn), log)
	case team.has(s.turn):
		e.endTurn(&s, log)
	case s.flags&moving != 0:
		e.awaitMove(&s, true, log)
	}
	return s
}

func (s *State) markResigned(team seatSet) {
	s.setRank(team, s.teamsIn(s.seats&^s.standing.resigned()))
	s.standing = s.standing&^(standing(team)<<finishedShift) | standing(team)
}
