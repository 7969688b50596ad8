package yut

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// The stations, for the rules. Those from 20 to 24 and from 25 to 28 lie on the diagonals.
const (
	middle board.Place = 22
	finish board.Place = 29
)

var (
	// turns has the side way that a token may take if its move begins there.
	turns = [finish + 1]board.Place{4: 20, 9: 25, middle: 27}
	// ahead and behind have the steps that do not follow the stations' numbers.
	ahead  = [finish + 1]board.Place{19: finish, 24: 14, 26: middle, 28: 19}
	behind = [finish + 1]board.Place{0: 19, 20: 4, 25: 9, 27: middle}
)

func step(_ variant.Rules, _ variant.State, p variant.Path, left int, next variant.Places) (variant.Places, error) {
	switch at := p.To(); {
	case at == board.Yard || at > finish:
	case left < 0 && behind[at] != 0:
		next = variant.PlacesOf(behind[at])
	case left < 0:
	case p.Len() == 0 && turns[at] != 0:
		next = next.With(turns[at])
	case at == middle && p.Last().Motion == variant.Veer: // from the second diagonal, straight on
		next = variant.PlacesOf(turns[middle])
	case ahead[at] != 0:
		next = variant.PlacesOf(ahead[at])
	}
	return next, nil
}

// worth is what a token scores on each station: 12 less the steps of its
// shortest way to the goal, and 24 at the goal.
var worth = func() (worth [finish + 1]int) {
	for at := range finish {
		worth[at] = 12 - stepsLeft(at)
	}
	worth[finish] = 24
	return worth
}()

func stepsLeft(at board.Place) int {
	switch {
	case at == finish:
		return 0
	case ahead[at] != 0:
		return 1 + stepsLeft(ahead[at])
	case turns[at] != 0:
		return 1 + min(stepsLeft(at+1), stepsLeft(turns[at]))
	}
	return 1 + stepsLeft(at+1)
}

func score(r variant.Rules, s variant.State, seat board.Seat, _ int) (score int) {
	for token := range r.Tokens() {
		if at := s.Place(seat, token); at != board.Yard && at <= finish {
			score += worth[at]
		}
	}
	return score
}
