package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

var levels = []ai.Level{ai.Easy, ai.Medium, ai.Hard}

// A catalogue is everything that a player can choose from.
type catalogue struct {
	Presets []presetEntry `json:"presets"`
	Themes  []themeEntry  `json:"themes"`
	Seats   []seatEntry   `json:"seats"`
	Levels  []ai.Level    `json:"levels"`
}

type presetEntry struct {
	variant.Preset
	Picture string `json:"picture"`
}

type themeEntry struct {
	Name    svg.Theme             `json:"name"`
	Colours map[board.Seat]string `json:"colours"`
	Picture string                `json:"picture"`
}

type seatEntry struct {
	Name   board.Seat `json:"name"`
	Emblem string     `json:"emblem"`
}

func newCatalogue() (catalogue, error) {
	c := catalogue{Levels: levels}
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			r, err := variant.Parse(preset.Name)
			if err != nil {
				return catalogue{}, err
			}
			c.Presets = append(c.Presets, presetEntry{Preset: preset, Picture: svg.Draw(r)})
		}
	}
	for seat := range board.Seat(board.MaxSeats) {
		c.Seats = append(c.Seats, seatEntry{Name: seat, Emblem: svg.Emblem(seat)})
	}
	sample, err := variant.Parse("ludo/classic")
	for _, theme := range svg.Themes() {
		entry := themeEntry{Name: theme, Colours: map[board.Seat]string{}, Picture: svg.Draw(sample, theme)}
		for _, seat := range c.Seats {
			entry.Colours[seat.Name] = theme.Colour(seat.Name)
		}
		c.Themes = append(c.Themes, entry)
	}
	return c, err
}

// A verdict is what comes of the choices on the set-up screen: rules or faults.
type verdict struct {
	// Offered lists the board's seats, unless the faults leave that unknown.
	Offered []board.Seat `json:"offered,omitempty"`
	Faults  []fault      `json:"faults,omitempty"`
	Rules   string       `json:"rules,omitempty"`
	Scenery *scenery     `json:"scenery,omitempty"`
	Tokens  []svg.Token  `json:"tokens,omitempty"`
}

type fault struct {
	Keys []string `json:"keys,omitempty"`
	Text string   `json:"text"`
}

// compose judges a preset with options, for those of the ticked seats that its board has.
func compose(req request) verdict {
	all := variant.Variants()
	i := slices.IndexFunc(all, func(v *variant.Variant) bool { return v.Name() == req.Variant })
	if i < 0 {
		return verdict{Faults: []fault{{Text: "there is no such game"}}}
	}
	opts := []variant.Option{variant.UsePreset(req.Preset)}
	for key, value := range req.Options {
		opts = append(opts, variant.Set(key, value))
	}
	with := func(more ...variant.Option) (variant.Rules, error) { return all[i].New(slices.Concat(opts, more)...) }

	// Which seats there are depends on the board, so ask first for a game that any board can seat.
	r, err := with(variant.Set("players", "2"), variant.Set("teams", "off"))
	if err != nil {
		return verdict{Faults: faultsOf(err)}
	}
	var v verdict
	var ticked []string
	for seat := range board.Seat(r.Board().Seats()) {
		v.Offered = append(v.Offered, seat)
		if slices.Contains(req.Seats, seat) {
			ticked = append(ticked, seat.String())
		}
	}
	if len(ticked) < 2 { // an empty list would mean every seat
		v.Faults = []fault{{Text: "tick two or more colours"}}
		return v
	}
	if r, err = with(variant.Set("seats", strings.Join(ticked, ","))); err != nil {
		v.Faults = faultsOf(err)
		return v
	}
	v.Rules, v.Scenery, v.Tokens = r.String(), newScenery(r, req.Theme), svg.Tokens(r, r.Start())
	return v
}

func faultsOf(err error) (faults []fault) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			faults = append(faults, faultsOf(one)...)
		}
		return faults
	}
	f := fault{Text: err.Error()}
	if option := new(variant.OptionError); errors.As(err, &option) {
		f.Keys = option.Keys
	}
	return []fault{f}
}
