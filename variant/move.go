package variant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Move is one token spending one count, or both dice at once, to reach a
// place. It is a comparable value of 8 bytes. The zero Move is no move.
//
// Its text is the seat and the token's number from 1, the places, and the
// counts: "red2:13-33/4", "blue1:yard-0/2+3".
type Move struct {
	bytes uint64
}

// Where the parts of a move lie, after its seat.
const (
	tokenShift  = 8
	fromShift   = 16
	toShift     = 24
	countsShift = 32 // two bytes
	stepsShift  = 48 // the counts as one; see Counts.asOne
)

func newMove(seat board.Seat, token uint, from, to uint8, spent Counts) Move {
	return Move{uint64(seat&7) | uint64(token&7)<<tokenShift | uint64(from)<<fromShift | uint64(to)<<toShift |
		uint64(uint16(spent.bytes))<<countsShift | uint64(spent.asOne())<<stepsShift}
}

// Seat returns the seat that owns the token. With teams it may be the partner
// of the seat whose turn it is.
func (m Move) Seat() board.Seat { return board.Seat(m.bytes & 7) }

// Token returns the token's index, from 0.
func (m Move) Token() int { return int(m.token()) }

// From returns where the token stands before the move.
func (m Move) From() board.Place { return placeOf(uint8(m.bytes >> fromShift)) }

// To returns where the token stands after the move, and after every slip,
// jump and flight that is part of it.
func (m Move) To() board.Place { return placeOf(m.end()) }

// Counts returns what the move spends: one count, or both dice.
func (m Move) Counts() Counts { return Counts{uint32(uint16(m.bytes >> countsShift))} }

func (m Move) token() uint { return uint(m.bytes >> tokenShift & 7) }

func (m Move) end() uint8 { return uint8(m.bytes>>toShift) & lanes.None }

func (m Move) asOne() uint8 { return uint8(m.bytes >> stepsShift) }

func (m Move) endingAt(lane uint8) Move {
	return Move{m.bytes&^(0xff<<toShift) | uint64(lane)<<toShift}
}

// String returns the move's text, which is empty for the zero Move.
func (m Move) String() string {
	if m == (Move{}) {
		return ""
	}
	return fmt.Sprintf("%v%d:%s-%s/%v", m.Seat(), m.Token()+1, placeWord(m.From()), placeWord(m.To()), m.Counts())
}

func placeWord(p board.Place) string {
	if p == board.Yard {
		return "yard"
	}
	return p.String()
}

func parsePlace(word string) (board.Place, error) {
	if word == "-" || word == "yard" {
		return board.Yard, nil
	}
	n, err := strconv.Atoi(word)
	if err != nil || n < 0 || n >= board.MaxPlaces {
		return board.Yard, fmt.Errorf("%s is not a place", words.Quote(word))
	}
	return board.Place(n), nil
}

// ParseMove reads a move's text. It does not say whether the move is legal.
func ParseMove(text string) (Move, error) {
	m, err := parseMove(text)
	if err != nil {
		return Move{}, fmt.Errorf("move %s: %w", words.Quote(text), err)
	}
	return m, nil
}

func parseMove(text string) (Move, error) {
	if len(text) > words.MaxText {
		return Move{}, fmt.Errorf("it is longer than %d bytes", words.MaxText)
	}
	who, rest, hasColon := strings.Cut(strings.ReplaceAll(words.Clean(text), " ", ""), ":")
	where, spent, hasSlash := strings.Cut(rest, "/")
	fromWord, toWord, hasDash := strings.Cut(where, "-")
	if !hasColon || !hasSlash || !hasDash {
		return Move{}, fmt.Errorf("write a move like %q", "red2:13-17/4")
	}
	name := strings.TrimRight(who, "0123456789")
	seat, err := board.ParseSeat(name)
	if err != nil {
		return Move{}, err
	}
	number, err := strconv.Atoi(who[len(name):])
	if err != nil || number < 1 || number > MaxTokens {
		return Move{}, fmt.Errorf("%s needs a token's number from 1 to %d", words.Quote(who), MaxTokens)
	}
	from, err := parsePlace(fromWord)
	if err != nil {
		return Move{}, err
	}
	to, err := parsePlace(toWord)
	if err != nil {
		return Move{}, err
	}
	var counts Counts
	if err := counts.UnmarshalText([]byte(spent)); err != nil {
		return Move{}, err
	}
	if !counts.spendable() {
		return Move{}, fmt.Errorf("a move spends one count or two dice, not %s", words.Quote(spent))
	}
	return newMove(seat, uint(number-1), laneFor(from), laneFor(to), counts), nil
}

// MarshalText returns the move's text.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (m *Move) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*m = Move{}
		return nil
	}
	move, err := ParseMove(string(text))
	if err == nil {
		*m = move
	}
	return err
}
