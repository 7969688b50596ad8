package bind

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/bind/internal/guide"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

var rulesMethods = map[string]func(variant.Rules, arguments) (any, error){
	"remarks": func(r variant.Rules, _ arguments) (any, error) { return orEmpty(r.Remarks()), nil },
	"guide":   func(r variant.Rules, _ arguments) (any, error) { return guide.New(r), nil },
	"values":  valuesOf,
	"board":   geometry,
	"scenery": scenery,
	"tokens":  tokens,
	"draw":    draw,
}

func (e *Engine) describeRules(a arguments) (any, error) {
	var args struct {
		Text    string           `json:"text"`
		Options map[string]value `json:"options,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	if len(args.Options) > 0 && strings.Contains(args.Text, "=") {
		return nil, badArgument("options", errors.New("give the options either here or in the text, not in both"))
	}
	r, err := e.rules(args.Text)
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
			return variant.Rules{}, badArgument("options", errors.New("a key is empty"))
		}
		opts = append(opts, variant.Set(key, string(options[key])))
	}
	all := variant.Variants()
	r, err := all[slices.IndexFunc(all, func(v *variant.Variant) bool { return v.Name() == p.Variant })].New(opts...)
	return r, coded(codeRules, err)
}

func describe(r variant.Rules) (any, error) {
	full, err := r.FullText()
	partners := map[board.Seat]board.Seat{}
	for _, seat := range r.Seats() {
		if partner, ok := r.Partner(seat); ok {
			partners[seat] = partner
		}
	}
	preset := r.Preset()
	return object{
		"text": r.String(), "fullText": full, "preset": preset.Name, "variant": preset.Variant, "start": r.Start(),
		"seats": r.Seats(), "arms": r.Board().Seats(), "partners": partners, "tokensEach": r.Tokens(), "dice": lookOf(r.Dice()), "facts": orEmpty(r.Facts()),
	}, err
}

func valuesOf(r variant.Rules, _ arguments) (any, error) {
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

func listVariants(*Engine, arguments) (any, error) {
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
