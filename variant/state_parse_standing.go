package variant

import (
	"errors"
	"math/bits"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// readStanding reads who has finished or resigned, and whose turn it is or who
// won. Unless the places were read, it cannot check those against them.
func (p *stateParser) readStanding(placed bool) {
	s, e := &p.s, p.e
	turns, winners := p.seats("turn"), p.seats("winner")
	p.readResigned()
	finished := p.seats("finished")
	if len(p.list("turn"))+len(p.list("winner")) != 1 {
		p.faults = append(p.faults, errors.New("a position needs one seat as either turn or winner"))
		return
	}
	if !placed || len(turns)+len(winners) != 1 {
		return
	}
	if p.allow("ranks", winners != nil, "a winner") {
		p.readFinished(finished, nil)
		p.readRanks(winners[0])
		return
	}
	p.readFinished(finished, winners)
	if turns != nil {
		switch s.turn = turns[0]; {
		case e.decided(s):
			p.fault("turn", "the game is over, so it needs winner instead")
		case !s.playing().has(s.turn):
			p.fault("turn", "%v is out of the game", s.turn)
		}
		return
	}
	if !e.decided(s) && e.turnEnders != nil { // a rule may have ended it
		if e.endOnScore(s, nil, nil); s.turn != winners[0] {
			p.fault("winner", "on score it is %v, not %v", s.turn, winners[0])
		}
		return
	}
	if !e.decided(s) || s.seats == s.standing.resigned() {
		p.fault("winner", "%v has not won: the game is not decided", winners[0])
		return
	}
	if s.endGame(nil); s.turn != winners[0] {
		p.fault("winner", "it is %v, not %v", s.turn, winners[0])
	}
	if !e.playOn && s.nextRank() > 2 {
		p.fault("winner", "others have finished too, which needs play-on=on")
	}
	if s.playing() == 0 {
		p.fault("winner", "the game would have ended before its last seat finished or resigned")
	}
}

// readRanks reads the ranks of a game that was stopped, one for each seat in play.
func (p *stateParser) readRanks(winner board.Seat) {
	seats, list := p.s.seats.list(), p.list("ranks")
	if len(list) != len(seats) {
		p.fault("ranks", "it has %d ranks for %d seats", len(list), len(seats))
		return
	}
	var ranks Ranks
	for i, word := range list {
		rank, err := strconv.Atoi(word)
		if err != nil || rank < 1 || rank > len(seats) {
			p.fault("ranks", "%s is not a rank from 1 to %d", words.Quote(word), len(seats))
			return
		}
		ranks[seats[i]] = int8(rank)
	}
	if p.s.stop(ranks, nil); ranks[winner] != 1 || p.s.turn != winner {
		p.fault("winner", "%v is not the first seat of rank 1", winner)
	}
}

func (p *stateParser) readResigned() {
	s := &p.s
	for _, seat := range p.seats("resigned") {
		if s.playing().has(seat) {
			s.markResigned(s.team(seat))
		}
	}
	for _, seat := range s.standing.resigned().list() {
		if sd := p.e.side(seat); sd.word(s) != sd.padding {
			p.fault("resigned", "%v has tokens out of the yard", seat)
		}
	}
}

// readFinished marks the seats that have finished: first as listed, then the
// winners, then any others with enough tokens home, in seat order.
func (p *stateParser) readFinished(listed, winners []board.Seat) {
	s, e := &p.s, p.e
	order := slices.Clone(listed)
	for _, seat := range winners {
		order = append(order, s.team(seat).list()...)
	}
	claimed := len(order)
	// Beside resignations a winner need not have finished.
	byDefault := s.teamsIn(s.playing()) <= 1
	for i, seat := range append(order, e.seats.list()...) {
		isHome := bits.OnesCount8(e.homeTokens(s, e.side(seat))) >= int(e.toWin)
		switch {
		case s.standing.finished().has(seat):
		case isHome && s.playing().has(seat):
			s.markFinished(seat)
		case i < len(listed) && (e.finishers == nil || !s.playing().has(seat)):
			p.fault("finished", "%v has not finished", seat)
		case i < len(listed), i < claimed && !byDefault && s.playing().has(seat) && e.finishesEarly(s, seat):
			s.markFinished(seat)
		}
	}
}
