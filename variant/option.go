package variant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// An Option is one choice among a variant's rules. Variant packages wrap these
// in functions that read as the rule is spoken, such as ludo.Players(2). Of two
// options with one key the later wins. The zero Option does nothing.
type Option struct {
	key, value string
	preset     string
	rule       *Rule
	board      *board.Board
	hasBoard   bool
}

// Set returns the option that the text key=value stands for.
func Set(key, value string) Option {
	return Option{key: words.Clean(key), value: words.Clean(value)}
}

// UsePreset returns the option that starts from a preset, by its full name. It
// applies before the other options wherever it stands.
func UsePreset(name string) Option { return Option{preset: words.Clean(name)} }

// With returns an option that adds a rule after the variant's own. Rules made
// with it have no text, and their games cannot be saved, unless it is part of a
// preset: see [Variant.Register].
func With(rule Rule) Option { return Option{rule: &rule} }

// OnBoard returns an option that replaces the variant's board with a copy of b.
// Like [With], it needs a preset to have a text.
func OnBoard(b *board.Board) Option {
	if b != nil {
		b = b.Clone()
	}
	return Option{board: b, hasBoard: true}
}

// A Config is the value of every option of a variant, each already checked
// against its [Setting]. [Definition.Build] reads it. A key that the variant
// lacks reads as empty.
type Config struct {
	settings []Setting
	values   map[string]string
	fixed    []string // see Definition.Fixed
	rules    []Rule
	board    *board.Board
	remarks  *[]Remark // nil unless Rules.Remarks is asking
}

// Value returns an option's value as it is printed.
func (c Config) Value(key string) string { return c.values[key] }

// On reports whether a switch is on.
func (c Config) On(key string) bool { return c.values[key] == "on" }

// Int returns an option's value as a number, or 0 if it is a word such as "off".
func (c Config) Int(key string) int {
	n, _ := strconv.Atoi(c.values[key])
	return n
}

// Ints returns the numbers in a list.
func (c Config) Ints(key string) []int {
	var numbers []int
	for _, item := range c.List(key) {
		if n, err := strconv.Atoi(item); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// List returns the items of a list.
func (c Config) List(key string) []string {
	setting, _ := c.setting(key)
	return setting.items(c.values[key])
}

// Board returns a copy of the board given by [OnBoard], or nil. The engine
// uses it if Build leaves Spec.Board nil.
func (c Config) Board() *board.Board {
	if c.board == nil {
		return nil
	}
	return c.board.Clone()
}

// Needs returns an error that names both options, unless the option other has
// one of the wanted values. Call it when the value of key depends on that.
func (c Config) Needs(key, other string, wanted ...string) error {
	if slices.Contains(wanted, c.values[other]) {
		return nil
	}
	return c.Refuse([]string{key, other}, "needs", "{option} needs "+other+"="+strings.Join(wanted, " or ")+", not {other}",
		"wanted", other+"="+strings.Join(wanted, " "+other+"="))
}

// Refuse returns an [OptionError] about the options with the given keys. Its
// [Args] fill the text: the pairs, and as "option" and "other" the first two of
// those options with their values.
func (c Config) Refuse(keys []string, code, text string, pairs ...string) error {
	var options []string
	for i, name := range []string{"option", "other"}[:min(len(keys), 2)] {
		if hasKey(c.settings, keys[i]) {
			options = append(options, name, c.text(keys[i]))
		}
	}
	return optionError(keys, code, text, append(options, pairs...)...)
}

// named says what the game has, by its option if it has one for that.
func (c Config) named(key string, n int, unit string) string {
	if _, ok := c.setting(key); ok {
		return c.text(key)
	}
	return fmt.Sprintf("%d %s", n, unit)
}

func (c Config) text(key string) string { return key + "=" + c.values[key] }

func (c Config) setting(key string) (Setting, bool) {
	i := slices.IndexFunc(c.settings, func(s Setting) bool { return s.Key == key })
	if i < 0 {
		return Setting{}, false
	}
	return c.settings[i], true
}

// with returns c with options applied, and the faults of those that it skipped.
func (c Config) with(opts []Option) (Config, error) {
	c.values, c.rules = maps.Clone(c.values), slices.Clip(c.rules)
	var faults []error
	for _, opt := range opts {
		switch {
		case opt.rule != nil:
			c.rules = append(c.rules, *opt.rule)
		case opt.hasBoard:
			if err := opt.board.Validate(); err != nil {
				faults = append(faults, err)
			} else {
				c.board = opt.board
			}
		}
	}
	if c.board != nil {
		c.settings = slices.DeleteFunc(slices.Clone(c.settings), func(s Setting) bool { return s.OfBoard })
		maps.DeleteFunc(c.values, func(key, _ string) bool {
			_, kept := c.setting(key)
			return !kept
		})
	}
	for _, opt := range opts {
		if opt.key != "" || opt.value != "" {
			faults = append(faults, c.set(opt.key, opt.value))
		}
	}
	return c, words.JoinFaults(faults...)
}

func (c Config) set(key, value string) error {
	setting, ok := c.setting(key)
	if !ok {
		return unknown([]string{key}, "option", key, c.keys())
	}
	value, err := setting.normal(value)
	if err != nil {
		return about(key, err)
	}
	if slices.Contains(c.fixed, key) && value != c.values[key] {
		return c.Refuse([]string{key}, "fixed", "{key} cannot be changed: this game always has {option}", "key", key)
	}
	c.values[key] = value
	return nil
}

// offered returns the settings that can be changed.
func (c Config) offered() []Setting {
	return slices.DeleteFunc(slices.Clone(c.settings), func(s Setting) bool { return slices.Contains(c.fixed, s.Key) })
}

func (c Config) keys() []string {
	var keys []string
	for _, s := range c.offered() {
		keys = append(keys, s.Key)
	}
	return keys
}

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
		args = args.with("case", "near", "near", near)
	}
	return &OptionError{Keys: keys, Text: words.Unknown(what, word, known).Error(), Code: "unknown-" + what, Args: args}
}

// about says which option a value was refused for.
func about(key string, err error) error {
	fault := &OptionError{Text: err.Error()}
	errors.As(err, &fault)
	return &OptionError{Keys: []string{key}, Text: key + ": " + fault.Text, Code: fault.Code, Args: fault.Args.with("key", key)}
}
