package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

const (
	protocolVersion = 1
	greetingTime    = 30 * time.Second
)

type hello struct {
	Type     string `json:"type"`
	Protocol int    `json:"protocol"`
}

// A question holds the whole turn, since one process serves many games.
type question struct {
	Type        string                       `json:"type"`
	ID          int                          `json:"id"`
	Rules       string                       `json:"rules"`
	Position    string                       `json:"position"`
	Seat        board.Seat                   `json:"seat"`
	Places      map[board.Seat][]board.Place `json:"places"`
	Cells       map[board.Seat][]board.Cell  `json:"cells"`
	Steps       []int                        `json:"steps"`
	Dice        dice.Set                     `json:"dice,omitzero"`
	Moves       []option                     `json:"moves"`
	Seed        uint32                       `json:"seed"`
	TimeMS      *int64                       `json:"timeMs"`
	Observation []float32                    `json:"observation,omitempty"`
}

// An option is a legal move, with what a program without the rules cannot work out.
type option struct {
	Text     string      `json:"text"`
	Action   int         `json:"action"`
	Offer    string      `json:"offer,omitempty"`
	Pick     *pick       `json:"pick,omitempty"`
	Seat     board.Seat  `json:"seat"`
	Token    int         `json:"token"`
	From     board.Place `json:"from"`
	To       board.Place `json:"to"`
	Cell     board.Cell  `json:"cell"`
	Safe     bool        `json:"safe"`
	Home     bool        `json:"home"`
	Captures int         `json:"captures"`
	After    string      `json:"after"`
}

// A pick is what a move picks for its offer: some steps, a seat, or a seat's token.
type pick struct {
	Steps int         `json:"steps,omitempty"`
	Seat  *board.Seat `json:"seat,omitempty"`
	Token *int        `json:"token,omitempty"`
}

func pickOf(m variant.Move) *pick {
	switch seat, token := m.Target(); {
	case token >= 0:
		return &pick{Seat: &seat, Token: &token}
	case seat != board.NoSeat:
		return &pick{Seat: &seat}
	case m.PickedSteps() > 0:
		return &pick{Steps: m.PickedSteps()}
	}
	return nil
}

// A reply answers a hello or a question.
type reply struct {
	Protocol int    `json:"protocol"`
	Observe  bool   `json:"observe"`
	ID       int    `json:"id"`
	Move     *int   `json:"move"`
	Error    string `json:"error"`
}

func (p *process) greet(ctx context.Context) error {
	ctx, stop := context.WithTimeout(ctx, greetingTime)
	defer stop()
	r, err := p.exchange(ctx, hello{"hello", protocolVersion})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("saying hello (does it flush each line?): %w", err)
	case err != nil:
		return fmt.Errorf("saying hello: %w", err)
	case r.Protocol != protocolVersion:
		return fmt.Errorf(`the program must answer hello with {"protocol": %d}, and gave %d`, protocolVersion, r.Protocol)
	}
	p.observes = r.Observe
	return nil
}

func (p *process) choose(ctx context.Context, t ai.Turn) (variant.Move, error) {
	p.asked++
	q := newQuestion(t, p.observes)
	q.ID = p.asked
	if deadline, ok := ctx.Deadline(); ok {
		left := max(0, time.Until(deadline).Milliseconds())
		q.TimeMS = &left
	}
	r, err := p.exchange(ctx, q)
	switch {
	case err != nil:
	case r.Error != "":
		err = fmt.Errorf("the program reported %q", r.Error)
	case r.ID != q.ID || r.Move == nil:
		err = errors.New(`the program's answer must have the "id" of the question, and a "move"`)
	case *r.Move < 0 || *r.Move >= len(t.Moves):
		err = fmt.Errorf("%d is %w: the list runs from 0 to %d", *r.Move, errIllegal, len(t.Moves)-1)
	default:
		return t.Moves[*r.Move], nil
	}
	return variant.Move{}, err
}

func newQuestion(t ai.Turn, observe bool) question {
	r, s, b, encoding := t.Rules, t.State, t.Rules.Board(), ai.NewEncoding(t.Rules)
	q := question{
		Type: "choose", Rules: r.String(), Position: s.String(), Seat: s.Turn(), Seed: rand.Uint32(),
		Places: map[board.Seat][]board.Place{}, Cells: map[board.Seat][]board.Cell{}, Steps: []int{},
	}
	if set := r.DiceAt(s); set != r.Dice() {
		q.Dice = set
	}
	if t.Rand != nil {
		q.Seed = t.Rand.Uint32()
	}
	for _, seat := range r.Seats() {
		for token := range r.Tokens() {
			q.Places[seat] = append(q.Places[seat], s.Place(seat, token))
			q.Cells[seat] = append(q.Cells[seat], b.Cell(seat, s.Place(seat, token)))
		}
	}
	for i := range s.Counts().Len() {
		q.Steps = append(q.Steps, s.Counts().At(i).Steps())
	}
	for _, m := range t.Moves {
		q.Moves = append(q.Moves, option{
			Text: m.String(), Action: encoding.Action(s, m), Offer: m.Offer(), Pick: pickOf(m), Seat: m.Seat(), Token: m.Token(), From: m.From(), To: m.To(),
			Cell: b.Cell(m.Seat(), m.To()), Safe: b.Info(m.Seat(), m.To()).Safe, Home: b.Home(m.To()),
			Captures: r.Path(s, m).Captures().Len(), After: r.Move(s, m, nil).String(),
		})
	}
	if observe {
		q.Observation = encoding.AppendObservation(nil, s, s.Mover())
	}
	return q
}
