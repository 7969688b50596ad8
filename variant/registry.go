package variant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
)

var registry struct {
	mu       sync.RWMutex
	variants []*Variant
}

// Register makes a game, and the presets that come with it, known to [Parse]
// and [Variants]. Call it to initialise a package-level variable. Like
// sql.Register, it panics if a name is taken or the definition is wrong, which
// is a fault of the program and not of its input.
func Register(d Definition, presets ...PresetDefinition) *Variant {
	v := &Variant{build: d.Build}
	config, err := d.config()
	if err == nil {
		err = v.add(&preset{name: d.Name, title: d.Title, variant: v, config: config, builtIn: true})
	}
	if err != nil {
		panic(fmt.Sprintf("variant: registering %q: %v", d.Name, err))
	}
	for _, p := range presets {
		v.register(p, true)
	}
	return v
}

// A PresetDefinition gives a name to some options of a variant.
type PresetDefinition struct {
	// Name starts the preset's rule texts, as in "ludo/classic".
	Name    string
	Title   string
	Options []Option
}

// Register adds a preset, and returns the option that chooses it. Its options
// may start from another preset, and may add rules or replace the board: that
// is how such rules get a text, so that their games can be saved. It panics as
// the package's [Register] does.
func (v *Variant) Register(p PresetDefinition) Option {
	v.register(p, false)
	return UsePreset(p.Name)
}

func (v *Variant) register(p PresetDefinition, withVariant bool) {
	d, err := v.draft(p.Options)
	if err == nil {
		config := d.name.config
		err = v.add(&preset{name: p.Name, title: p.Title, variant: v, config: config, builtIn: withVariant && config.rules == nil && config.board == nil})
	}
	if err != nil {
		panic(fmt.Sprintf("variant: registering %q: %v", p.Name, err))
	}
}

func (d Definition) config() (Config, error) {
	if d.Build == nil {
		return Config{}, errors.New("it has no Build")
	}
	c := Config{values: map[string]string{}}
	for i, s := range slices.Concat(sharedSettings, d.Settings) {
		if s.Code = s.Key; i >= len(sharedSettings) {
			s.Code = d.Name + "." + s.Key
		}
		if s.Key == "tokens" {
			s.Max = d.mostTokens(s.Max)
		}
		s, err := s.checked(c.settings)
		if err != nil {
			return Config{}, err
		}
		c.settings, c.values[s.Key] = append(c.settings, s), s.Default
	}
	for _, key := range d.Fixed {
		if !hasKey(sharedSettings, key) {
			return Config{}, fmt.Errorf("it fixes %q, which is not a shared option", key)
		}
	}
	if slices.Contains(d.Fixed, "players") != slices.Contains(d.Fixed, "seats") {
		return Config{}, errors.New("it must fix both players and seats, or neither")
	}
	c, err := c.with(d.Defaults)
	c.fixed = slices.Clone(d.Fixed)
	return c, err
}

// mostTokens widens the usual limit to take in the game's own default.
func (d Definition) mostTokens(usual int) int {
	for _, opt := range d.Defaults {
		if n, err := strconv.Atoi(opt.value); err == nil && opt.key == "tokens" {
			usual = max(usual, min(n, MaxTokens))
		}
	}
	return usual
}

func (v *Variant) add(p *preset) error {
	registry.mu.Lock()
	defer registry.mu.Unlock()
	if err := checkPrintable(p.name, p.title); err != nil {
		return err
	}
	if !isWord(p.name) {
		return errors.New("a name is one lower-case word")
	}
	for _, other := range registry.variants {
		if slices.Contains(presetNames(other.presets), p.name) {
			return errors.New("the name is taken")
		}
	}
	if v.presets == nil {
		registry.variants = append(registry.variants, v)
	}
	v.presets = append(v.presets, p)
	return nil
}

func (v *Variant) all() []*preset {
	registry.mu.RLock()
	defer registry.mu.RUnlock()
	return slices.Clip(v.presets)
}

// Variants returns the variants whose packages are imported, by name.
func Variants() []*Variant {
	registry.mu.RLock()
	list := slices.Clone(registry.variants)
	registry.mu.RUnlock()
	slices.SortFunc(list, func(a, b *Variant) int { return strings.Compare(a.Name(), b.Name()) })
	return list
}

func presetNames(presets []*preset) []string {
	names := make([]string, len(presets))
	for i, p := range presets {
		names[i] = p.name
	}
	return names
}

// A registeredOption is an option that another package has added to a variant.
type registeredOption struct {
	Setting
	apply func(Config, *Spec) error
}

// RegisterOption adds an option to every preset of the variant, beside the
// built-in ones and those of other packages. It then shows in rule texts,
// records and [Variant.Presets].
//
// The setting's Default stands for the game without the option. Rules that have
// it keep the text and the play that they had, whatever is imported. For any
// other value, apply changes the Spec that the variant has built, or says what
// the value contradicts, as with [Config.Needs]. Registered options apply and
// print in the order of their keys.
//
// Call it while a package is initialised. It panics as [Register] does.
func (v *Variant) RegisterOption(s Setting, apply func(Config, *Spec) error) {
	if err := v.addOption(s, apply); err != nil {
		panic(fmt.Sprintf("variant: registering an option of %q: %v", v.Name(), err))
	}
}

func (v *Variant) addOption(s Setting, apply func(Config, *Spec) error) error {
	if apply == nil {
		return fmt.Errorf("the option %q has no function to apply it", s.Key)
	}
	registry.mu.Lock()
	defer registry.mu.Unlock()
	s.registered, s.Code = true, v.presets[0].name+"."+s.Key
	s, err := s.checked(v.presets[0].config.offering(v.options).settings)
	if err != nil {
		return err
	}
	v.options = append(slices.Clone(v.options), registeredOption{s, apply})
	slices.SortFunc(v.options, func(a, b registeredOption) int { return strings.Compare(a.Key, b.Key) })
	return nil
}

func (v *Variant) registered() []registeredOption {
	registry.mu.RLock()
	defer registry.mu.RUnlock()
	return v.options
}

// current returns the preset's options, with those registered since it was.
func (p *preset) current() Config { return p.config.offering(p.variant.registered()) }

// offering returns c with the registered options as its last settings.
func (c Config) offering(options []registeredOption) Config {
	if len(options) == 0 {
		return c
	}
	c.settings, c.values = slices.Clone(c.settings), maps.Clone(c.values)
	for _, o := range options {
		if o.OfBoard && c.board != nil {
			continue
		}
		c.settings = append(slices.DeleteFunc(c.settings, func(s Setting) bool { return s.Key == o.Key }), o.Setting)
		if _, known := c.values[o.Key]; !known {
			c.values[o.Key] = o.Default
		}
	}
	return c
}

// applyRegistered lets each registered option that is in use change the spec.
func (v *Variant) applyRegistered(c Config, spec *Spec) error {
	var faults []error
	for _, o := range v.registered() {
		if value, known := c.values[o.Key]; known && value != o.Default && spec.Board != nil {
			// Build may hand the same board and slices to all its games.
			spec.Board, spec.Rules, spec.Enter = spec.Board.Clone(), slices.Clone(spec.Rules), slices.Clone(spec.Enter)
			faults = append(faults, o.apply(c, spec))
		}
	}
	return errors.Join(faults...)
}
