package features

import (
	"iter"
	"math"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	// trialRolls is how many rolls of random games show how a game ends.
	trialRolls = 50_000
	// longGame is the rolls after which a random game is given up.
	longGame = 2500
	// allHome stands for every token, however many a seat has.
	allHome = math.MaxInt8
)

// An Ending is how a game is won, as far as random games show. What is known of
// one game carries over only to another with an equal Ending.
type Ending struct {
	home  int8 // the fewest tokens that a winner had home
	timed bool // the game ends though nobody moves
	facts bool // the rules keep facts beside the tokens
}

// IsRace reports whether the winner is whoever brings every token home, and
// nothing matters for that but where the tokens are.
func (e Ending) IsRace() bool { return e == Ending{home: allHome} }

// TokensNeeded returns the fewest tokens that a winner had home. It is above
// [variant.MaxTokens] if that was all.
func (e Ending) TokensNeeded() int { return int(e.home) }

// Timed reports whether the game ends on score when its time is up.
func (e Ending) Timed() bool { return e.timed }

// RandomEnds yields the last positions of some random games, always the same.
// A game that goes on too long is not over there.
func RandomEnds(r variant.Rules) iter.Seq[variant.State] {
	return func(yield func(variant.State) bool) {
		start := Opening(r)
		for seed, rolls := uint64(0), 0; rolls < trialRolls; seed++ {
			end, n := r.Playout(start, seed, longGame)
			if rolls += max(n, 1); end.Phase() == variant.Moving {
				rolls += variant.MaxMovesInRoll // it earned bonuses without end
			}
			if !yield(end) {
				return
			}
		}
	}
}

// EndingOf finds out how a game is won.
var EndingOf = variant.PerRules(func(r variant.Rules) Ending {
	e := Ending{home: allHome, timed: watchClock(r).runsOut, facts: len(factsInPlay(r)) > 0}
	for end := range RandomEnds(r) {
		for _, seat := range r.Seats() {
			if home := tokensHome(r, end, seat); end.Won(seat) && home < r.Tokens() {
				e.home = min(e.home, int8(home))
			}
		}
	}
	if e.timed && e.home != allHome {
		e.home = 0 // as many as there was time for
	}
	return e
})

func tokensHome(r variant.Rules, s variant.State, seat board.Seat) (n int) {
	for token := range r.Tokens() {
		if r.Board().Home(s.Place(seat, token)) {
			n++
		}
	}
	return n
}
