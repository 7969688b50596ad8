package variant

import (
	"errors"
	"fmt"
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
	v.shared, v.taken = d.splitShared()
	config, err := d.config(v.shared)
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

// splitShared returns the shared settings that the game has, and those whose
// key it has taken. It may have had such a key before the engine did.
func (d Definition) splitShared() (kept, taken []Setting) {
	for _, s := range sharedSettings {
		if s.Added && hasKey(d.Settings, s.Key) {
			taken = append(taken, s)
		} else {
			kept = append(kept, s)
		}
	}
	return kept, taken
}

func (d Definition) config(shared []Setting) (Config, error) {
	if d.Build == nil {
		return Config{}, errors.New("it has no Build")
	}
	c := Config{values: map[string]string{}}
	for i, s := range slices.Concat(shared, d.Settings) {
		if s.Code = s.Key; i >= len(shared) {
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
		if !hasKey(shared, key) {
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
