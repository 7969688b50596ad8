package python

import (
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"slices"
	"unsafe"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/term"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// rules are a game's, with the way in which Python numbers its actions.
type rules struct {
	variant.Rules
	seats     []board.Seat
	encoding  *ai.Encoding
	canonical bool // whether each seat's tokens are kept in order of place
	usual     dice.Set
	rolls     []byte // of the usual dice, as a node has them
}

var allRules call.Handles[*rules]

func openRules(args struct {
	Rules     string
	Canonical bool
}) (any, error) {
	parsed, err := variant.Parse(args.Rules)
	if err != nil {
		return nil, call.Coded(call.CodeRules, fmt.Errorf("rules: %w", err))
	}
	full, err := parsed.FullText()
	if err != nil {
		return nil, call.Coded(call.CodeRules, fmt.Errorf("rules: %w", err))
	}
	r := &rules{parsed, parsed.Seats(), ai.NewEncoding(parsed), args.Canonical, parsed.Dice(), appendRolls(nil, parsed.Dice())}
	start := r.node(r.unstuck(r.Start()))
	return map[string]any{
		"handle": allRules.Add(r), "text": r.String(), "fullText": full, "seats": r.seats, "tokens": r.Tokens(),
		"features": r.encoding.Features(), "actions": r.encoding.Actions(), "stateSize": stateSize, "start": start,
	}, nil
}

// Python holds a state as its bytes, which it compares and hashes. They never
// leave the process: a pickle has the position's text.
const stateSize = int(unsafe.Sizeof(variant.State{}))

func bytesOf(s *variant.State) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(s)), stateSize) }

func stateOf(data []byte) (s variant.State) {
	copy(bytesOf(&s), data)
	return s
}

// OpenSpiel's numbers for the players that are no seat.
const (
	chancePlayer   = -1
	terminalPlayer = -4
)

// node returns all that a search asks of most states, so that a step is one
// call. It is the state's bytes, then int64s: the player; the seat whose turn it
// is; and each legal action, with its ways if it is a roll.
func (r *rules) node(s variant.State) []byte { return r.appendNode(nil, s) }

func (r *rules) appendNode(dst []byte, s variant.State) []byte {
	if r.canonical {
		s = r.Canonical(s)
	}
	dst = append(dst, bytesOf(&s)...)
	turn := slices.Index(r.seats, s.Turn())
	switch s.Phase() {
	case variant.Rolling:
		dst = appendInts(dst, chancePlayer, turn)
		if set := r.DiceAt(s); set != r.usual {
			return appendRolls(dst, set)
		}
		return append(dst, r.rolls...)
	case variant.Moving:
		dst = appendInts(dst, turn, turn)
		for action, legal := range r.encoding.AppendMask(nil, s) {
			if legal {
				dst = appendInts(dst, action)
			}
		}
		return dst
	}
	return appendInts(dst, terminalPlayer, turn)
}

func appendInts[N int | int64](dst []byte, numbers ...N) []byte {
	for _, n := range numbers {
		dst = binary.NativeEndian.AppendUint64(dst, uint64(n))
	}
	return dst
}

// appendRolls appends the action and the ways of each outcome, from the lowest action.
func appendRolls(dst []byte, set dice.Set) []byte {
	outcomes := set.Outcomes()
	slices.SortFunc(outcomes, func(a, b dice.Outcome) int { return cmp.Compare(rollAction(a.Roll), rollAction(b.Roll)) })
	for _, outcome := range outcomes {
		dst = appendInts(dst, rollAction(outcome.Roll), int64(outcome.Ways))
	}
	return dst
}

// appendStanding appends int64s for each seat: 1 if it has won, its score, its
// rank, and the place of each token.
func (r *rules) appendStanding(dst []byte, s variant.State) []byte {
	for _, seat := range r.seats {
		won := 0
		if s.Phase() == variant.Over && s.Won(seat) {
			won = 1
		}
		dst = appendInts(dst, won, r.Score(s, seat), s.Rank(seat))
		for token := range r.Tokens() {
			dst = appendInts(dst, int(s.Place(seat, token)))
		}
	}
	return dst
}

// rollAction writes each face as two digits, so that a roll has one number
// whatever the dice of the state are: 6 is 6, and 5+3 is 503.
func rollAction(roll dice.Roll) (action int64) {
	for i := range roll.Len() {
		action = 100*action + int64(roll.Face(i))
	}
	return action
}

// rollOf returns the roll that an action stands for, and whether the dice can show it.
func rollOf(action int64, set dice.Set) (dice.Roll, bool) {
	var faces [dice.MaxDice]int
	for i := set.N - 1; i >= 0; i-- {
		faces[i], action = int(action%100), action/100
	}
	roll := dice.Of(faces[:set.N]...)
	return roll, action == 0 && set.Has(roll)
}

