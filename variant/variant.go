package variant

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// A Definition is a game, as its author describes it to [Register].
type Definition struct {
	// Name starts the game's rule texts. It is a lower-case word.
	Name  string
	Title string
	// Settings declares the game's own options. The options that all games
	// share come first, unasked: players, seats, tokens, again, third, finish,
	// tries, head-start, play-on, teams, to-win, rounds, bank, roll-off and decline.
	Settings []Setting
	// Defaults sets shared options for this game. Unless it does, they are
	// tokens=4 again=never third=off finish=exact. It may ask for up to
	// MaxTokens tokens.
	Defaults []Option
	// Fixed has the keys of the shared options that always keep their
	// defaults in this game. Texts and settings screens leave them out, and
	// any other value is refused.
	Fixed []string
	// Build makes the game from its options. If some contradict others it
	// returns every such error, joined, and still as much of the Spec as it can.
	Build func(Config) (Spec, error)
}

// A Variant is a registered game: a family of rules that share their options.
// It is safe for concurrent use.
type Variant struct {
	build func(Config) (Spec, error)

	// Guarded by registry.mu.
	presets []*preset          // the variant itself first
	options []registeredOption // by key
}

type preset struct {
	name, title string
	variant     *Variant
	config      Config
	// builtIn says that the preset comes with its variant and only sets
	// options, so that any rules of the variant may be printed from it.
	builtIn bool

	measure         sync.Once // sets what follows
	mostArms        int
	oneDie, twoDice bool
}

// Name returns the name that starts the variant's rule texts.
func (v *Variant) Name() string { return v.all()[0].name }

// New returns the variant's rules with the given options. It reports the options
// that are out of range or contradict another, each as an [OptionError]: the
// first eight, and a count of the rest.
func (v *Variant) New(opts ...Option) (Rules, error) {
	draft, err := v.draft(opts)
	if err != nil {
		return Rules{}, err
	}
	return Rules{sharedEngine(draft)}, nil
}

// A draft is rules that are checked but not yet tabulated.
type draft struct {
	spec   Spec
	shared sharedOptions
	name   ruleName
}

func (v *Variant) draft(opts []Option) (draft, error) {
	from, presetErr := v.presetOf(opts)
	config, optionErr := from.current().with(opts)
	spec, buildErr := v.spec(config)
	var shared sharedOptions
	var specErr error
	if spec.Board != nil || buildErr == nil {
		if specErr = spec.validate(); specErr == nil {
			shared, specErr = readShared(config, &spec)
		}
	}
	if err := words.JoinFaults(presetErr, optionErr, buildErr, specErr); err != nil {
		return draft{}, err
	}
	settleSeats(config, shared.seats, spec.Board.Seats())
	return draft{spec, shared, nameRules(from, config)}, nil
}

func (v *Variant) spec(c Config) (Spec, error) {
	spec, err := v.build(c)
	if spec.Board == nil {
		spec.Board = c.board
	}
	err = errors.Join(err, v.applyRegistered(c, &spec))
	spec.Rules = slices.Concat(spec.Rules, c.rules)
	return spec, err
}

func (v *Variant) presetOf(opts []Option) (*preset, error) {
	all := v.all()
	var chosen *preset
	for _, opt := range opts {
		if opt.preset == "" {
			continue
		}
		i := slices.IndexFunc(all, func(p *preset) bool { return p.name == opt.preset })
		switch {
		case i < 0:
			fault := unknown(nil, "preset", opt.preset, presetNames(all))
			fault.Text = strings.Replace(fault.Text, "preset", "preset of "+all[0].name, 1)
			return all[0], fault
		case chosen != nil:
			return chosen, optionError(nil, "two-presets", "two presets, {first} and {second}; choose one", "first", chosen.name, "second", opt.preset)
		}
		chosen = all[i]
	}
	if chosen == nil {
		return all[0], nil
	}
	return chosen, nil
}

// A Preset describes a named set of options, for help and settings screens.
type Preset struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Variant string `json:"variant"` // the name of its variant
	// Settings has every option that can be changed, with this preset's value
	// as its Default. It leaves out shared values that no board or dice of the
	// game could take.
	Settings []Setting `json:"settings"`
}

// Presets describes the variant's presets, starting with the variant itself.
func (v *Variant) Presets() []Preset {
	var list []Preset
	for _, p := range v.all() {
		list = append(list, p.describe())
	}
	return list
}

func (p *preset) describe() Preset {
	p.measure.Do(p.findLimits)
	described := Preset{Name: p.name, Title: p.title, Variant: p.variant.Name()}
	config := p.current()
	for _, s := range config.offered() {
		s = s.clone()
		s.Default = config.values[s.Key]
		s.Values = slices.DeleteFunc(s.Values, func(value string) bool {
			if p.neverWorks(s.Key, value) {
				delete(s.ValueHelp, value)
				return true
			}
			return false
		})
		described.Settings = append(described.Settings, s)
	}
	return described
}

func (p *preset) neverWorks(key, value string) bool {
	switch key {
	case "players":
		n, _ := strconv.Atoi(value)
		return n > p.mostArms
	case "seats":
		seat, _ := board.ParseSeat(value)
		return int(seat) >= p.mostArms
	case "again":
		return value == string(againDoubles) && !p.twoDice
	case "bank":
		return value != "off" && !p.oneDie
	case "teams":
		return value == "on" && p.mostArms < 4
	}
	return false
}

// findLimits builds the game with each of its own options changed in turn.
func (p *preset) findLimits() {
	base, changes := p.current(), []Option{{}}
	for _, s := range base.settings[len(sharedSettings):] {
		values := s.Values
		if s.Kind == Number {
			values = []string{strconv.Itoa(s.Min), strconv.Itoa(s.Max)}
		}
		for _, value := range values {
			changes = append(changes, Set(s.Key, value))
		}
	}
	for _, change := range changes {
		config, _ := base.with([]Option{change})
		// A contradiction still gives the board and the dice.
		if spec, _ := p.variant.spec(config); spec.Board != nil {
			p.mostArms, p.twoDice = max(p.mostArms, spec.Board.Seats()), p.twoDice || spec.Dice.N == 2
			p.oneDie = p.oneDie || spec.Dice.N == 1
		}
		if p.mostArms == board.MaxSeats && p.oneDie && p.twoDice {
			return // there is no more to find, and each build makes a board
		}
	}
}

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
