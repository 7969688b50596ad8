package variant

import (
	"errors"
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
		return value == string(AgainDoubles) && !p.twoDice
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
