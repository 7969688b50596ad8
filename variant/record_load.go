package variant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/record"
)

// A loader is the [record.Replayer] that makes a Game.
type loader struct {
	opts   []GameOption // the caller's
	header record.Header
	game   *Game
	undone int
	number int // that of the last action that is not undone
}

// Begin sets the game up.
func (l *loader) Begin(h record.Header) error {
	l.header = h
	rules, err := rulesOf(h)
	if err != nil {
		return err
	}
	var opts []GameOption
	add := func(f record.Field, opt GameOption, fault error) {
		if f.Given() {
			opts = append(opts, GameOption{func(g *Game) error {
				if fault == nil {
					fault = opt.apply(g)
				}
				return f.Fault(fault)
			}})
		}
	}
	start, err := ParseState(rules, h.Start.Text)
	add(h.Start, WithStart(start), err)
	source, err := dice.ParseSource(h.Dice.Text)
	add(h.Dice, WithDice(source), err)
	for seat := range board.Seat(board.MaxSeats) {
		add(h.Names[seat], WithName(seat, h.Names[seat].Text), nil)
		holder, err := parseHolder(seat, h.Seats[seat])
		add(h.Seats[seat].Field, holder, cmp.Or(l.checkVersion2("a seat's holder"), err))
	}
	for _, tag := range h.Tags {
		add(tag.Field, WithTag(tag.Key, tag.Text), l.checkVersion2("a tag"))
	}
	l.game, err = NewGame(rules, slices.Concat(opts, l.opts)...)
	return err
}

// rulesOf returns the rules as the record's game was played by them.
func rulesOf(h record.Header) (Rules, error) {
	rules, err := Parse(h.Rules.Text)
	if err != nil {
		return Rules{}, h.Rules.Fault(err)
	}
	edition := h.Version
	if h.Edition.Given() {
		if edition, err = record.ParseNumber(h.Edition.Text, record.Version1, h.Version); err != nil {
			return Rules{}, h.Edition.Fault(err)
		}
	}
	if edition == record.Version1 {
		rules = rules.asInVersion1()
	}
	return rules, nil
}

func (l *loader) checkVersion2(what string) error {
	if l.header.Version < record.Version2 {
		return fmt.Errorf("%s needs version 2 of the format, and the record says that it is version %d", what, l.header.Version)
	}
	return nil
}

func parseHolder(seat board.Seat, f record.SeatField) (GameOption, error) {
	switch holder := words.Clean(f.Text); {
	case holder == ByBot.String():
		return WithBot(seat, f.Bot), nil
	case holder != ByPerson.String():
		return GameOption{}, words.Unknown("holder", holder, []string{ByPerson.String(), ByBot.String()})
	case f.Bot != "":
		return GameOption{}, errors.New("only a bot has a text; a person's name is given apart")
	}
	return WithPerson(seat), nil
}

// Play replays one action. One that is undone is played too, which checks it.
func (l *loader) Play(written record.Action) error {
	a, err := parseAction(written)
	if err != nil {
		return err
	}
	switch {
	case written.Undone:
		l.undone++
	case l.undone > 0:
		return errors.New("only undone actions may follow one that is undone")
	default:
		next := l.number + 1
		if l.number, err = record.ParseNumber(cmp.Or(string(written.Number), strconv.Itoa(next)), next, maxNumber); err != nil {
			return err
		}
	}
	l.game.number = l.number - 1
	if err := l.game.act(a, nil); err != nil || !l.game.done.Top().needsVersion2() {
		return err
	}
	return l.checkVersion2("this action")
}

func parseAction(written record.Action) (a Action, err error) {
	if a.Seat, err = board.ParseSeat(written.Seat); err != nil {
		return a, err
	}
	if err = cmp.Or(a.Kind.UnmarshalText([]byte(written.Kind)), a.By.UnmarshalText([]byte(written.By))); err != nil {
		return a, err
	}
	if why := written.Reason; why != nil {
		a.Reason = &Reason{Code: words.Clean(why.Code), Text: why.Text}
	}
	switch a.Given = written.Given; {
	case a.Kind != RollAction && (written.Roll != "" || a.Given), a.Kind != MoveAction && written.Move != "":
		err = fmt.Errorf("it has more than belongs to the action %v", a.Kind)
	case a.Kind == RollAction:
		a.Roll, err = dice.ParseRoll(written.Roll)
	case a.Kind == MoveAction:
		a.Move, err = ParseMove(written.Move)
	}
	return a, err
}

// Finish undoes what is undone, and checks the position at the record's end.
func (l *loader) Finish(end record.Field) (err error) {
	g, h := l.game, l.header
	if err := l.setAhead(h.Ahead.Text); err != nil {
		return h.Ahead.Fault(err)
	}
	g.rewind(l.undone)
	if g.number = l.number; h.Number.Given() {
		if g.number, err = record.ParseNumber(h.Number.Text, l.number, maxNumber); err != nil {
			return h.Number.Fault(err)
		}
	}
	return end.Fault(l.checkEnd(end.Text))
}

func (l *loader) setAhead(text string) error {
	var rolls []dice.Roll
	for text = words.Clean(text); text != ""; {
		var word string
		word, text, _ = strings.Cut(text, " ")
		roll, err := dice.ParseRoll(word)
		if err == nil {
			err = l.game.checkClaim(l.game.drawn+len(rolls), roll)
		}
		if err != nil {
			return err
		}
		rolls = append(rolls, roll)
	}
	for _, roll := range slices.Backward(rolls) {
		l.game.ahead.Push(roll)
	}
	return nil
}

func (l *loader) checkEnd(text string) error {
	reached, clean := l.game.state.String(), words.Clean(text)
	if clean == "" || clean == reached {
		return nil
	}
	switch s, err := ParseState(l.game.rules, text); {
	case err == nil && s.String() == reached:
		return nil
	case strings.HasPrefix(reached, clean):
		return fmt.Errorf("%w: the position at its end should be %q", record.ErrCutShort, reached)
	case err != nil:
		return err
	}
	return fmt.Errorf("the actions lead to %q, not to the position given as the end", reached)
}
