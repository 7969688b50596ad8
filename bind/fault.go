package bind

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// The codes of errors that are no refusal of the game's. docs/javascript.md lists them.
const (
	codeArgument = "bad-argument"
	codeRules    = "bad-rules"
	codePosition = "bad-position"
	codeRecord   = "bad-record"
	codeBot      = "bad-bot"
	codeDice     = "bad-dice"
	codeWords    = "bad-catalogue"
	codePanic    = "panic"
	codeMore     = "more-faults"
)

var (
	errFreed   = coded("freed", errors.New("the game has been freed"))
	errWaiting = coded("waiting", errors.New("a person has to act"))
	errTimeUp  = coded("time-limit", errors.New("the analysis did not finish within its time limit"))
)

// A codedError gives an error the code that JavaScript sees.
type codedError struct {
	error
	code string
	args variant.Args
}

func (e codedError) Unwrap() error { return e.error }

// coded is nil for a nil error.
func coded(code string, err error) error {
	if err == nil {
		return nil
	}
	return codedError{error: err, code: code}
}

func badArgument(name string, err error) error {
	name = words.Cut(name)
	return codedError{fmt.Errorf("%s: %w", name, err), codeArgument, variant.ArgsOf("name", name)}
}

// A fault is an error as JavaScript has it: all that package locale needs to word it.
type fault struct {
	part
	// Faults has the parts of an error that is not one reason.
	Faults []part `json:"faults,omitempty"`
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

func faultOf(err error) fault {
	var own codedError
	if !errors.As(err, &own) {
		f := partOf(err, codePanic) // the library refuses only with a reason
		f.Text = err.Error()
		return fault{part: f}
	}
	f := fault{part{Code: own.code, Text: err.Error(), Args: own.args}, partsOf(own.error, own.code)}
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
		keys := orEmpty(option.Keys)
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

// inGo returns an error that package locale words as it would the original.
func (f fault) inGo() error {
	if len(f.Faults) == 0 {
		return f.part.inGo()
	}
	whole := wholeError{text: f.Text}
	for _, p := range f.Faults {
		whole.parts = append(whole.parts, p.inGo())
	}
	return whole
}

func (f part) inGo() error {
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
