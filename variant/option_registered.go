package variant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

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
	s.Added, s.Code = true, v.presets[0].name+"."+s.Key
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
