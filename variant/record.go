package variant

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant/internal/record"
)

// MaxRecord is the most bytes that a record may have, as text or as JSON.
const MaxRecord = record.MaxSize

// A RecordError says where a record is at fault. If an action was illegal, Err
// holds the [Reason].
type RecordError struct {
	Line   int // from 1
	Action int // which of the record's actions, from 1; 0 if the fault is in none
	Err    error
}

// Error names the line and the fault.
func (e *RecordError) Error() string {
	if e.Action == 0 {
		return fmt.Sprintf("record line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("record line %d, action %d: %v", e.Line, e.Action, e.Err)
}

// Unwrap returns Err.
func (e *RecordError) Unwrap() error { return e.Err }

// Load reads a record in either form, as [Game.MarshalText] or
// [Game.MarshalJSON] wrote it. It replays and checks every action, and every
// roll that the record's dice can vouch for. A fault is a [*RecordError].
//
// The options override the record. Use [WithDice] to go on with a source of
// your own, which a record cannot hold.
func Load(r io.Reader, opts ...GameOption) (*Game, error) {
	if r == nil {
		return nil, errors.New("reading the record: the reader is nil")
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxRecord+1))
	if err != nil {
		return nil, fmt.Errorf("reading the record: %w", err)
	}
	return load(data, opts)
}

func load(data []byte, opts []GameOption) (*Game, error) {
	l := &loader{opts: opts}
	err := record.Read(data, l)
	if fault := (*record.Error)(nil); errors.As(err, &fault) {
		return nil, (*RecordError)(fault)
	}
	if err != nil {
		return nil, err
	}
	return l.game, nil
}

// UnmarshalText replaces g with the game that [Load] reads from text. After an
// error g is as it was.
func (g *Game) UnmarshalText(text []byte) error {
	loaded, err := load(text, nil)
	if err == nil {
		*g = *loaded
	}
	return err
}

// UnmarshalJSON is [Game.UnmarshalText] for encoding/json.
func (g *Game) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return g.UnmarshalText(data)
}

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

// MarshalText returns the game's record as readable text, which [Load] reads.
// It holds everything, the dice to come included: publish the record of
// [Game.Public] instead. Rules with no name give [ErrUnnamed]. A source of dice
// from outside package dice is saved as [dice.Crypto].
func (g Game) MarshalText() ([]byte, error) {
	rec, err := g.record()
	if err != nil {
		return nil, err
	}
	return rec.Text()
}

// MarshalJSON returns the same record as [Game.MarshalText], as a JSON object.
func (g Game) MarshalJSON() ([]byte, error) {
	rec, err := g.record()
	if err != nil {
		return nil, err
	}
	return rec.JSON()
}

// recordVersion returns the earliest version that can hold the game and its
// actions, so that as many releases as possible can load it.
func (g *Game) recordVersion(actions []storedAction) int {
	if g.holders != [board.MaxSeats]Actor{} || len(g.tags) > 0 || slices.ContainsFunc(actions, storedAction.needsVersion2) ||
		g.rules.e.differsInVersion1() {
		return record.Version2
	}
	return record.Version1
}

func (a storedAction) needsVersion2() bool { return a.by != 0 || a.kind > ResignAction }

func (g *Game) record() (record.Record, error) {
	rules, err := g.rules.FullText()
	if err != nil {
		return record.Record{}, err
	}
	actions := slices.AppendSeq(g.done.AppendAbove(nil, 0), g.undone.Down())
	rec := record.Record{
		Format: record.Format, Version: g.recordVersion(actions), Rules: rules, Start: g.stateAt(0).String(), End: g.state.String(),
		Names: map[board.Seat]string{}, Seats: map[board.Seat]record.Seat{}, Tags: g.tags,
		Ahead: g.aheadText(), Actions: make([]record.Action, len(actions)),
	}
	if g.rules.e.lingers && rec.Version != record.Version1 {
		rec.Edition = record.Version1
	}
	for seat := range board.Seat(board.MaxSeats) {
		if name := g.names[seat]; name != "" {
			rec.Names[seat] = name
		}
		if holder := g.holders[seat]; holder != 0 {
			rec.Seats[seat] = record.Seat{Holder: holder.String(), Bot: g.bots[seat]}
		}
	}
	var ok bool
	if rec.Dice, ok = dice.FormatSource(g.source); !ok {
		rec.Dice, _ = dice.FormatSource(dice.Crypto())
	}
	for i, a := range actions {
		rec.Actions[i] = g.recordAction(a, i >= g.done.Len())
	}
	if g.done.Len() == 0 || g.number != int(g.done.Top().number) {
		rec.Number = g.number
	}
	return rec, nil
}

func (g *Game) recordAction(a storedAction, undone bool) record.Action {
	written := record.Action{
		Undone: undone, Seat: a.seat.String(), Kind: a.kind.String(),
		Roll: a.roll.String(), Given: a.given, Move: a.move.String(), By: actorTexts.word(a.by),
	}
	if !undone {
		written.Number = json.Number(strconv.Itoa(int(a.number)))
	}
	if reason := g.reasonFor(a); reason != nil {
		written.Reason = &record.Reason{Code: reason.Code, Text: reason.Text}
	}
	return written
}

// aheadText lists the rolls ahead that no undone action holds.
func (g *Game) aheadText() string {
	ahead := g.ahead
	for a := range g.undone.Down() {
		if a.draws() {
			ahead.Pop()
		}
	}
	var texts []string
	for roll := range ahead.Down() {
		texts = append(texts, roll.String())
	}
	return strings.Join(texts, " ")
}
