package record

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// A Replayer is given the parts of a record as they are read, so that a long
// record's actions are never all held as text. Its first error ends the reading.
type Replayer interface {
	Begin(Header) error
	Play(Action) error
	Finish(end Field) error
}

// A Header is what a record says beside its actions and its end.
type Header struct {
	Version                                    int
	Rules, Edition, Start, Dice, Ahead, Number Field
	Names                                      [board.MaxSeats]Field
	Seats                                      [board.MaxSeats]SeatField
	Tags                                       []TagField
}

// A Field is a value, and the line that it stands on.
type Field struct {
	Text string
	Line int
}

// Given reports whether the record has the field.
func (f Field) Given() bool { return f.Line > 0 }

// Fault returns err as an [*Error] on the field's line, or nil if err is nil.
func (f Field) Fault(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Line: f.Line, Err: err}
}

// A SeatField is a [Seat] as it was read: the field's text is the holder.
type SeatField struct {
	Field
	Bot string
}

// A TagField is a tag as it was read: the field's text is the value.
type TagField struct {
	Field
	Key string
}

// An Error says where a record is at fault.
type Error struct {
	Line   int // from 1
	Action int // from 1; 0 if the fault is in no action
	Err    error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Faults that a caller may tell from other damage.
var (
	ErrNotRecord = errors.New("this is not a game record")
	ErrCutShort  = errors.New("the record is cut short")
	ErrVersion   = fmt.Errorf("this release reads versions %d to %d", Version1, Latest)
)

// Read reads a record in either form, and hands its parts to a Replayer.
func Read(data []byte, to Replayer) error {
	if len(data) > MaxSize {
		return &Error{Line: words.LineAt(data, MaxSize), Err: ErrSize}
	}
	r := &reader{to: to, lines: map[string]int{}}
	check, read := words.CheckUTF8, r.readText
	if data = bytes.TrimLeft(data, "\ufeff"); bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		check, read = words.CheckJSON, r.readJSON
	}
	if fault := (*words.EncodingError)(nil); errors.As(check(data), &fault) {
		if !bytes.Contains(data, []byte(Format)) {
			return &Error{Line: 1, Err: errNotRecord}
		}
		return &Error{Line: fault.Line, Err: fault.Err}
	}
	return read(data)
}

// A reader has what both forms share.
type reader struct {
	to      Replayer
	header  Header
	lines   map[string]int // where each part was given, by its name in messages
	begun   bool
	actions int
}

// plainKeys are the parts of a header that are one text in both forms.
var plainKeys = []string{"rules", "edition", "start", "dice", "ahead", "number"}

func (r *reader) setPlain(key string, f Field) error {
	h := &r.header
	fields := map[string]*Field{"rules": &h.Rules, "edition": &h.Edition, "start": &h.Start, "dice": &h.Dice, "ahead": &h.Ahead, "number": &h.Number}
	*fields[key] = f
	return r.once(key, f)
}

// once refuses a part that is too large, or was given before.
func (r *reader) once(part string, f Field) error {
	if earlier, twice := r.lines[part]; twice {
		return fmt.Errorf("%s is already given on line %d", part, earlier)
	}
	if len(f.Text) > MaxField {
		return ErrFieldSize
	}
	r.lines[part] = f.Line
	return nil
}

func (r *reader) setVersion(text string) (err error) {
	if r.header.Version, err = ParseNumber(text, Version1, Latest); err != nil {
		return fmt.Errorf("the format's version is %s, and %w", words.Quote(text), ErrVersion)
	}
	return nil
}

func (r *reader) setName(seatText string, name Field) error {
	seat, err := board.ParseSeat(seatText)
	if err != nil {
		return err
	}
	r.header.Names[seat] = name
	return r.once(seat.String()+"'s name", name)
}

func (r *reader) setSeat(seatText string, f SeatField) error {
	seat, err := board.ParseSeat(seatText)
	if err != nil {
		return err
	}
	r.header.Seats[seat] = f
	return r.once(seat.String()+"'s holder", f.Field)
}

func (r *reader) setTag(key string, value Field) error {
	if len(r.header.Tags) == MaxTags {
		return ErrTags
	}
	r.header.Tags = append(r.header.Tags, TagField{value, key})
	return r.once("the tag "+words.Quote(key), value)
}

// begin hands over the header, which has ended by the given line.
func (r *reader) begin(line int) error {
	if r.begun {
		return nil
	}
	r.begun = true
	if !r.header.Rules.Given() {
		return &Error{Line: line, Err: errors.New("the record has not given its rules")}
	}
	return r.to.Begin(r.header)
}

// play hands over the action on a line, unless reading it gave an error.
func (r *reader) play(line int, a Action, err error) error {
	r.actions++
	if err == nil {
		err = r.to.Play(a)
	}
	if err != nil {
		return &Error{Line: line, Action: r.actions, Err: err}
	}
	return nil
}

// ParseNumber reads a whole number in a range. It takes "7." as a list would
// have it, and "7.0" as some JSON libraries write it.
func ParseNumber(text string, least, most int) (int, error) {
	whole, fraction, _ := strings.Cut(words.Clean(text), ".")
	n, err := strconv.Atoi(whole)
	if err != nil || strings.Trim(fraction, "0") != "" || n < least || n > most {
		return 0, fmt.Errorf("the number is %s, and must be from %d to %d", words.Quote(text), least, most)
	}
	return n, nil
}
