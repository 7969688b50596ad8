package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/line"
	"github.com/homeward-go/homeward/internal/words"
)

var (
	errNotRecord = fmt.Errorf("%w, which is UTF-8 text that starts with %q, or a JSON object", ErrNotRecord, Format)
	errNoEnd     = fmt.Errorf(`%w: its last line must start with "end"`, ErrCutShort)
)

// readText reads the text form: the format's line, the header in any order, the
// actions, and the end.
func (r *reader) readText(data []byte) error {
	text, last, ended := string(data), Field{Line: 1}, false
	for last = range linesOf(text) {
	}
	for f := range linesOf(text) {
		var err error
		switch key, rest := line.Cut(f.Text); {
		case r.header.Version == 0:
			err = f.Fault(r.readFormat(f.Text, f == last))
		case ended:
			err = f.Fault(errors.New("there is more after the record's end"))
		case key == "end":
			if ended, err = true, r.begin(f.Line); err == nil {
				err = r.to.Finish(Field{rest, f.Line})
			}
		case f == last: // it may stop in mid-word, so its own faults would mislead
		case startsAction(key):
			if err = r.begin(f.Line); err == nil {
				a, fault := parseAction(f.Text)
				err = r.play(f.Line, a, fault)
			}
		default:
			err = f.Fault(r.readHeader(key, Field{rest, f.Line}))
		}
		if err != nil {
			return err
		}
	}
	switch {
	case r.header.Version == 0:
		return last.Fault(errNotRecord)
	case !ended:
		return last.Fault(errNoEnd)
	}
	return nil
}

// linesOf yields the lines that say something, whichever way they end.
func linesOf(text string) iter.Seq[Field] {
	return func(yield func(Field) bool) {
		for n, text := 1, text; text != ""; n++ {
			end := strings.IndexAny(text, "\r\n")
			if end < 0 {
				end = len(text)
			}
			if !line.Empty(text[:end]) && !yield(Field{text[:end], n}) {
				return
			}
			text = strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
		}
	}
}

func (r *reader) readFormat(text string, isLast bool) error {
	text = words.Clean(text)
	switch version, ok := strings.CutPrefix(text, Format+" "); {
	case ok:
		return r.setVersion(version)
	case isLast && strings.HasPrefix(Format, text):
		return errNoEnd
	}
	return errNotRecord
}

func startsAction(word string) bool {
	if word == "undone" || isNumber(word) {
		return true
	}
	for seat := range board.Seat(board.MaxSeats) {
		if word == seat.String() {
			return true
		}
	}
	return false
}

func isNumber(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

var keywords = slices.Concat(plainKeys, []string{"name", "seat", "tag", "end"})

func (r *reader) readHeader(key string, value Field) error {
	switch {
	case !slices.Contains(keywords, key):
		return words.Unknown("keyword", key, keywords)
	case r.begun:
		return fmt.Errorf("%s must come before the actions", key)
	case slices.Contains(plainKeys, key):
		return r.setPlain(key, value)
	}
	subject, rest := line.Cut(value.Text)
	if key == "seat" {
		return r.readSeat(subject, Field{rest, value.Line})
	}
	text, err := quoted(rest)
	switch {
	case err != nil:
		return err
	case key == "name":
		return r.setName(subject, Field{text, value.Line})
	}
	return r.setTag(subject, Field{text, value.Line})
}

// readSeat reads a value such as `person` or `bot "mcts"`.
func (r *reader) readSeat(seat string, value Field) (err error) {
	holder, rest := line.Cut(value.Text)
	f := SeatField{Field: Field{holder, value.Line}}
	if !line.Empty(rest) {
		if f.Bot, err = quoted(rest); err != nil {
			return err
		}
	}
	return r.setSeat(seat, f)
}

// quoted reads the quoted text that is the rest of a line.
func quoted(text string) (string, error) {
	value, rest, err := line.CutQuoted(text)
	if err != nil {
		return "", err
	}
	return value, line.End(rest)
}

// parseAction reads a line such as "12 red roll 5+3 by clock". The number may
// be left out.
func parseAction(text string) (a Action, err error) {
	switch first, rest := line.Cut(text); {
	case first == "undone":
		a.Undone, text = true, rest
	case isNumber(first):
		a.Number, text = json.Number(first), rest
	}
	a.Seat, text = line.Cut(text)
	a.Kind, text = line.Cut(text)
	if a.Kind == "end-on-score" {
		if a.Reason, text, err = cutReason(text); err != nil {
			return a, err
		}
	}
	text, a.By, _ = strings.Cut(" "+words.Clean(text), " by ")
	text, a.Stuck = strings.CutSuffix(text, " stuck")
	if text = strings.TrimSpace(text); a.Kind == "move" {
		a.Move = text
	} else {
		text, a.Word, _ = strings.Cut(text, " word ")
		a.Roll, a.Given = strings.CutSuffix(text, " given")
	}
	return a, nil
}

// cutReason reads words such as `because stuck "no seat can move"`, if text
// starts with them.
func cutReason(text string) (reason *Reason, rest string, err error) {
	word, rest := line.Cut(text)
	if word != "because" {
		return nil, text, nil
	}
	reason = new(Reason)
	reason.Code, rest = line.Cut(rest)
	reason.Text, rest, err = line.CutQuoted(rest)
	return reason, rest, err
}
