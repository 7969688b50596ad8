package variant

import (
	"fmt"
	"slices"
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
	text := m.Seat().String()
	if m.hasToken() {
		text += fmt.Sprintf("%d:%s-%s", m.Token()+1, placeWord(m.From()), placeWord(m.To()))
	}
	if m.Counts().Len() > 0 {
		text += "/" + m.Counts().String()
	}
	if m.offerID() != 0 {
		text += strings.TrimSuffix("@"+m.Offer()+"="+m.pickText(), "=")
	}
	return text
}

func (m Move) pickText() string {
	switch seat, token := m.Target(); {
	case token >= 0:
		return seat.String() + strconv.Itoa(token+1)
	case seat != board.NoSeat:
		return seat.String()
	}
	return numberText(uint64(m.PickedSteps()))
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
	text, offer, hasOffer := strings.Cut(strings.ReplaceAll(words.Clean(text), " ", ""), "@")
	m, err := parseTokenMove(text, hasOffer)
	if err != nil || !hasOffer {
		return m, err
	}
	name, picked, hasPick := strings.Cut(offer, "=")
	id := uint8(slices.Index(knownOffers(), name) + 1)
	if id == 0 {
		return Move{}, words.Unknown("offer", name, knownOffers())
	}
	if !hasPick {
		return m.withOffer(id, 0), nil
	}
	if steps, err := strconv.Atoi(picked); err == nil && steps > 0 && steps <= maxSteps {
		return m.withOffer(id, uint8(steps)), nil
	}
	seat, token, err := parseToken(picked, true)
	switch {
	case err != nil:
		return Move{}, fmt.Errorf("an offer picks 1 to %d steps, a seat or a token: %w", maxSteps, err)
	case token < 0:
		return m.withOffer(id, pickedSeat+uint8(seat)), nil
	}
	return m.withOffer(id, pickedToken+uint8(seat)*8+uint8(token)), nil
}

// parseToken reads a word such as red2. If a seat alone will do, its token is -1.
func parseToken(word string, seatWillDo bool) (board.Seat, int, error) {
	name := strings.TrimRight(word, "0123456789")
	seat, err := board.ParseSeat(name)
	if err != nil || name == word && seatWillDo {
		return seat, -1, err
	}
	number, err := strconv.Atoi(word[len(name):])
	if err != nil || number < 1 || number > MaxTokens {
		return seat, -1, fmt.Errorf("%s needs a token's number from 1 to %d", words.Quote(word), MaxTokens)
	}
	return seat, number - 1, nil
}

// parseTokenMove reads what comes before any offer, which may need no token or count.
func parseTokenMove(text string, hasOffer bool) (Move, error) {
	who, rest, hasColon := strings.Cut(text, ":")
	where, spent, hasSlash := strings.Cut(rest, "/")
	fromWord, toWord, hasDash := strings.Cut(where, "-")
	if seat, err := board.ParseSeat(text); err == nil && hasOffer {
		return noPath(seat).move, nil
	}
	if !hasColon || !hasSlash && !hasOffer || !hasDash {
		return Move{}, fmt.Errorf("write a move like %q", "red2:13-17/4")
	}
	seat, token, err := parseToken(who, false)
	if err != nil {
		return Move{}, err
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
	if hasSlash && !counts.spendable() {
		return Move{}, fmt.Errorf("a move spends one count or two dice, not %s", words.Quote(spent))
	}
	return newMove(seat, uint(token), laneFor(from), laneFor(to), counts), nil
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
