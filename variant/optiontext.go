package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// ErrUnnamed is the error for saving rules that have no text, because a rule or
// a board was added without registering a preset.
var ErrUnnamed = errors.New("the rules have no name: register their added rule or board as a preset")

// Parse reads a rule text: a name, then options, as in
//
//	aeroplane/cross players=2 takeoff=even third=off
//
// Like image.Decode, it knows the variants whose packages are imported. Letter
// case, spacing, line ends and # comments do not matter. A text has at most
// 4 KiB. The error reports every fault.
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
		return Rules{}, fmt.Errorf("rules must start with the name of a game (known: %s)", strings.Join(names, ", "))
	}
	i := slices.Index(names, fields[0].Key)
	if i < 0 {
		return Rules{}, fmt.Errorf("%w (a game is known only if its package is imported)", words.Unknown("game", fields[0].Key, names))
	}
	config := presets[i].current()
	opts, faults := []Option{UsePreset(names[i])}, []error(nil)
	for _, f := range fields[1:] {
		setting, known := config.setting(f.Key)
		earlier := slices.IndexFunc(opts, func(opt Option) bool { return opt.key == f.Key })
		switch {
		case slices.Contains(names, f.Key) && !f.HasValue:
			opts = append(opts, UsePreset(f.Key))
		case known && !f.HasValue:
			faults = append(faults, conflict([]string{f.Key}, "%s needs a value, as in %s=%s", f.Key, f.Key, setting.example()))
		case f.Key == "":
			faults = append(faults, conflict(nil, "%s has no key", words.Quote("="+f.Value)))
		case known && earlier >= 0 && opts[earlier].value != f.Value:
			faults = append(faults, conflict([]string{f.Key}, "%s is given twice, as %s and %s", f.Key, words.Quote(opts[earlier].value), words.Quote(f.Value)))
		default:
			opts = append(opts, Option{key: f.Key, value: f.Value})
		}
	}
	r, err := presets[i].variant.New(opts...)
	if err = errors.Join(append(faults, err)...); err != nil {
		return Rules{}, err
	}
	return r, nil
}

func (s Setting) example() string {
	if s.Kind == Switch {
		return "on"
	}
	return s.Default
}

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
		if value != inPreset || full && (!s.Added || value != s.Default) {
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
	if r.t == nil {
		return ""
	}
	return r.t.text
}

// FullText returns the chosen preset with its options spelt out, so that it
// does not depend on the preset's values. That is the form to store. It leaves
// out only what cannot change: an option that the game has fixed, and an added
// option (see [Setting]) that neither the preset nor the rules use.
func (r Rules) FullText() (string, error) {
	if _, err := r.MarshalText(); err != nil {
		return "", err
	}
	return r.t.name.text(r.t.name.chosen, true), nil
}

// Preset describes the preset that the rules were made from.
func (r Rules) Preset() Preset {
	if r.t == nil {
		return Preset{}
	}
	return r.t.name.chosen.describe()
}

// Value returns the value of one option as it is printed, or "" if the variant
// has no such option.
func (r Rules) Value(key string) string {
	if r.t == nil {
		return ""
	}
	return r.t.name.config.Value(key)
}

// MarshalText returns the shortest text, or [ErrUnnamed].
func (r Rules) MarshalText() ([]byte, error) {
	switch {
	case r.t == nil:
		return nil, errNoRules
	case !r.t.name.named:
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
