package hosthttp

import (
	"encoding/json"
	"reflect"
	"strconv"
)

// An object is decoded JSON.
type object = map[string]any

func toObject[T any](value T) (o object, err error) {
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &o)
	}
	return o, err
}

// diff returns the JSON merge patch (RFC 7386) from one object to the next. One
// thing is added: a list that keeps its length may be patched by an object whose
// keys are its indexes, so that a move does not resend every seat.
func diff(old, next object) object {
	patch := object{}
	for key := range old {
		if _, kept := next[key]; !kept {
			patch[key] = nil
		}
	}
	for key, value := range next {
		if reflect.DeepEqual(old[key], value) {
			continue
		}
		patch[key] = value
		switch after := value.(type) {
		case object:
			if before, ok := old[key].(object); ok {
				patch[key] = diff(before, after)
			}
		case []any:
			if before, _ := old[key].([]any); len(before) == len(after) && len(after) > 1 {
				patch[key] = diff(byIndex(before), byIndex(after))
			}
		}
	}
	return patch
}

func byIndex(list []any) object {
	o := object{}
	for i, item := range list {
		o[strconv.Itoa(i)] = item
	}
	return o
}
