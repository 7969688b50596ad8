package variant

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Move is one token spending one count, or both dice at once, to reach a
// place, or the taking of an [Offer]. It is a comparable value of 8 bytes. The
// zero Move is no move.
//
// Its text is the seat and the token's number from 1, the places, and the
// counts: "red2:13-33/4", "blue1:yard-0/2+3". An offer follows with its pick:
// "red2:13-16/7@split=3", "red1:2-40/11@swap=blue3", "red@decline".
type Move struct {
	bytes uint64
}

// Where the parts of a move lie, after its seat.
const (
	tokenShift  = 3
	noToken     = 1 << 6
	offerShift  = 8
	fromShift   = 16
	toShift     = 24
	countsShift = 32 // two bytes
	stepsShift  = 48 // the counts as one (see Counts.asOne), or an offer's pick
)

// An offer's pick is 0 for none, some steps, or one of these plus its number.
const (
	pickedSeat  = 64
	pickedToken = 128 // eight for each seat
)

func newMove(seat board.Seat, token uint, from, to uint8, spent Counts) Move {
	return Move{uint64(seat&7) | uint64(token&7)<<tokenShift | uint64(from)<<fromShift | uint64(to)<<toShift |
		uint64(uint16(spent.bytes))<<countsShift | uint64(spent.asOne())<<stepsShift}
}

// Seat returns the seat that owns the token. With teams it may be the partner
// of the seat whose turn it is.
func (m Move) Seat() board.Seat { return board.Seat(m.bytes & 7) }

// Token returns the token's index, from 0, or -1 for an offer that picks none.
func (m Move) Token() int { return int(m.token()) - int(m.bytes&noToken/noToken) }

// From returns where the token stands before the move.
func (m Move) From() board.Place { return placeOf(uint8(m.bytes >> fromShift)) }

// To returns where the token stands after the move, and after every slip,
// jump and flight that is part of it.
func (m Move) To() board.Place { return placeOf(m.end()) }

// Counts returns what the move spends: one count, or both dice.
func (m Move) Counts() Counts { return Counts{uint32(uint16(m.bytes >> countsShift))} }

// Offer returns the name of the offer that the move takes, or "".
func (m Move) Offer() string {
	if m.offerID() == 0 {
		return ""
	}
	return knownOffers()[m.offerID()-1]
}

// PickedSteps returns the steps that were picked for an offer, or 0.
func (m Move) PickedSteps() int {
	if m.offerID() == 0 || m.asOne() >= pickedSeat {
		return 0
	}
	return int(m.asOne())
}

// Target returns the seat that was picked for an offer, or board.NoSeat, and
// which of its tokens, or -1.
func (m Move) Target() (seat board.Seat, token int) {
	switch pick := m.asOne(); {
	case m.offerID() == 0 || pick < pickedSeat:
		return board.NoSeat, -1
	case pick < pickedToken:
		return board.Seat(pick - pickedSeat), -1
	default:
		return board.Seat(pick-pickedToken) / 8, int(pick % 8)
	}
}

func (m Move) offerID() uint8 { return uint8(m.bytes >> offerShift) }

func (m Move) hasToken() bool { return m.bytes&noToken == 0 }

// offering returns the move as an offer with the lowest of some picks; see definition.picks.
func (m Move) offering(o *Offer, picks uint64) Move {
	first := [...]uint8{PickSeat: pickedSeat, PickSteps: 1, PickRival: pickedToken}[o.pick]
	return m.withOffer(o.id, first+uint8(bits.TrailingZeros64(picks)))
}

func (m Move) withOffer(id, pick uint8) Move {
	return Move{m.bytes&^(0xff<<stepsShift) | uint64(id)<<offerShift | uint64(pick)<<stepsShift}
}

// at returns the move by a seat's token that stands on a lane, and has yet to leave it.
func (m Move) at(seat board.Seat, lane uint8) Move {
	return Move{m.bytes&^(7|0xffff<<fromShift) | uint64(seat&7) | uint64(lane)<<fromShift | uint64(lane)<<toShift}
}

// by returns the same move by another token.
func (m Move) by(token uint) Move {
	return Move{m.bytes&^(7<<tokenShift) | uint64(token&7)<<tokenShift}
}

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
