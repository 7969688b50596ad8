package variant

import (
	"errors"

	"github.com/homeward-go/homeward/internal/words"
)

// An OptionError says that a game or an option is unknown, or that an option is
// out of range or contradicts another. New and Parse join one for each of the
// first eight faults. Package locale words them in other languages, and lists
// the codes.
type OptionError struct {
	Keys []string `json:"keys"` // the options at fault
	Text string   `json:"text"`
	Code string   `json:"code,omitempty"`
	Args Args     `json:"args,omitempty"`
}

// Error returns the error's Text.
func (e *OptionError) Error() string { return e.Text }

// optionError fills a text with the pairs, which are its Args.
func optionError(keys []string, code, text string, pairs ...string) error {
	args := ArgsOf(pairs...)
	return &OptionError{Keys: keys, Text: args.fill(text), Code: code, Args: args}
}

// unknown returns the fault of a game, preset, option or value that is none of
// the known ones.
func unknown(keys []string, what, word string, known []string) *OptionError {
	args := ArgsOf("word", words.Cut(word), "known", listArg(known...))
	if near, ok := words.Nearest(word, known); ok {
		args = args.With("case", "near", "near", near)
	}
	return &OptionError{Keys: keys, Text: words.Unknown(what, word, known).Error(), Code: "unknown-" + what, Args: args}
}

// about says which option a value was refused for.
func about(key string, err error) error {
	fault := &OptionError{Text: err.Error()}
	errors.As(err, &fault)
	return &OptionError{Keys: []string{key}, Text: key + ": " + fault.Text, Code: fault.Code, Args: fault.Args.With("key", key)}
}
