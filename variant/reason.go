package variant

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// A Reason says why something was refused or happened, for a program by its
// Code and Args, and for a person by its Text, in English. errors.Is matches
// reasons by Code, and errors.As finds the Reason in any refusal. Package locale
// words them in other languages, and lists the codes.
type Reason struct {
	Code string `json:"code"`
	Text string `json:"text"`
	// Cell is the cell at fault, or board.NoCell.
	Cell board.Cell `json:"cell"`
	Args Args       `json:"args,omitempty"`
}

// NewReason returns an error that is a Reason with no cell. A [Rule] should
// make its reasons once, so that refusing a move allocates nothing.
func NewReason(code, text string) error { return Reason{Code: code, Text: text, Cell: board.NoCell} }

// Because returns a reason with the code of another, and a more telling text.
// The pairs are its [Args], which fill the text, as in
//
//	Because(ErrCannotEnter, "it takes a {faces} to start", "faces", "6")
func Because(reason error, text string, pairs ...string) error {
	r := reasonOf(reason)
	r.Args = ArgsOf(pairs...)
	r.Text = r.Args.fill(text)
	return r
}

// Error returns the reason's Text.
func (r Reason) Error() string { return words.Escape(r.Text) }

// Is reports whether target is a Reason with the same Code.
func (r Reason) Is(target error) bool {
	other, ok := target.(Reason)
	return ok && other.Code == r.Code
}

// reasonOf returns the Reason in err, or makes one from a plain error.
func reasonOf(err error) Reason {
	reason := rawReason(err)
	reason.Code, reason.Text = words.Escape(reason.Code), words.Escape(reason.Text)
	return reason
}

func rawReason(err error) (reason Reason) {
	if !errors.As(err, &reason) {
		reason = Reason{Code: "rule", Text: err.Error(), Cell: board.NoCell}
	}
	return reason
}

// Reasons that every game may give. Variant packages add their own.
var (
	ErrOver        = NewReason("over", "the game is over")
	ErrMustRoll    = NewReason("must-roll", "the dice must be rolled first")
	ErrNoToken     = NewReason("no-token", "there is no such token")
	ErrNoCount     = NewReason("no-count", "there is no such count to spend")
	ErrHome        = NewReason("home", "the token is already home")
	ErrCannotEnter = NewReason("cannot-enter", "that count cannot bring a token out of the yard")
	ErrExact       = NewReason("exact", "it takes an exact count to get home")
	ErrNoRoom      = NewReason("no-room", "there is no room on that cell")
	ErrOneDie      = NewReason("one-die", "a token that has advanced by one die may not take another")
	ErrFullRoll    = NewReason("full-roll", "every die must be played when it can be")
	ErrWholeRoll   = NewReason("whole-roll", "these dice must all be played, or none")
	ErrNoWay       = NewReason("no-way", "there is no way for that token by that count")
	ErrThirdRoll   = NewReason("third-roll", "it is the third repeating roll in a row")
)

var (
	errNoCombine   = Because(ErrNoCount, "the dice cannot be played together", "case", "together")
	errNoSteps     = Because(ErrNoCount, "the roll gives no steps", "case", "no-steps")
	errOffRoute    = NewReason("off-route", "a rule sent the token off its route")
	errTooManyLegs = Because(errOffRoute, "a rule gave a move more than eight legs", "case", "legs")
	errNoForks     = Because(errOffRoute, "a rule without Forks gave a token several ways", "case", "no-forks")
)

func cannotEnter(faces []int) error {
	if len(faces) == 0 {
		return ErrCannotEnter
	}
	return Because(ErrCannotEnter, "it takes a "+strings.Join(Values(faces...), " or ")+" to leave the yard", "case", "faces", "faces", listArg(faces...))
}

// Args are the named values that a [Reason], an [OptionError] or a [Remark]
// speaks of, so that it can be worded in any language. Each is a text, spelt as
// in a rule text: a seat is "red", a list "5,6" and an option "tokens=2". Where
// one code has several meanings, the argument "case" says which.
//
// Make them with [ArgsOf]. The string holds their JSON object, which keeps what
// has Args comparable; the empty string has none.
type Args string

// ArgsOf returns the Args with the given names and values, in pairs. It leaves
// out those whose value is empty.
func ArgsOf(pairs ...string) Args { return Args("").with(pairs...) }

// with returns a with more names and values, as for [ArgsOf].
func (a Args) with(pairs ...string) Args {
	values := a.Map()
	for i := 1; i < len(pairs); i += 2 {
		values[pairs[i-1]] = pairs[i]
	}
	return argsFrom(values)
}

func argsFrom(values map[string]string) Args {
	if maps.DeleteFunc(values, func(_, value string) bool { return value == "" }); len(values) == 0 {
		return ""
	}
	text, _ := json.Marshal(values) // strings always encode
	return Args(text)
}

// Map returns the values by name, in a new map.
func (a Args) Map() map[string]string {
	var values map[string]string
	if a == "" || json.Unmarshal([]byte(a), &values) != nil || values == nil {
		return map[string]string{}
	}
	return values
}

// Get returns one value, or "".
func (a Args) Get(name string) string { return a.Map()[name] }

// fill returns text with each {name} replaced by that value.
func (a Args) fill(text string) string {
	values := a.Map()
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		pairs = append(pairs, "{"+name+"}", values[name])
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// MarshalJSON writes an object of strings.
func (a Args) MarshalJSON() ([]byte, error) { return json.Marshal(a.Map()) }

// UnmarshalJSON reads an object of strings.
func (a *Args) UnmarshalJSON(data []byte) error {
	var values map[string]string
	if err := json.Unmarshal(data, &values); err != nil {
		return fmt.Errorf("args must be an object of strings: %w", err)
	}
	*a = argsFrom(values)
	return nil
}

// listArg spells a list for Args.
func listArg[T any](items ...T) string { return strings.Join(Values(items...), ",") }
