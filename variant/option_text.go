package variant

import (
	"errors"
	"strings"
)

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
	if r.e == nil {
		return ""
	}
	return r.e.text
}

// FullText returns the chosen preset with its options spelt out, so that it
// does not depend on the preset's values. That is the form to store. It leaves
// out only what cannot change: an option that the game has fixed, and an added
// option (see [Setting]) that neither the preset nor the rules use.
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
