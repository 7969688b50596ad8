package variant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/internal/words"
)

// A Definition is a game, as its author describes it to [Register].
type Definition struct {
	// Name starts the game's rule texts. It is a lower-case word.
	Name  string
	Title string
	// Settings declares the game's own options. The options that all games
	// share come first, unasked: players, seats, tokens, again, third, finish,
	// tries, head-start, play-on and teams.
	Settings []Setting
	// Defaults sets shared options for this game. Unless it does, they are
	// tokens=4 again=never third=off finish=exact. It may ask for up to
	// MaxTokens tokens.
	Defaults []Option
	// Build makes the game from its options. If some contradict others it
	// returns every such error, joined, and still as much of the Spec as it can.
	Build func(Config) (Spec, error)
}

// A Variant is a registered game: a family of rules that share their options.
// It is safe for concurrent use.
type Variant struct {
	build   func(Config) (Spec, error)
	presets []*preset // the variant itself first; guarded by registry.mu
}

type preset struct {
	name, title string
	variant     *Variant
	config      Config
	// builtIn says that the preset comes with its variant and only sets
	// options, so that any rules of the variant may be printed from it.
	builtIn bool
}

// A Preset describes a named set of options, for help and settings screens.
type Preset struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Variant string `json:"variant"` // the name of its variant
	// Settings has every option, with this preset's value as its Default.
	Settings []Setting `json:"settings"`
}

// Name returns the name that starts the variant's rule texts.
func (v *Variant) Name() string { return v.all()[0].name }

// Presets describes the variant's presets, starting with the variant itself.
func (v *Variant) Presets() []Preset {
	var list []Preset
	for _, p := range v.all() {
		list = append(list, p.describe())
	}
	return list
}

func (p *preset) describe() Preset {
	described := Preset{Name: p.name, Title: p.title, Variant: p.variant.Name()}
	for _, s := range p.config.settings {
		s.Default = p.config.values[s.Key]
		described.Settings = append(described.Settings, s.clone())
	}
	return described
}

// New returns the variant's rules with the given options. It reports every
// option that is out of range or contradicts another, each as an [OptionError].
func (v *Variant) New(opts ...Option) (Rules, error) {
	draft, err := v.draft(opts)
	if err != nil {
		return Rules{}, err
	}
	return Rules{newTables(draft.spec, draft.shared, draft.name, true)}, nil
}

// A draft is rules that are checked but not yet tabulated.
type draft struct {
	spec   Spec
	shared sharedOptions
	name   ruleName
}

func (v *Variant) draft(opts []Option) (draft, error) {
	from, presetErr := v.presetOf(opts)
	config, optionErr := from.config.with(opts)
	spec, buildErr := v.build(config)
	if spec.Board == nil {
		spec.Board = config.board
	}
	spec.Rules = slices.Concat(spec.Rules, config.rules)
	var shared sharedOptions
	var specErr error
	if spec.Board != nil || buildErr == nil {
		if specErr = spec.validate(); specErr == nil {
			shared, specErr = readShared(config, &spec)
		}
	}
	if err := errors.Join(presetErr, optionErr, buildErr, specErr); err != nil {
		return draft{}, err
	}
	settleSeats(config, shared.seats, spec.Board.Seats())
	return draft{spec, shared, nameRules(from, config)}, nil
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
			return all[0], words.Unknown("preset of "+all[0].name, opt.preset, presetNames(all))
		case chosen != nil:
			return chosen, fmt.Errorf("two presets, %s and %s; choose one", chosen.name, opt.preset)
		}
		chosen = all[i]
	}
	if chosen == nil {
		return all[0], nil
	}
	return chosen, nil
}
