package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
)

// String returns the position's text, which [ParseState] reads back: each
// seat's places by token, then whose turn it is or who won, then whatever else
// the state holds.
//
//	red=-,-,13,56 blue=-,-,-,4 turn=red
func (s State) String() string {
	var fields []string
	add := func(key, value string) {
		if value != "" {
			fields = append(fields, key+"="+value)
		}
	}
	number := func(n uint32) string { return strings.TrimLeft(strconv.FormatUint(uint64(n), 10), "0") }
	for _, seat := range s.seats.list() {
		add(seat.String(), s.laneList(s.word(s.base(seat))))
	}
	if s.over() {
		add("winner", s.turn.String())
	} else {
		add("turn", s.turn.String())
	}
	if s.counts.hasSum() {
		add("counts", s.Counts().join("+"))
	} else {
		add("counts", s.counts.join(","))
	}
	if s.RollsAgain() {
		add("again", "on")
	}
	add("run", number(uint32(s.Run())))
	if s.flags&triesBits == triesBits {
		add("tries", "over")
	} else {
		add("tries", number(uint32(s.Tries())))
	}
	add("moved", tokenList(s.moved))
	add("advanced", tokenList(s.advanced))
	if s.stacked() != 0 {
		add("stacked", s.laneList(s.stacked()))
	}
	add("late", strings.Join(seatNames(s.late), ","))
	// The winners' finish goes without saying.
	if finished := s.standing.finished(); !s.over() || s.standing&stopped != 0 || finished != s.team(s.turn) {
		add("finished", s.rankedList(finished, 1))
	}
	add("resigned", s.rankedList(s.standing.resigned(), -1))
	if s.standing&stopped != 0 {
		var ranks []string
		for _, seat := range s.seats.list() {
			ranks = append(ranks, strconv.Itoa(s.Rank(seat)))
		}
		add("ranks", strings.Join(ranks, ","))
	}
	add("memo", number(s.memo))
	return strings.Join(fields, " ")
}

// MarshalText returns the position's text. Reading it back takes the rules, so
// use [ParseState].
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s *State) laneList(lanes uint64) string {
	places := make([]string, min(s.tokens(), MaxTokens))
	for token := range places {
		places[token] = placeOf(laneOf(lanes, uint(token))).String()
	}
	return strings.Join(places, ",")
}

func tokenList(set uint8) string {
	var numbers []string
	for ; set != 0; set &= set - 1 {
		numbers = append(numbers, strconv.Itoa(int(lowestBit(uint32(set)))+1))
	}
	return strings.Join(numbers, ",")
}

// rankedList names seats in order of rank, rising or falling, which is the
// order in which they finished or resigned.
func (s *State) rankedList(set seatSet, direction int) string {
	seats := set.list()
	slices.SortStableFunc(seats, func(a, b board.Seat) int { return direction * (s.Rank(a) - s.Rank(b)) })
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.String()
	}
	return strings.Join(names, ",")
}
