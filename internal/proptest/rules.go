package proptest

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/variant"
)

// Rules draws a preset of any imported variant, with any of its options changed.
func Rules(t *rapid.T) variant.Rules {
	var presets []variant.Preset
	owner := map[string]*variant.Variant{}
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			presets, owner[p.Name] = append(presets, p), v
		}
	}
	// rapid favours small numbers, and every preset deserves its share.
	preset := presets[spread(t, "preset")%uint64(len(presets))]
	values := map[string]string{}
	for _, s := range preset.Settings {
		if spread(t, s.Key+" changes")%3 == 1 {
			values[s.Key] = value(t, s)
		}
	}
	for {
		opts := []variant.Option{variant.UsePreset(preset.Name)}
		for _, key := range slices.Sorted(maps.Keys(values)) {
			opts = append(opts, variant.Set(key, values[key]))
		}
		r, err := owner[preset.Name].New(opts...)
		if err == nil {
			t.Logf("rules: %v", r)
			return r
		}
		// Give up one side of a contradiction, and try again.
		var fault *variant.OptionError
		changed := func(key string) bool { return values[key] != "" }
		if !errors.As(err, &fault) || !slices.ContainsFunc(fault.Keys, changed) {
			t.Fatalf("%s %v: the error names no changed option: %v", preset.Name, values, err)
		}
		delete(values, fault.Keys[slices.IndexFunc(fault.Keys, changed)])
	}
}

// spread draws an evenly spread number that still shrinks to 0.
func spread(t *rapid.T, label string) uint64 {
	return rapid.Uint64().Draw(t, label) * 0x9e3779b97f4a7c15 >> 32
}

func value(t *rapid.T, s variant.Setting) string {
	n := spread(t, s.Key)
	switch s.Kind {
	case variant.Number:
		return strconv.Itoa(s.Min + int(n%uint64(s.Max-s.Min+1)))
	case variant.List:
		var items []string
		for i, item := range s.Values {
			if n>>i&1 != 0 {
				items = append(items, item)
			}
		}
		if items != nil {
			return strings.Join(items, ",")
		}
		if len(s.Words) > 0 {
			return slices.Sorted(maps.Keys(s.Words))[0]
		}
	}
	return s.Values[n%uint64(len(s.Values))]
}
