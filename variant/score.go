package variant

import "github.com/homeward-go/homeward/board"

// Score returns a seat's own score; a team's is the sum of its two seats'.
// Unless a [Rule] says otherwise, a token scores its place, and the last place
// more once it is home. In the yard and off the straight route it scores 0.
func (r Rules) Score(s State, seat board.Seat) int {
	score := 0
	for token := range r.Tokens() {
		switch place := s.Place(seat, token); {
		case r.t.Board.Home(place):
			score += int(place) + int(r.t.last)
		case place > 0 && place < r.t.last:
			score += int(place)
		}
	}
	return score
}

// Ranks holds each seat's rank from 1, by seat.
type Ranks [board.MaxSeats]int8

// EndOnScore returns the state after the game is stopped, as by a clock. Seats
// and teams that have finished keep their ranks, the rest follow by score, and
// those that resigned come last. Of equal scores the later seat ranks higher.
// A game that is over stays as it is. The log may be nil.
func (r Rules) EndOnScore(s State, log *Log) State {
	if !s.over() {
		log.note(Scored, s.turn, Counts{}, nil)
		s.stop(r.ranksOnScore(&s), log)
	}
	return s
}

func (r Rules) ranksOnScore(s *State) (ranks Ranks) {
	// A team's merit is its score, and then its first seat.
	var merits [board.MaxSeats]int
	for seat := range board.Seat(board.MaxSeats) {
		if ranks[seat] = int8(s.Rank(seat)); s.playing().has(seat) {
			merits[seat] = (r.Score(*s, seat)+r.Score(*s, s.partner(seat)))*board.MaxSeats + int(s.team(seat).first())
		}
	}
	for seat := range board.Seat(board.MaxSeats) {
		var ahead seatSet
		for other := range board.Seat(board.MaxSeats) {
			if s.playing().has(other) && merits[other] > merits[seat] {
				ahead |= setOf(other)
			}
		}
		if s.playing().has(seat) {
			ranks[seat] = int8(s.nextRank() + s.teamsIn(ahead))
		}
	}
	return ranks
}

// stop ends a game that the race has not decided, with the given ranks.
func (s *State) stop(ranks Ranks, log *Log) {
	s.standing = s.standing&^rankBits | stopped
	for seat, rank := range ranks {
		s.setRank(s.seats&setOf(board.Seat(seat)), int(rank))
	}
	s.declareWinners(log)
}
