package variant

import (
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Finish says what a count does that would carry a token past the goal.
type Finish string

// The values of the option finish.
const (
	FinishExact  Finish = "exact"  // the token cannot spend it
	FinishBounce Finish = "bounce" // it goes back by the steps left, but not out of its column
	FinishAny    Finish = "any"    // it stops at the goal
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
	case d.finish == FinishAny:
		return p, nil
	case d.finish == FinishBounce && d.kinds[back] == board.Column:
		return p.Then(Bounce, placeOf(back)), nil
	}
	return p, ErrExact
}

var reasonFinished = NewReason("finished", "the seat has finished")

// HomeOf returns the tokens of a seat that are home.
func (r Rules) HomeOf(s State, seat board.Seat) TokenSet {
	s.probe.refuse()
	e := r.engine()
	return e.side(seat).set(e.homeTokens(&s, e.side(seat)))
}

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
	return Rule{Finished: func(r Rules, s State, seat board.Seat) bool { return r.HomeOf(s, seat).Len() >= tokens }}
}
