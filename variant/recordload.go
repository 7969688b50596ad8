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
)

// maxNumber leaves a loaded game room to count on, where an int has 32 bits.
const maxNumber = 1_000_000_000

var headerKeys = []string{"rules", "start", "dice", "ahead", "number"}

// A loader replays a record as either reader finds its parts: the header, then
// begin, each action, and finish. It holds one action at a time.
type loader struct {
	opts   []GameOption
	header map[string]field // by key; for a name, by seat

	game    *Game
	vouches bool // whether the dice can say what each roll must be
	actions int
	undone  int
	number  int // that of the last action that is not undone
}

// A field is a value of the header, and the line that it stands on.
type field struct {
	text string
	line int
}

func (f field) fault(err error) error {
	if err == nil {
		return nil
	}
	return &RecordError{Line: f.line, Err: err}
}

func checkVersion(text string) error {
	if _, err := numberFrom(text, recordVersion, recordVersion); err != nil {
		return fmt.Errorf("the format's version is %s, and this release reads version %d", words.Quote(text), recordVersion)
	}
	return nil
}

// numberFrom reads a whole number in a range. It takes "7." as a list would
// have it, and "7.0" as some JSON libraries write it.
func numberFrom(text string, least, most int) (int, error) {
	whole, fraction, _ := strings.Cut(words.Clean(text), ".")
	n, err := strconv.Atoi(whole)
	if err != nil || strings.Trim(fraction, "0") != "" || n < least || n > most {
		return 0, fmt.Errorf("the number is %s, and must be from %d to %d", words.Quote(text), least, most)
	}
	return n, nil
}

func (l *loader) set(key string, f field) error {
	if earlier, twice := l.header[key]; twice {
		return fmt.Errorf("%s is already given on line %d", key, earlier.line)
	}
	if len(f.text) > maxField {
		return errFieldSize
	}
	l.header[key] = f
	return nil
}

func (l *loader) setName(seatText string, name field) error {
	seat, err := board.ParseSeat(seatText)
	if err != nil {
		return err
	}
	return l.set(nameKey(seat), name)
}

func nameKey(seat board.Seat) string { return seat.String() + "'s name" }

// begin sets the game up from the header, which has ended by the given line.
func (l *loader) begin(line int) error {
	f, ok := l.header["rules"]
	if !ok {
		return &RecordError{Line: line, Err: errors.New("the record has not given its rules")}
	}
	rules, err := Parse(f.text)
	if err != nil {
		return f.fault(err)
	}
	var opts []GameOption
	add := func(f field, opt GameOption) {
		opts = append(opts, GameOption{func(g *Game) error { return f.fault(opt.apply(g)) }})
	}
	if f, ok := l.header["start"]; ok {
		start, err := ParseState(rules, f.text)
		if err != nil {
			return f.fault(err)
		}
		add(f, WithStart(start))
	}
	if f, ok := l.header["dice"]; ok {
		source, err := dice.ParseSource(f.text)
		if err != nil {
			return f.fault(err)
		}
		add(f, WithDice(source))
	}
	for seat := range board.Seat(board.MaxSeats) {
		if f, ok := l.header[nameKey(seat)]; ok {
			add(f, WithName(seat, f.text))
		}
	}
	if l.game, err = NewGame(rules, slices.Concat(opts, l.opts)...); err != nil {
		return err
	}
	l.vouches = repeatable(l.game.source)
	return nil
}

// repeatable reports whether a source is known to give the same rolls again.
func repeatable(source dice.Source) bool {
	if _, sealed := source.(dice.Pledge); sealed || source == dice.Crypto() {
		return false
	}
	_, known := dice.FormatSource(source)
	return known
}

// play replays one action.
func (l *loader) play(a recordAction) error {
	g := l.game
	d, err := a.deed()
	if err != nil {
		return err
	}
	if err := l.count(a); err != nil {
		return err
	}
	if err := g.check(d); err != nil {
		return err
	}
	if d.draws() {
		if err := l.drew(d.roll); err != nil {
			return err
		}
	}
	g.number = l.number - 1
	g.push(d, nil)
	return nil
}

func (a recordAction) deed() (d deed, err error) {
	if d.seat, err = board.ParseSeat(a.Seat); err != nil {
		return d, err
	}
	if err = d.kind.UnmarshalText([]byte(a.Kind)); err != nil {
		return d, err
	}
	switch d.given = a.Given; {
	case d.kind != RollAction && (a.Roll != "" || a.Given), d.kind != MoveAction && a.Move != "":
		err = fmt.Errorf("it has more than belongs to the action %v", d.kind)
	case d.kind == RollAction:
		d.roll, err = dice.ParseRoll(a.Roll)
	case d.kind == MoveAction:
		d.move, err = ParseMove(a.Move)
	}
	return d, err
}

// count keeps track of the actions' numbers, which only rise.
func (l *loader) count(a recordAction) (err error) {
	switch {
	case a.Undone:
		l.undone++
	case l.undone > 0:
		return errors.New("only undone actions may follow one that is undone")
	default:
		l.number, err = numberFrom(cmp.Or(string(a.Number), strconv.Itoa(l.number+1)), l.number+1, maxNumber)
	}
	return err
}

// drew takes a roll as the next that the game's source gave.
func (l *loader) drew(roll dice.Roll) error {
	g := l.game
	err := g.checkFaces(roll)
	if err == nil && l.vouches {
		err = vouch(g.source, g.rules.Dice(), len(g.drawn), roll)
	}
	g.drawn = append(g.drawn, roll)
	return err
}

// finish checks that the actions have led to the position at the record's end.
func (l *loader) finish(end field) error {
	g := l.game
	ahead := l.header["ahead"]
	for text := words.Clean(ahead.text); text != ""; {
		var word string
		word, text, _ = strings.Cut(text, " ")
		roll, err := dice.ParseRoll(word)
		if err == nil {
			err = l.drew(roll)
		}
		if err != nil {
			return ahead.fault(err)
		}
	}
	g.rewind(g.done - l.undone)
	g.number = l.number
	if f, ok := l.header["number"]; ok {
		number, err := numberFrom(f.text, l.number, maxNumber)
		if err != nil {
			return f.fault(err)
		}
		g.number = number
	}
	return end.fault(l.checkEnd(end.text))
}

func (l *loader) checkEnd(text string) error {
	reached := l.game.state.String()
	if clean := words.Clean(text); clean == "" || clean == reached {
		return nil
	}
	s, err := ParseState(l.game.rules, text)
	if err == nil && s.String() != reached {
		return fmt.Errorf("the actions lead to %q, not to the position given as the end", reached)
	}
	return err
}
