package engine

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A verdict is what comes of the choices on the set-up screen: rules or faults.
type verdict struct {
	// Offered lists the board's seats.
	Offered []board.Seat     `json:"offered,omitempty"`
	Faults  []fault          `json:"faults,omitempty"`
	Rules   string           `json:"rules,omitempty"`
	Remarks []variant.Remark `json:"remarks,omitempty"`
	Scenery *scenery         `json:"scenery,omitempty"`
	Tokens  []svg.Token      `json:"tokens,omitempty"`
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
	with := func(opts ...variant.Option) (variant.Rules, error) {
		return all[i].New(append(slices.Clip(opts), variant.UsePreset(req.Preset))...)
	}
	var opts []variant.Option
	for _, key := range slices.Sorted(maps.Keys(req.Options)) {
		opts = append(opts, variant.Set(key, req.Options[key]))
	}

	var v verdict
	var ticked []string
	for seat := range board.Seat(arms(with, opts)) {
		v.Offered = append(v.Offered, seat)
		if slices.Contains(req.Seats, seat) {
			ticked = append(ticked, seat.String())
		}
	}
	if len(ticked) < 2 { // an empty list would mean every seat
		v.Faults = []fault{{Text: "tick two or more colours"}}
		return v
	}
	r, err := with(append(opts, variant.Set("seats", strings.Join(ticked, ",")))...)
	if err == nil {
		v.Rules, err = r.FullText() // which keeps the preset's name
	}
	if err != nil {
		v.Faults = faultsOf(err)
		return v
	}
	v.Remarks, v.Scenery, v.Tokens = r.Remarks(), newScenery(r, req.Theme), svg.Tokens(r, r.Start())
	return v
}

// arms returns how many seats the chosen board has. If the options do not fit
// together, it goes by the one that changes that number when it stands alone.
func arms(with func(...variant.Option) (variant.Rules, error), opts []variant.Option) int {
	if r, err := with(opts...); err == nil {
		return r.Board().Seats()
	}
	usual := 0
	for _, opt := range slices.Concat([]variant.Option{{}}, opts) {
		r, err := with(opt, variant.Set("players", "2"), variant.Set("teams", "off")) // which any board can seat
		switch {
		case err != nil:
		case usual == 0:
			usual = r.Board().Seats()
		case r.Board().Seats() != usual:
			return r.Board().Seats()
		}
	}
	return usual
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
