package call

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// The codes of errors that are no refusal of the game's. docs/bind.md lists them.
const (
	CodeCall     = "unknown-call"
	CodeArgument = "bad-argument"
	CodeRules    = "bad-rules"
	CodePosition = "bad-position"
	CodeRecord   = "bad-record"
	CodeBot      = "bad-bot"
	CodeDice     = "bad-dice"
	CodeWords    = "bad-catalogue"
	CodeFreed    = "freed"
	codePanic    = "panic"
	codeMore     = "more-faults"
)

// A codedError gives an error the code that the caller sees.
type codedError struct {
	error
	code  string
	args  variant.Args
	stack string
}

func (e codedError) Unwrap() error { return e.error }

// Coded gives an error a code. It is nil for a nil error.
func Coded(code string, err error) error {
	if err == nil {
		return nil
	}
	return codedError{error: err, code: code}
}

// BadArgument returns the error of a call whose argument is wrong.
func BadArgument(name string, err error) error {
	name = words.Cut(name)
	return codedError{error: fmt.Errorf("%s: %w", name, err), code: CodeArgument, args: variant.ArgsOf("name", name)}
}

// Panicked returns the error of a call that has panicked, as in a rule's hook.
// Only a deferred function knows where.
func Panicked(name string, cause any) error {
	return codedError{error: fmt.Errorf("the engine panicked in %s: %v", name, cause), code: codePanic, stack: string(debug.Stack())}
}

// A Fault is an error as the caller has it: all that package locale needs to word it.
type Fault struct {
	part
	// Faults has the parts of an error that is not one reason.
	Faults []part `json:"faults,omitempty"`
	// Stack says where a panic began.
	Stack string `json:"stack,omitempty"`
}

// A part is one thing that is wrong.
type part struct {
	Code string       `json:"code"`
	Text string       `json:"text"`
	Args variant.Args `json:"args,omitempty"`
	Cell *board.Cell  `json:"cell,omitempty"`
	// Keys is set for a variant.OptionError.
	Keys *[]string `json:"keys,omitempty"`
}

func faultOf(err error) Fault {
	var own codedError
	if !errors.As(err, &own) {
		f := partOf(err, codePanic) // the library refuses only with a reason
		f.Text = err.Error()
		return Fault{part: f}
	}
	f := Fault{part{Code: own.code, Text: err.Error(), Args: own.args}, partsOf(own.error, own.code), own.stack}
	if place := (*variant.RecordError)(nil); errors.As(err, &place) {
		f.Args = variant.ArgsOf("line", strconv.Itoa(place.Line))
	}
	return f
}

func partsOf(err error, code string) (parts []part) {
	var joined interface{ Unwrap() []error }
	if !errors.As(err, &joined) || isReason(err) {
		return []part{partOf(err, code)}
	}
	for _, one := range joined.Unwrap() {
		parts = append(parts, partsOf(one, code)...)
	}
	return parts
}

// isReason tells a refusal with its cause from a list of faults.
func isReason(err error) bool { return errors.As(err, new(variant.Reason)) }

// partOf gives the code to an error that has none.
func partOf(err error, code string) part {
	var reason variant.Reason
	var option *variant.OptionError
	var more words.MoreFaults
	switch {
	case errors.As(err, &option):
		keys := append([]string{}, option.Keys...)
		return part{Code: option.Code, Text: option.Text, Args: option.Args, Keys: &keys}
	case errors.As(err, &reason):
		f := part{Code: reason.Code, Text: reason.Error(), Args: reason.Args}
		if reason.Cell != board.NoCell {
			f.Cell = &reason.Cell
		}
		return f
	case errors.As(err, &more):
		return part{Code: codeMore, Text: more.Error(), Args: variant.ArgsOf("n", strconv.Itoa(int(more)))}
	}
	return part{Code: code, Text: err.Error()}
}

// Err returns an error that package locale words as it would the original.
func (f Fault) Err() error {
	if len(f.Faults) == 0 {
		return f.err()
	}
	whole := wholeError{text: f.Text}
	for _, p := range f.Faults {
		whole.parts = append(whole.parts, p.err())
	}
	return whole
}

func (f part) err() error {
	n, notCount := strconv.Atoi(f.Args.Get("n"))
	switch {
	case f.Keys != nil:
		return &variant.OptionError{Code: f.Code, Text: f.Text, Args: f.Args, Keys: *f.Keys}
	case f.Code == codeMore && notCount == nil:
		return words.MoreFaults(n)
	}
	return variant.Reason{Code: f.Code, Text: f.Text, Args: f.Args}
}

type wholeError struct {
	text  string
	parts []error
}

func (e wholeError) Error() string   { return e.text }
func (e wholeError) Unwrap() []error { return e.parts }
