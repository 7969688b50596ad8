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

// A RecordError says where a record is at fault. Err holds a [Reason]: why an
// action was illegal, or else one with the code "bad-record".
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
		return nil, &RecordError{fault.Line, fault.Action, withReason(fault)}
	}
	if err != nil {
		return nil, err
	}
	return l.game, nil
}

var errBadRecord = NewReason("bad-record", "the record is damaged")

// withReason returns a fault's cause with a reason, which an illegal action has already.
func withReason(fault *record.Error) error {
	var reason error
	switch cause := fault.Err; {
	case fault.Action > 0 && errors.As(cause, new(Reason)):
		return cause
	case errors.Is(cause, record.ErrNotRecord):
		reason = Because(errBadRecord, "this is not a game record", "case", "not-a-record")
	case errors.Is(cause, record.ErrCutShort):
		reason = Because(errBadRecord, "the record is cut short", "case", "cut-short")
	case errors.Is(cause, record.ErrVersion):
		reason = Because(errBadRecord, "this release cannot read the record's version", "case", "version")
	case errors.Is(cause, record.ErrSize):
		reason = Because(errBadRecord, "the record is too large", "case", "too-large")
	default:
		reason = Because(errBadRecord, "the record is damaged at line {line}", "case", "line", "line", strconv.Itoa(fault.Line))
	}
	return causeError{reason, fault.Err}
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
		add(h.Seats[seat].Field, holder, err)
	}
	for _, tag := range h.Tags {
		add(tag.Field, WithTag(tag.Key, tag.Text), nil)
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
	word, err := parseWord(written.Word)
	switch {
	case err != nil:
		return err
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
	l.game.number, a.Number = l.number-1, max(l.number, 1) // as a stored action, it is played as it stands
	return l.game.act(a, word, nil)
}

func parseWord(text string) (uint64, error) {
	word, err := strconv.ParseUint(cmp.Or(text, "0"), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the word %s is not a whole number below 2^64", words.Quote(text))
	}
	return word, nil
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
	} else if written.Stuck {
		a.Reason = unlessZero(reasonOf(ErrStuck))
	}
	switch a.Given = written.Given; {
	case a.Kind != RollAction && (written.Roll != "" || a.Given), written.Word != "" && (a.Kind != RollAction || a.Given), a.Kind != MoveAction && written.Move != "":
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

// setAhead reads rolls such as "5+1 red:6 blue:word=123". One with no seat goes
// to whoever rolls next.
func (l *loader) setAhead(text string) error {
	g := l.game
	var ahead [len(g.ahead)][]drawnRoll
	for item := range strings.FieldsSeq(words.Clean(text)) {
		sequence := sharedSequence
		if name, rest, ok := strings.Cut(item, ":"); ok {
			seat, err := board.ParseSeat(name)
			if err != nil {
				return err
			}
			sequence, item = g.sequenceOf(seat), rest
		}
		next, err := l.parseAhead(item)
		if err != nil {
			return err
		}
		if !g.computed { // or else the source says what comes
			ahead[sequence] = append(ahead[sequence], next)
		}
	}
	for sequence, rolls := range ahead {
		if len(rolls) > 0 {
			g.ahead[sequence].Push(rolls)
		}
	}
	return nil
}

func (l *loader) parseAhead(text string) (next drawnRoll, err error) {
	if word, ok := strings.CutPrefix(text, wordPrefix); ok {
		if next.word, err = parseWord(word); err != nil || next.word != 0 {
			return next, err
		}
	}
	if next.roll, err = dice.ParseRoll(text); err != nil {
		return next, err
	}
	return next, checkFaces(l.game.rules.Dice(), next.roll)
}

const wordPrefix = "word="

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

func (g *Game) record() (record.Record, error) {
	rules, err := g.rules.FullText()
	if err != nil {
		return record.Record{}, err
	}
	actions := slices.AppendSeq(g.done.AppendAbove(nil, 0), g.undone.Down())
	rec := record.Record{
		Format: record.Format, Version: record.Latest, Rules: rules, Start: g.stateAt(0).String(), End: g.state.String(),
		Names: map[board.Seat]string{}, Seats: map[board.Seat]record.Seat{}, Tags: g.tags,
		Ahead: g.aheadText(), Actions: make([]record.Action, len(actions)),
	}
	if g.rules.e.lingers {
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
		Roll: a.roll.String(), Given: a.given, Move: a.move.String(), By: actorTexts.word(a.by), Stuck: a.stuck,
	}
	if a.word != 0 {
		written.Word = strconv.FormatUint(a.word, 10)
	}
	if !undone {
		written.Number = json.Number(strconv.Itoa(int(a.number)))
	}
	if reason := g.reasonFor(a); reason != nil && !a.stuck {
		written.Reason = &record.Reason{Code: reason.Code, Text: reason.Text}
	}
	return written
}

// aheadText lists the rolls ahead that no undone action holds.
func (g *Game) aheadText() string {
	ahead := g.ahead
	for a := range g.undone.Down() {
		if a.draws() && !g.computed {
			ahead[g.sequenceOf(a.seat)].dropNext()
		}
	}
	var texts []string
	for sequence, rolls := range ahead {
		for _, next := range slices.Concat(slices.Collect(rolls.Down())...) {
			text := next.roll.String()
			if next.word != 0 {
				text = wordPrefix + strconv.FormatUint(next.word, 10)
			}
			if sequence != sharedSequence {
				text = board.Seat(sequence).String() + ":" + text
			}
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}
