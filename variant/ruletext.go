package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// Parse reads a rule text: a name, then options, as in
//
//	aeroplane/cross players=2 takeoff=even third=off
//
// Like image.Decode, it knows the variants whose packages are imported. Letter
// case, accents, spacing, commas between options, line ends and # comments do
// not matter, and "yes" is "on". A text has at most 4 KiB. The error lists the
// first eight faults, and counts the words that are left unread.
func Parse(text string) (Rules, error) {
	fields, err := words.Fields(text)
	if err != nil {
		return Rules{}, fmt.Errorf("rules: %w", err)
	}
	var presets []*preset
	for _, v := range Variants() {
		presets = append(presets, v.all()...)
	}
	names := presetNames(presets)
	if len(fields) == 0 || fields[0].HasValue {
		return Rules{}, optionError(nil, "no-game", "rules must start with the name of a game (known: "+strings.Join(names, ", ")+")", "known", listArg(names...))
	}
	name, fields, ok := cutPhrase(fields, words.Matcher(names), false)
	if !ok {
		fault := unknown(nil, "game", name.Key, names)
		fault.Text += " (a game is known only if its package is imported)"
		return Rules{}, fault
	}
	from := presets[slices.Index(names, name.Key)]
	opts, fieldErr := from.current().readOptions(fields, names)
	r, err := from.variant.New(append([]Option{UsePreset(from.name)}, opts...)...)
	if err = words.JoinFaults(fieldErr, err); err != nil {
		return Rules{}, err
	}
	return r, nil
}

// mostPhraseWords bounds the words of a name or key that is typed with spaces.
const mostPhraseWords = 4

// cutPhrase cuts off the longest run of fields that spells a known word, as
// "ludo classic" or "head start=on" does, and returns it as one field. If there
// is none, it cuts off the first field.
func cutPhrase(fields []words.Field, match func(string) (string, bool), hasValue bool) (found words.Field, rest []words.Field, ok bool) {
	found, rest = fields[0], fields[1:]
	phrase := ""
	for i, f := range fields[:min(len(fields), mostPhraseWords)] {
		phrase += f.Key
		if f.HasValue == hasValue {
			if word, matches := match(phrase); matches {
				found, rest, ok = words.Field{Key: word, Value: f.Value, HasValue: hasValue}, fields[i+1:], true
			}
		}
		if f.HasValue {
			break
		}
	}
	return found, rest, ok
}

// readOptions turns the fields after a rule text's name into options.
func (c Config) readOptions(fields []words.Field, presets []string) ([]Option, error) {
	var opts []Option
	var faults []error
	given := map[string]string{}
	fields, unread := c.regroup(fields)
	for i, f := range fields {
		if len(faults) == words.MostFaults {
			unread += len(fields) - i
			break
		}
		setting, known := c.setting(f.Key)
		if normal, err := setting.normal(f.Value); err == nil {
			f.Value = normal
		}
		earlier, twice := given[f.Key]
		switch {
		case slices.Contains(presets, f.Key) && !f.HasValue:
			opts = append(opts, UsePreset(f.Key))
		case known && !f.HasValue:
			faults = append(faults, optionError([]string{f.Key}, "no-value", "{key} needs a value, as in {key}={example}", "key", f.Key, "example", setting.example()))
		case !f.HasValue: // it may be meant for either
			faults = append(faults, unknown([]string{f.Key}, "option", f.Key, slices.Concat(c.keys(), presets)))
		case f.Key == "":
			faults = append(faults, &OptionError{Code: "no-key", Text: words.Quote("="+f.Value) + " has no key", Args: ArgsOf("word", words.Cut("="+f.Value))})
		case !known:
			faults = append(faults, unknown([]string{f.Key}, "option", f.Key, c.keys()))
		case twice && earlier != f.Value:
			faults = append(faults, &OptionError{
				Keys: []string{f.Key}, Code: "given-twice", Text: fmt.Sprintf("%s is given twice, as %s and %s", f.Key, words.Quote(earlier), words.Quote(f.Value)),
				Args: ArgsOf("key", f.Key, "first", words.Cut(earlier), "second", words.Cut(f.Value)),
			})
		case !twice:
			opts, given[f.Key] = append(opts, Option{key: f.Key, value: f.Value}), f.Value
		}
	}
	return opts, words.JoinFaults(append(faults, words.MoreFaults(unread))...)
}

