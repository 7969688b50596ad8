package variant

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/line"
	"github.com/homeward-go/homeward/internal/words"
)

var errNotRecord = fmt.Errorf("this is not a game record, which starts with %q or is a JSON object", recordFormat+" "+strconv.Itoa(recordVersion))

// readText reads the text form: the format's line, the header in any order, the
// actions, and the end.
func (l *loader) readText(data []byte) error {
	last, started, ended := field{line: 1}, false, false
	for f := range recordLines(string(data)) {
		var err error
		switch key, rest := line.Cut(f.text); {
		case !started:
			started, err = true, f.fault(checkFormatLine(f.text))
		case ended:
			err = f.fault(errors.New("there is more after the record's end"))
		case key == "end" || startsAction(key):
			ended = key == "end"
			err = l.readBody(f, ended, rest)
		default:
			err = f.fault(l.readHeader(key, field{rest, f.line}))
		}
		if last = f; err != nil {
			return err
		}
	}
	switch {
	case !started:
		return last.fault(errNotRecord)
	case !ended:
		return last.fault(errors.New(`the record is cut short: its last line must start with "end"`))
	}
	return nil
}

// recordLines yields the lines that say something, whichever way they end.
func recordLines(text string) iter.Seq[field] {
	return func(yield func(field) bool) {
		for n := 1; text != ""; n++ {
			end := strings.IndexAny(text, "\r\n")
			if end < 0 {
				end = len(text)
			}
			if !line.Empty(text[:end]) && !yield(field{text[:end], n}) {
				return
			}
			text = strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
		}
	}
}

func checkFormatLine(text string) error {
	version, ok := strings.CutPrefix(words.Clean(text), recordFormat+" ")
	if !ok {
		return errNotRecord
	}
	return checkVersion(version)
}

func startsAction(word string) bool {
	if word == "undone" || word != "" && word[0] >= '0' && word[0] <= '9' {
		return true
	}
	for seat := range board.Seat(board.MaxSeats) {
		if word == seat.String() {
			return true
		}
	}
	return false
}

func (l *loader) readHeader(key string, value field) error {
	switch {
	case key != "name" && !slices.Contains(headerKeys, key):
		return words.Unknown("keyword", key, slices.Concat(headerKeys, []string{"name", "end"}))
	case l.game != nil:
		return fmt.Errorf("%s must come before the actions", key)
	case key != "name":
		return l.set(key, value)
	}
	seat, rest := line.Cut(value.text)
	name, rest, err := line.CutQuoted(rest)
	if err == nil {
		err = line.End(rest)
	}
	if err != nil {
		return err
	}
	return l.setName(seat, field{name, value.line})
}

// readBody reads an action's line, or the last line, of which rest is the position.
func (l *loader) readBody(f field, isEnd bool, rest string) error {
	if l.game == nil {
		if err := l.begin(f.line); err != nil {
			return err
		}
	}
	if isEnd {
		return l.finish(field{rest, f.line})
	}
	l.actions++
	if err := l.play(parseAction(f.text)); err != nil {
		return &RecordError{Line: f.line, Action: l.actions, Err: err}
	}
	return nil
}

// parseAction reads a line such as "12 red roll 5+3". The number may be left out.
func parseAction(text string) (a recordAction) {
	switch first, rest := line.Cut(text); {
	case first == "undone":
		a.Undone, text = true, rest
	case first[0] <= '9':
		a.Number, text = json.Number(first), rest
	}
	a.Seat, text = line.Cut(text)
	a.Kind, text = line.Cut(text)
	if text = words.Clean(text); a.Kind == MoveAction.String() {
		a.Move = text
	} else {
		a.Roll, a.Given = strings.CutSuffix(text, " given")
	}
	return a
}
