package variant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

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
