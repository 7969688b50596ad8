package variant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// A Move is one token spending one count, or both dice at once. It is a
// comparable value of 8 bytes. The zero Move is no move.
//
// Its text is the seat and the token's number from 1, the places, and the
// counts: "red2:13-33/4", "blue1:yard-0/2+3".
type Move struct {
	bytes uint64 // seat, token, from, to, count, and for a sum its lower die
}

func newMove(seat board.Seat, token uint, from, to uint8, c Count, of Counts) Move {
	lowDie := zeroIf(c < sumKind, uint64(uint8(of.bytes)))
	return Move{uint64(seat&7) | uint64(token&7)<<8 | uint64(from)<<16 | uint64(to)<<24 | uint64(c)<<32 | lowDie<<40}
}

// Seat returns the seat that owns the token. With teams it may be the partner
// of the seat whose turn it is.
func (m Move) Seat() board.Seat { return board.Seat(m.bytes & 7) }

// Token returns the token's index, from 0.
func (m Move) Token() int { return int(m.bytes >> 8 & 7) }

// From returns where the token stands before the move.
func (m Move) From() board.Place { return placeOf(uint8(m.bytes >> 16)) }

// To returns where the token stands after the move, and after every slip,
// jump and flight that is part of it.
func (m Move) To() board.Place { return placeOf(uint8(m.bytes >> 24)) }

// Counts returns what the move spends: one count, or both dice.
func (m Move) Counts() Counts {
	c := m.count()
	if c.kind() != sumKind {
		return Counts{uint32(c)}
	}
	low := Count(m.bytes >> 40)
	return CountsOf(low, Die(c.Steps()-low.Steps()))
}

func (m Move) count() Count { return Count(m.bytes >> 32) }

func (m Move) endingAt(p board.Place) Move {
	return Move{m.bytes&^(0xff<<24) | uint64(laneFor(p))<<24}
}

// asOne returns the count that stands for spending all of l in one move, or
// the zero Count if no move can.
func (l Counts) asOne() Count {
	switch {
	case l.Len() == 1:
		return l.At(0)
	case l.Len() == 2 && l.At(1).IsDie():
		return countOf(sumKind, l.At(0).Steps()+l.At(1).Steps())
	}
	return 0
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
	if counts.asOne() == 0 {
		return Move{}, fmt.Errorf("a move spends one count or two dice, not %s", words.Quote(spent))
	}
	return newMove(seat, uint(number-1), laneFor(from), laneFor(to), counts.asOne(), counts), nil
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
