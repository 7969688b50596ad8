package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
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
	for _, seat := range s.seats.list() {
		add(seat.String(), s.placesText(s.word(s.base(seat))))
	}
	if s.over() {
		add("winner", s.turn.String())
	} else {
		add("turn", s.turn.String())
	}
	for _, f := range turnFields {
		add(f.key, f.write(&s))
	}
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
	add("memo", numberText(s.memo))
	for _, field := range s.layout.fields() {
		if value := s.facts & field.mask >> field.shift; field.Max > 0 {
			add(field.Key, numberText(value))
		} else {
			add(field.Key, strings.Join(seatNames(seatSet(value)), ","))
		}
	}
	return strings.Join(fields, " ")
}

// MarshalText returns the position's text. Reading it back takes the rules, so
// use [ParseState].
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s *State) placesText(word uint64) string {
	places := make([]string, min(s.tokens, MaxTokens))
	for token := range places {
		places[token] = placeOf(lanes.At(word, uint(token))).String()
	}
	return strings.Join(places, ",")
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
