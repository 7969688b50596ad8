package variant

import (
	"math/bits"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A finishing says what a count does that would carry a token past the goal.
type finishing string

// The values of the option finish.
const (
	finishExact  finishing = "exact"  // the token cannot spend it
	finishBounce finishing = "bounce" // it goes back by the steps left, but not out of its column
	finishAny    finishing = "any"    // it stops at the goal
)

// overshoot finishes a path that has reached the route's end with steps left.
func (d *definition) overshoot(sd *side, p Path, left int) (Path, error) {
	back := p.move.end()
	for ; left > 0; left-- {
		back = sd.prev[back&lanes.None]
	}
	switch {
	case p.Len() == 0:
		return p, ErrHome
	case d.finish == finishAny:
		return p, nil
	case d.finish == finishBounce && d.kinds[back] == board.Column:
		return p.Then(Bounce, placeOf(back)), nil
	}
	return p, ErrExact
}

var reasonFinished = NewReason("finished", "the seat has finished")

func (d *definition) homeTokens(s *State, sd *side) uint8 {
	// Adding carries into a lane's top bit from a value on.
	from := func(lane uint8) uint64 { return sd.word(s) + uint64(0x80-lane)*lanes.Every }
	return lanes.Gather(from(d.homeLane) &^ from(laneFor(d.last)+1) & lanes.Tops)
}

func (d *definition) allHome(s *State, sd *side) bool { return d.homeTokens(s, sd) == d.allTokens }

func (d *definition) finishesEarly(s *State, seat board.Seat) bool {
	for _, rule := range d.finishers {
		if rule.Finished(d.rules, *s, seat) {
			return true
		}
	}
	return false
}

// finishSeat follows the move by which the mover has finished.
func (d *definition) finishSeat(s *State, next *pending, log *Log) {
	sd := d.mover(s)
	log.note(Finished, sd.seat, Counts{}, nil)
	s.moved = 0
	wholeTeam := s.markFinished(sd.seat)
	if d.decided(s) {
		s.endGame(log)
		return
	}
	if !d.lingers {
		d.sendBack(s, d.capturable(s, sd.own), true, reasonFinished, log)
	}
	if next.then == RollNow {
		s.flags |= earnedRoll
	}
	if next.then = max(next.then, EndRoll); wholeTeam {
		next.then = max(next.then, EndTurn)
	}
	d.carryOut(s, next, log)
}

// decided reports whether the standing ends the game.
func (d *definition) decided(s *State) bool {
	return s.teamsIn(s.playing()) <= 1 || !d.playOn && s.nextRank() > 1
}

// differsInVersion1 reports whether a record of that version means another
// game by these rules: one in which a rule's Finished leaves tokens standing.
func (d *definition) differsInVersion1() bool {
	return !d.lingers && d.finishers != nil && d.toWin == d.tokens && (d.playOn || d.teams)
}

// asInVersion1 returns the rules that a record of that version was played by.
func (r Rules) asInVersion1() Rules {
	if !r.e.differsInVersion1() {
		return r
	}
	old := *r.e
	old.lingers, old.derived = true, new(sync.Map)
	return Rules{&old}
}

var toWinSetting = Setting{
	Key: "to-win", Title: "Tokens home to win", Group: GroupFinishing, Kind: Number, Min: 1, Max: 6,
	Words: map[string]string{"all": ""}, Default: "all",
	Help:      "A seat finishes when this many of its tokens are home.",
	Sentence:  "A seat finishes when it has %s of its tokens home.",
	ValueHelp: map[string]string{"all": "Every token must come home."},
}

// toWin finishes a seat that has some tokens home.
func toWin(tokens int) Rule {
	return Rule{Finished: func(r Rules, s State, seat board.Seat) bool {
		return bits.OnesCount8(r.e.homeTokens(&s, r.e.side(seat))) >= tokens
	}}
}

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