// after returns the state that an action leads to, if the action is legal.
func (r *rules) after(s variant.State, action int64) (next variant.State, legal bool) {
	if s.Phase() == variant.Rolling {
		roll, legal := rollOf(action, r.DiceAt(s))
		if !legal {
			return s, false
		}
		return r.unstuck(r.Roll(s, roll, nil)), true
	}
	m, legal := r.move(s, action)
	if !legal {
		return s, false
	}
	return r.unstuck(r.Move(s, m, nil)), true
}

func (r *rules) move(s variant.State, action int64) (m variant.Move, legal bool) {
	if int64(int(action)) != action {
		return m, false
	}
	return r.encoding.Move(s, int(action))
}

// unstuck ends a game in which no seat can ever move again, as a variant.Game does.
func (r *rules) unstuck(s variant.State) variant.State {
	if r.Stuck(s) {
		return r.EndOnScore(s, nil)
	}
	return s
}

// texts returns the text of each legal action.
func (r *rules) texts(s variant.State) map[int64]string {
	texts := map[int64]string{}
	switch s.Phase() {
	case variant.Rolling:
		for _, outcome := range r.DiceAt(s).Outcomes() {
			texts[rollAction(outcome.Roll)] = outcome.Roll.String()
		}
	case variant.Moving:
		for _, m := range r.AppendMoves(nil, s) {
			texts[int64(r.encoding.Action(s, m))] = m.String()
		}
	}
	return texts
}

func (r *rules) errIllegal(s variant.State, action int64) error {
	return call.Coded(codeIllegal, fmt.Errorf("illegal action %d: %q allows %v", action, s, slices.Sorted(maps.Keys(r.texts(s)))))
}

func (r *rules) parse(position string) (variant.State, error) {
	s, err := variant.ParseState(r.Rules, position)
	if err != nil {
		return s, call.Coded(call.CodePosition, fmt.Errorf("position: %w", err))
	}
	return s, nil
}

func parseState(args struct {
	Rules    call.Handle
	Position string
}) (any, error) {
	r, err := allRules.Get(args.Rules)
	if err != nil {
		return nil, err
	}
	s, err := r.parse(args.Position)
	if err != nil {
		return nil, err
	}
	return r.node(r.unstuck(s)), nil
}

// A rawState is a state's bytes in base64.
type rawState struct{ state variant.State }

func (s *rawState) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	s.state = stateOf(data)
	return err
}

// onState makes a call that takes "rules" and a "state" of theirs too.
func onState[A any](run func(*rules, variant.State, A) (any, error)) call.Handler {
	return call.Method(func(subject struct {
		Rules call.Handle
		State rawState
	}, args A) (any, error) {
		r, err := allRules.Get(subject.Rules)
		if err != nil {
			return nil, err
		}
		return run(r, subject.State.state, args)
	})
}

// play takes an action, or the text of a roll or a move.
func play(r *rules, s variant.State, args struct {
	Action int64   `json:",omitempty"`
	Text   *string `json:",omitempty"`
}) (any, error) {
	if args.Text != nil {
		next, err := r.afterText(s, *args.Text)
		if err != nil {
			return nil, call.Coded(codeIllegal, fmt.Errorf("illegal action %s at %q: %w", words.Quote(*args.Text), s, err))
		}
		return r.node(next), nil
	}
	next, legal := r.after(s, args.Action)
	if !legal {
		return nil, r.errIllegal(s, args.Action)
	}
	return r.node(next), nil
}

// afterText has a Game play, which knows why it refuses.
func (r *rules) afterText(s variant.State, text string) (variant.State, error) {
	if s.Phase() == variant.Over {
		return s, variant.ErrOver
	}
	g, err := variant.NewGame(r.Rules, variant.WithStart(s))
	if err != nil {
		return s, err
	}
	if s.Phase() == variant.Rolling {
		var roll dice.Roll
		if err = roll.UnmarshalText([]byte(text)); err == nil {
			_, err = g.RollAs(roll)
		}
	} else {
		var m variant.Move
		if err = m.UnmarshalText([]byte(text)); err == nil {
			_, err = g.Move(m)
		}
	}
	return r.unstuck(g.State()), err
}

// playout plays on at random.
func playout(r *rules, s variant.State, args struct {
	Seed     uint64
	MaxRolls int `json:"max_rolls"`
}) (any, error) {
	end, _ := r.Playout(s, args.Seed, args.MaxRolls)
	return r.node(r.unstuck(end)), nil
}

func render(r *rules, s variant.State, args struct{ Mode string }) (any, error) {
	switch args.Mode {
	case "ansi":
		return term.Board(r.Rules, s, false), nil
	case "svg":
		return svg.Draw(r.Rules, svg.Position(s)), nil
	}
	return nil, call.BadArgument("mode", errors.New(`it must be "ansi" or "svg"`))
}
