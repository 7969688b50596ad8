package bind

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	maps.Copy(calls, call.Table{
		"variants":      call.Func(listVariants),
		"rules":         call.Func(describeRules),
		"rules.values":  onRules(valuesOf),
		"rules.remarks": onRules(func(r variant.Rules, _ call.None) (any, error) { return orEmpty(r.Remarks()), nil }),
		"rules.board":   onRules(geometry),
	})
}

func describeRules(args struct {
	Text    string           `json:"text"`
	Options map[string]value `json:"options,omitempty"`
}) (any, error) {
	if len(args.Options) > 0 && strings.Contains(args.Text, "=") {
		return nil, call.BadArgument("options", errors.New("give the options either here or in the text, not in both"))
	}
	r, err := parseRules(args.Text)
	if err == nil && len(args.Options) > 0 {
		r, err = withOptions(r.Preset(), args.Options)
	}
	if err != nil {
		return nil, err
	}
	return describe(r)
}

func withOptions(p variant.Preset, options map[string]value) (variant.Rules, error) {
	opts := []variant.Option{variant.UsePreset(p.Name)}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		if variant.Set(key, "") == (variant.Option{}) { // which would do nothing
			return variant.Rules{}, call.BadArgument("options", errors.New("a key is empty"))
		}
		opts = append(opts, variant.Set(key, string(options[key])))
	}
	all := variant.Variants()
	r, err := all[slices.IndexFunc(all, func(v *variant.Variant) bool { return v.Name() == p.Variant })].New(opts...)
	return r, call.Coded(call.CodeRules, err)
}

var picks = map[variant.Pick]string{
	variant.PickNothing: "nothing", variant.PickSeat: "seat", variant.PickToken: "token", variant.PickSteps: "steps", variant.PickRival: "rival",
}

func describe(r variant.Rules) (any, error) {
	full, err := r.FullText()
	partners := map[board.Seat]board.Seat{}
	for _, seat := range r.Seats() {
		if partner, ok := r.Partner(seat); ok {
			partners[seat] = partner
		}
	}
	offers := []object{}
	for _, o := range r.Offers() {
		offers = append(offers, object{"name": o.Name(), "text": o.Text(), "pick": picks[o.Pick()]})
	}
	preset := r.Preset()
	return object{
		"text": r.String(), "fullText": full, "preset": preset.Name, "variant": preset.Variant, "start": r.Start(),
		"seats": r.Seats(), "arms": r.Board().Seats(), "partners": partners, "tokensEach": r.Tokens(), "dice": lookOf(r.Dice()), "facts": orEmpty(r.Facts()),
		"offers": offers,
	}, err
}

func valuesOf(r variant.Rules, _ call.None) (any, error) {
	values := map[string]string{}
	for _, setting := range r.Preset().Settings {
		values[setting.Key] = r.Value(setting.Key)
	}
	return values, nil
}

// A preset has the keys of its settings in groups, in the order to show them.
type preset struct {
	variant.Preset
	Groups [][]string `json:"groups"`
}

func grouped(p variant.Preset) preset {
	described := preset{Preset: p}
	for _, group := range p.Groups() {
		var keys []string
		for _, setting := range group {
			keys = append(keys, setting.Key)
		}
		described.Groups = append(described.Groups, keys)
	}
	return described
}

func listVariants(call.None) (any, error) {
	list := []object{}
	for _, v := range variant.Variants() {
		var presets []preset
		for _, p := range v.Presets() {
			presets = append(presets, grouped(p))
		}
		list = append(list, object{"name": v.Name(), "presets": presets})
	}
	return list, nil
}

// A diceLook says how to draw a game's dice.
type diceLook struct {
	dice.Set
	// Shows has, for shells or sticks, how they lie for each face.
	Shows map[int][]dice.Lot `json:"shows"`
}

func lookOf(set dice.Set) diceLook {
	look, one := diceLook{Set: set, Shows: map[int][]dice.Lot{}}, set
	one.N = 1
	for face := set.Low; face <= set.High; face++ {
		if lots := one.Show(dice.Of(face)); lots != nil {
			look.Shows[face] = lots
		}
	}
	return look
}

func geometry(r variant.Rules, _ call.None) (any, error) {
	b, routes := r.Board(), map[board.Seat][]board.Cell{}
	for _, seat := range allSeats()[:b.Seats()] {
		for place := range b.Places() {
			routes[seat] = append(routes[seat], b.Cell(seat, board.Place(place)))
		}
	}
	return object{"cells": b.Cells, "routes": routes, "last": b.Last(), "shortcuts": orEmpty(b.Shortcuts), "plan": b.Plan(r.Tokens())}, nil
}

// allSeats returns every seat that a board can have.
func allSeats() (seats []board.Seat) {
	for seat := range board.Seat(board.MaxSeats) {
		seats = append(seats, seat)
	}
	return seats
}