// regroup puts together the keys and values that were typed with spaces in
// them, as in "head start=on", "third=lose turn" and "takeoff=5 or 6".
// It leaves the end of a text unread once that is sure to have enough faults to list.
func (c Config) regroup(typed []words.Field) (fields []words.Field, unread int) {
	match, strays, valueWords := words.Matcher(c.keys()), 0, 0
	for len(typed) > 0 && strays <= words.MostFaults {
		var f words.Field
		f, typed, _ = cutPhrase(typed, match, true)
		f.Key, _ = match(f.Key)
		switch setting, known := c.setting(f.Key); {
		case known && f.HasValue:
			valueWords = mostPhraseWords + 2*len(setting.Values)
		case !f.HasValue && valueWords > 0:
			valueWords--
		default:
			strays++
		}
		fields = append(fields, f)
	}
	for i := 0; i < len(fields); i++ {
		setting, known := c.setting(fields[i].Key)
		if !known || !fields[i].HasValue {
			continue
		}
		parts, end := []string{fields[i].Value}, i+1
		for ; end < len(fields) && !fields[end].HasValue; end++ {
			if word := fields[end].Key; word != "and" && word != "or" {
				parts = append(parts, word)
			}
		}
		joint := " "
		if setting.Kind == List {
			joint = ","
		}
		// "1 - 3" is a range, and not a list of three.
		value := strings.NewReplacer(",-,", "-", ",to,", "-").Replace(strings.Join(parts, joint))
		if _, err := setting.normal(value); err == nil && len(parts) > 1 {
			fields[i].Value = value
			fields = slices.Delete(fields, i+1, end)
		}
	}
	return fields, len(typed)
}

func (s Setting) example() string {
	if s.Kind == Switch {
		return "on"
	}
	return s.Default
}

// ErrUnnamed is the error for saving rules that have no text, because a rule or
// a board was added without registering a preset.
var ErrUnnamed = errors.New("the rules have no name: register their added rule or board as a preset")

// A ruleName is how rules are written.
type ruleName struct {
	chosen *preset
	config Config
	named  bool
}

func nameRules(from *preset, c Config) ruleName {
	return ruleName{from, c, len(c.rules) == len(from.config.rules) && c.board == from.config.board}
}

func (n ruleName) shortest() string {
	if n.config.rules != nil || n.config.board != nil {
		return n.text(n.chosen, false)
	}
	// Only built-in presets compete, so that the text opens in any program
	// that imports the variant.
	var best string
	for i, p := range n.chosen.variant.all() {
		if i == 0 || p.builtIn && len(n.text(p, false)) < len(best) {
			best = n.text(p, false)
		}
	}
	return best
}

func (n ruleName) text(from *preset, full bool) string {
	fields := []string{from.name}
	for _, s := range n.config.offered() {
		value := n.config.values[s.Key]
		inPreset, known := from.config.values[s.Key]
		if !known { // the option was registered after the preset
			inPreset = s.Default
		}
		if value != inPreset || full && (!s.registered || value != s.Default) {
			fields = append(fields, n.config.text(s.Key))
		}
	}
	if !n.named {
		fields = append(fields, "(unregistered)") // so that the text cannot pass for other rules
	}
	return strings.Join(fields, " ")
}

// String returns the shortest text of the rules, which [Parse] reads back.
// Equal rules have equal texts, so it may start from another preset than the
// one chosen. For rules with no name, see [ErrUnnamed], it returns a text that
// Parse refuses.
func (r Rules) String() string {
	if r.e == nil {
		return ""
	}
	return r.e.text
}

// FullText returns the chosen preset with its options spelt out, so that it
// does not depend on the preset's values. That is the form to store. It leaves
// out only what cannot change: an option that the game has fixed, and one of
// another package that neither the preset nor the rules use.
func (r Rules) FullText() (string, error) {
	if _, err := r.MarshalText(); err != nil {
		return "", err
	}
	return r.e.name.text(r.e.name.chosen, true), nil
}

// Preset describes the preset that the rules were made from.
func (r Rules) Preset() Preset {
	if r.e == nil {
		return Preset{}
	}
	return r.e.name.chosen.describe()
}

// Value returns the value of one option as it is printed, or "" if the variant
// has no such option.
func (r Rules) Value(key string) string {
	if r.e == nil {
		return ""
	}
	return r.e.name.config.Value(key)
}

// MarshalText returns the shortest text, or [ErrUnnamed].
func (r Rules) MarshalText() ([]byte, error) {
	switch {
	case r.e == nil:
		return nil, errNoRules
	case !r.e.name.named:
		return nil, ErrUnnamed
	}
	return []byte(r.String()), nil
}

// UnmarshalText sets r to the rules that [Parse] reads from text.
func (r *Rules) UnmarshalText(text []byte) error {
	parsed, err := Parse(string(text))
	if err == nil {
		*r = parsed
	}
	return err
}

var errNoRules = errors.New("no rules: the zero Rules is not a game")
