package variant

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A View is all that a client needs to show a game and offer its moves, with
// nothing about the dice to come. It is plain data that shares no memory with
// the game, and encoding/json writes and reads it.
type View struct {
	Number   int        `json:"number"`   // see Game.Number
	Rules    string     `json:"rules"`    // for Parse
	Position string     `json:"position"` // for ParseState
	Phase    Phase      `json:"phase"`
	Turn     board.Seat `json:"turn"`   // who must act, or who won
	Mover    board.Seat `json:"mover"`  // whose tokens move; see State.Mover
	Winner   board.Seat `json:"winner"` // board.NoSeat until the game is over
	Seats    []SeatView `json:"seats"`
	Roll     dice.Roll  `json:"roll"`   // the latest
	Faces    []int      `json:"faces"`  // the same, as numbers
	Rolls    int        `json:"rolls"`  // how many there have been
	Counts   Counts     `json:"counts"` // those unspent
	Steps    []int      `json:"steps"`  // the same, as numbers
	Moves    []Move     `json:"moves"`  // as Game.Moves lists them
	// Choices has every token of the mover with every count that is unspent,
	// and with both dice where they may be played together. It has one choice
	// for each way of a fork, and for each offer; those that pick no token come last.
	Choices []ChoiceView `json:"choices"`
	// Dice is set if the position has other dice than the rules: what is left of
	// a deck, or one die in place of two. See [Rules.DiceAt].
	Dice dice.Set `json:"dice,omitzero"`
	// Kept has the steps of the counts that are kept from earlier rolls.
	Kept []int `json:"kept,omitempty"`
	// Facts has what the game's rules keep, such as the rounds that have ended.
	Facts   []FactView `json:"facts,omitempty"`
	CanUndo bool       `json:"canUndo"`
	CanRedo bool       `json:"canRedo"`
	// Pledge is set if the dice are verifiable.
	Pledge *dice.Pledge `json:"pledge,omitempty"`
}

// A SeatView is one seat of a [View].
type SeatView struct {
	Seat     board.Seat    `json:"seat"`
	Name     string        `json:"name,omitempty"`
	Places   []board.Place `json:"places"` // by token; -1 is the yard
	Cells    []board.Cell  `json:"cells"`  // the same, as cells of the board
	Home     int           `json:"home"`   // how many tokens are home
	Score    int           `json:"score"`  // see Rules.Score
	Rank     int           `json:"rank"`   // see State.Rank
	Won      bool          `json:"won"`
	Resigned bool          `json:"resigned"`
	Rolls    int           `json:"rolls"` // how many the seat has made
}

// A FactView is one [Fact] of a [View], with its value.
type FactView struct {
	Fact
	Value int          `json:"value"`           // see Facts.Get
	Seats []board.Seat `json:"seats,omitempty"` // the same, if it is a set of seats
}

// A ChoiceView is what would come of picking a token and a count: a move with its
// events, or the reason why there is none. An offer's first event is [Chose].
type ChoiceView struct {
	Seat   board.Seat `json:"seat"`  // the token's owner
	Token  int        `json:"token"` // -1 for an offer that picks none
	Counts Counts     `json:"counts"`
	Steps  []int      `json:"steps"` // the counts, as numbers
	Move   Move       `json:"move"`
	Events []Event    `json:"events,omitempty"`
	Reason *Reason    `json:"reason,omitempty"`
}

// View returns the game as a client may see it.
func (g *Game) View() View {
	if g.rules == (Rules{}) {
		return View{}
	}
	s := g.state
	v := View{
		Number: g.number, Rules: g.rules.String(), Position: s.String(), Phase: s.Phase(), Turn: s.Turn(),
		Mover: s.Mover(), Roll: g.LastRoll(), Faces: facesOf(g.LastRoll()), Rolls: g.Rolls(),
		Counts: s.Counts(), Steps: stepsOf(s.Counts()),
		Moves: g.rules.AppendMoves([]Move{}, s), Choices: g.choices(),
		CanUndo: g.done.Len() > 0, CanRedo: g.undone.Len() > 0,
	}
	v.Winner, _ = s.Winner()
	if set := g.rules.DiceAt(s); set != g.rules.Dice() {
		v.Dice = set
	}
	if s.Kept().Len() > 0 {
		v.Kept = stepsOf(s.Kept())
	}
	for _, f := range g.rules.Facts() {
		fact := FactView{Fact: f, Value: s.Facts().Get(f)}
		if f.Max == 0 && fact.Value != 0 {
			fact.Seats = seatSet(fact.Value).list()
		}
		v.Facts = append(v.Facts, fact)
	}
	for _, seat := range g.rules.Seats() {
		v.Seats = append(v.Seats, g.seatView(seat))
	}
	if pledge, ok := dice.PledgeOf(g.source); ok {
		v.Pledge = &pledge
	}
	return v
}

func (g *Game) seatView(seat board.Seat) SeatView {
	v := SeatView{Seat: seat, Name: g.names[seat], Rank: g.state.Rank(seat), Won: g.state.Won(seat), Resigned: g.state.Resigned(seat), Rolls: g.rolls[seat]}
	v.Score = g.rules.Score(g.state, seat)
	b := g.rules.Board()
	for token := range g.rules.Tokens() {
		place := g.state.Place(seat, token)
		v.Places, v.Cells = append(v.Places, place), append(v.Cells, b.Cell(seat, place))
		if b.Home(place) {
			v.Home++
		}
	}
	return v
}

// spendsOf lists what a token's move may spend: each different count, both
// dice, or nothing.
func (g *Game) spendsOf(token int) (spends []Counts) {
	unspent := g.state.Counts()
	if token < 0 || unspent.Len() == 0 && g.state.Phase() == Moving {
		return []Counts{{}}
	}
	for i := range unspent.Len() {
		if i == 0 || unspent.At(i) != unspent.At(i-1) {
			spends = append(spends, CountsOf(unspent.At(i)))
		}
	}
	if unspent.Len() == 2 {
		spends = append(spends, unspent)
	}
	return spends
}

func (g *Game) choices() []ChoiceView {
	choices := []ChoiceView{}
	add := func(token int, counts Counts) {
		c := ChoiceView{Seat: g.state.Mover(), Token: token, Counts: counts, Steps: stepsOf(counts)}
		moves, err := g.rules.FindAll(g.state, token, counts)
		// Two counts that do not combine are no choice.
		if err != nil && token >= 0 && (counts.Len() < 2 || !errors.Is(err, ErrNoCount)) {
			reason := reasonOf(err)
			c.Reason = &reason
			choices = append(choices, c)
		}
		for _, m := range moves {
			c.Move, c.Steps, c.Events = m, stepsOf(counts), g.preview(m)
			choices = append(choices, c)
		}
	}
	for token := range g.rules.Tokens() {
		for _, counts := range g.spendsOf(token) {
			add(token, counts)
		}
	}
	add(-1, Counts{})
	return choices
}
