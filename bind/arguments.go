package bind

import (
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

// arguments are a call's, as a JSON object with a member for each.
type arguments []byte

func (a *arguments) UnmarshalJSON(data []byte) error {
	*a = slices.Clone(data)
	return nil
}

// decode fills a struct. Unlike encoding/json it refuses a null, a member that
// is unknown or in the wrong case, and the lack of one whose tag has no
// omitempty; and its error names the argument as JavaScript would.
func (a arguments) decode(into any) error {
	return decodeValue(json.RawMessage(a), reflect.ValueOf(into).Elem(), "")
}

// decodeOne reads the argument of a method that has only that one.
func (a arguments) decodeOne(name string, into any) error {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(a, &members); err != nil {
		return err
	}
	if members[name] == nil {
		return badArgument(name, errMissing)
	}
	return decodeValue(members[name], reflect.ValueOf(into).Elem(), name)
}

var errMissing = errors.New("it is missing")

var ownPackage = reflect.TypeFor[request]().PkgPath()

func decodeValue(data json.RawMessage, v reflect.Value, name string) error {
	t := v.Type()
	_, isJSON := v.Addr().Interface().(json.Unmarshaler)
	_, isText := v.Addr().Interface().(encoding.TextUnmarshaler)
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
	case string(data) == "null":
		return badArgument(name, errors.New("it cannot be null"))
	case isJSON, isText:
	case t.Kind() == reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
		return decodeValue(data, v.Elem(), name)
	case t.Kind() == reflect.Slice:
		return decodeList(data, v, name)
	case t.Kind() == reflect.Map:
		return decodeMap(data, v, name)
	// The library's own structs may come from a newer server, with more members.
	case t.Kind() == reflect.Struct && (t.PkgPath() == "" || t.PkgPath() == ownPackage):
		return decodeStruct(data, v, name)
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

func decodeStruct(data json.RawMessage, v reflect.Value, name string) error {
	var members map[string]json.RawMessage
	if err := unmarshal(data, &members, name); err != nil {
		return err
	}
	var known []string
	var missing error
	for _, field := range reflect.VisibleFields(v.Type()) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" {
			continue
		}
		known = append(known, key)
		path := strings.TrimPrefix(name+"."+key, ".")
		if member, ok := members[key]; ok {
			if err := decodeValue(member, v.FieldByIndex(field.Index), path); err != nil {
				return err
			}
		} else if options != "omitempty" && missing == nil {
			missing = badArgument(path, errMissing)
		}
		delete(members, key)
	}
	if len(members) > 0 { // which may be the missing one, misspelt
		return badArgument(name, words.Unknown("key", slices.Sorted(maps.Keys(members))[0], known))
	}
	return missing
}

func unmarshal(data json.RawMessage, into any, name string) error {
	err := json.Unmarshal(data, into)
	if mistyped := (*json.UnmarshalTypeError)(nil); errors.As(err, &mistyped) {
		name = strings.TrimSuffix(name+"."+mistyped.Field, ".")
		err = fmt.Errorf("it must be %s, not %s", wanted(mistyped.Type), given(mistyped.Value))
	}
	if err != nil {
		return badArgument(name, err)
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
