package variant

import "github.com/homeward-go/homeward/board"

// Score returns a seat's own score; a team's is the sum of its two seats'.
// Unless a [Rule] says otherwise, a token scores its place, and the last place
// more once it is home. In the yard and off the straight route it scores 0.
func (r Rules) Score(s State, seat board.Seat) int {
	e, score := r.engine(), 0
	for token := range int(e.tokens) {
		switch place := s.Place(seat, token); {
		case e.home(laneFor(place)):
			score += int(place) + int(e.last)
		case place > 0 && place < e.last:
			score += int(place)
		}
	}
	for _, rule := range e.scorers {
		score = rule.Score(r, s, seat, score)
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
	if s.probe.refuse(); !s.over() {
		r.engine().endOnScore(&s, nil, log)
	}
	return s
}

func (d *definition) endOnScore(s *State, why error, log *Log) {
	log.note(Scored, s.turn, Counts{}, why)
	s.stop(d.rules.ranksOnScore(s), log)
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

// wellRanked returns a rule's ranks with one for every seat in play, from 1.
func (s *State) wellRanked(ranks Ranks) Ranks {
	last := int8(s.seats.len())
	best := last
	for seat, rank := range ranks {
		if rank < 1 || rank > last || !s.seats.has(board.Seat(seat)) {
			ranks[seat] = last
		}
		best = min(best, ranks[seat])
	}
	for seat := range ranks {
		ranks[seat] -= best - 1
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

var roundsSetting = Setting{
	Key: "rounds", Title: "Rounds", Group: GroupFinishing, Kind: Number, Min: 1, Max: 250,
	Words: map[string]string{"off": ""}, Default: "off",
	Help:      "After this many rounds the game ends on score.",
	Sentence:  "The game ends on score after round %s.",
	ValueHelp: map[string]string{"off": "The game goes on until it is won."},
}

var reasonRounds = NewReason("rounds", "the last round has been played")

// rounds ends the game on score after some rounds. A round ends whenever the
// turn passes to an earlier seat.
func rounds(limit int) Rule {
	ended := Fact{Key: "rounds", Max: limit}
	return Rule{
		Facts: []Fact{ended},
		AfterTurn: func(_ Rules, s State, seat board.Seat) (c Change) {
			if s.Turn() < seat {
				n := s.Facts().Get(ended) + 1
				if c.Facts = s.Facts().With(ended, n); n >= limit {
					c.Then, c.Why = EndGame, reasonRounds
				}
			}
			return c
		},
	}
}
