// Package option writes Go values as the values of options, for the typed
// option functions of the variant packages.
package option

import (
	"fmt"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

// Set returns the option whose value is the given values, as a list.
func Set[T any](key string, values ...T) variant.Option {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = fmt.Sprint(v)
	}
	return variant.Set(key, strings.Join(texts, ","))
}

// Switch returns the option that turns a switch on or off.
func Switch(key string, on bool) variant.Option {
	if on {
		return variant.Set(key, "on")
	}
	return variant.Set(key, "off")
}

// Again returns the option again, for which no cause means never.
func Again(causes []variant.Cause) variant.Option {
	if len(causes) == 0 {
		return variant.Set("again", "never")
	}
	return Set("again", causes...)
}

// Values returns the texts of a setting's values.
func Values[T ~string](values ...T) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = string(v)
	}
	return texts
}

// Faces returns the values of a list of a die's faces.
func Faces() []string { return []string{"1", "2", "3", "4", "5", "6"} }

// Unwrap turns a variant package's options back into the engine's.
func Unwrap[O any](opts []O, unwrap func(O) variant.Option) []variant.Option {
	plain := make([]variant.Option, len(opts))
	for i, opt := range opts {
		plain[i] = unwrap(opt)
	}
	return plain
}
