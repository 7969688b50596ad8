package call

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// binding begins the path of every package whose structs are read strictly.
var binding = strings.TrimSuffix(reflect.TypeFor[None]().PkgPath(), "/internal/call")

// decodeValue is stricter than encoding/json: it refuses a null, a member that is
// unknown or in the wrong case, and the lack of one whose tag has no omitempty.
// Its error names the argument, as "options.rolls[2]".
func decodeValue(data json.RawMessage, v reflect.Value, name string) error {
	t := v.Type()
	_, isJSON := v.Addr().Interface().(json.Unmarshaler)
	_, isText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
	case string(data) == "null":
		return BadArgument(name, errors.New("it cannot be null"))
	case isJSON, isText:
	case t.Kind() == reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
		return decodeValue(data, v.Elem(), name)
	case t.Kind() == reflect.Slice:
		return decodeList(data, v, name)
	case t.Kind() == reflect.Map:
		return decodeMap(data, v, name)
	// The library's own structs may come from a newer server, with more members.
	case t.Kind() == reflect.Struct && (t.PkgPath() == "" || strings.HasPrefix(t.PkgPath(), binding)):
		return decodeStruct(data, name, v)
	}
	return unmarshal(data, v.Addr().Interface(), name)
}

func decodeList(data json.RawMessage, v reflect.Value, name string) error {
	var items []json.RawMessage
	if err := unmarshal(data, &items, name); err != nil {
		return err
	}
	v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	for i, item := range items {
		if err := decodeValue(item, v.Index(i), fmt.Sprintf("%s[%d]", name, i)); err != nil {
			return err
		}
	}
	return nil
}

func decodeMap(data json.RawMessage, v reflect.Value, name string) error {
	var members map[string]json.RawMessage
	if err := unmarshal(data, &members, name); err != nil {
		return err
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, text := range slices.Sorted(maps.Keys(members)) {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		quoted, _ := json.Marshal(text) // a string always encodes
		if err := decodeValue(quoted, key, name); err != nil {
			return err
		}
		if err := decodeValue(members[text], value, name+"."+text); err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}

// A field is a member of an object, as a struct declares it.
type field struct {
	key      string
	index    []int
	optional bool
}

func fields(t reflect.Type) (list []field) {
	for _, f := range reflect.VisibleFields(t) {
		if !f.Anonymous {
			key, options, _ := strings.Cut(f.Tag.Get("json"), ",")
			list = append(list, field{cmp.Or(key, strings.ToLower(f.Name[:1])+f.Name[1:]), f.Index, options == "omitempty"})
		}
	}
	return list
}

// decodeStruct shares an object's members out among structs.
func decodeStruct(data json.RawMessage, name string, structs ...reflect.Value) error {
	var members map[string]json.RawMessage
	if err := unmarshal(data, &members, cmp.Or(name, "arguments")); err != nil {
		return err
	}
	var known []string
	var missing error
	for _, v := range structs {
		for _, f := range fields(v.Type()) {
			known = append(known, f.key)
			path := strings.TrimPrefix(name+"."+f.key, ".")
			if member, ok := members[f.key]; ok {
				if err := decodeValue(member, v.FieldByIndex(f.index), path); err != nil {
					return err
				}
			} else if !f.optional && missing == nil {
				missing = BadArgument(path, errors.New("it is missing"))
			}
			delete(members, f.key)
		}
	}
	if len(members) > 0 { // which may be the missing one, misspelt
		return BadArgument(cmp.Or(name, "arguments"), words.Unknown("key", slices.Sorted(maps.Keys(members))[0], known))
	}
	return missing
}

func unmarshal(data json.RawMessage, into any, name string) error {
	err := json.Unmarshal(data, into)
	if mistyped := (*json.UnmarshalTypeError)(nil); errors.As(err, &mistyped) {
		name = strings.TrimSuffix(name+"."+mistyped.Field, ".")
		err = fmt.Errorf("it must be %s, not %s", wanted(mistyped.Type), given(mistyped.Value))
	}
	if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
		err = fmt.Errorf("%w, at byte %d", err, syntax.Offset)
	}
	if err != nil {
		return BadArgument(name, err)
	}
	return nil
}

func wanted(t reflect.Type) string {
	text := reflect.TypeFor[encoding.TextUnmarshaler]()
	switch kind := t.Kind(); {
	case kind == reflect.String, t.Implements(text), reflect.PointerTo(t).Implements(text):
		return "a string"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Slice:
		return "an array"
	case kind == reflect.Map, kind == reflect.Struct:
		return "an object"
	case kind == reflect.Float64:
		return "a number"
	}
	return "a whole number"
}

// given rewords the Value of a json.UnmarshalTypeError.
func given(value string) string {
	switch number, isNumber := strings.CutPrefix(value, "number "); {
	case isNumber:
		return number
	case value == "bool":
		return "a boolean"
	case value == "array", value == "object":
		return "an " + value
	}
	return "a " + value
}
