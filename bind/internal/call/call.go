// Package call runs named Go functions on arguments in JSON, and answers in JSON.
// It is the mechanism under package bind, and knows no call itself.
package call

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// longestArguments is above any record, and far below what would exhaust memory.
const longestArguments = 64 << 20

// A Table holds calls by their names.
type Table map[string]Handler

// A Handler is one call. Make it with [Func] or [Method].
type Handler struct {
	params []reflect.Type
	run    func(args []byte) (any, error)
}

// None is the arguments of a call that has none.
type None struct{}

// Func makes a call of a function. Each field of the struct A is an argument,
// named as the field is but with a small first letter. One whose tag is
// `json:",omitempty"` may be left out.
func Func[A any](run func(A) (any, error)) Handler {
	return Method(func(_ None, args A) (any, error) { return run(args) })
}

// Method is [Func] for one of several calls that share the arguments S.
func Method[S, A any](run func(S, A) (any, error)) Handler {
	return Handler{[]reflect.Type{reflect.TypeFor[S](), reflect.TypeFor[A]()}, func(data []byte) (any, error) {
		var subject S
		var args A
		if err := decodeStruct(data, "", reflect.ValueOf(&subject).Elem(), reflect.ValueOf(&args).Elem()); err != nil {
			return nil, err
		}
		return run(subject, args)
	}}
}

// Params returns the names of the call's arguments.
func (h Handler) Params() (names []string) {
	for _, t := range h.params {
		for _, field := range fields(t) {
			names = append(names, field.key)
		}
	}
	return names
}

// Run answers a call with {"result": ...} or {"error": ...}. A result that is
// a json.RawMessage is sent as it is. A panic is an error too.
func (t Table) Run(name, args string) (answer string) {
	defer func() {
		if cause := recover(); cause != nil {
			answer = Refuse(Panicked(name, cause))
		}
	}()
	result, err := t.run(name, args)
	if err != nil {
		return Refuse(err)
	}
	text, encoded := result.(json.RawMessage)
	if !encoded {
		if text, err = json.Marshal(result); err != nil {
			return Refuse(err)
		}
	}
	return `{"result":` + string(text) + `}`
}

func (t Table) run(name, args string) (any, error) {
	h, ok := t[name]
	if !ok {
		return nil, Coded(CodeCall, words.Unknown("call", name, slices.Sorted(maps.Keys(t))))
	}
	if len(args) > longestArguments {
		return nil, BadArgument("arguments", fmt.Errorf("they have more than %d bytes", longestArguments))
	}
	data := []byte(cmp.Or(strings.TrimSpace(strings.TrimPrefix(args, "\ufeff")), "{}"))
	if err := words.CheckJSON(data); err != nil {
		return nil, BadArgument("arguments", err)
	}
	if data[0] != '{' {
		return nil, BadArgument("arguments", errors.New("they must be a JSON object"))
	}
	return h.run(data)
}

// Refuse returns the answer of a call that has failed.
func Refuse(err error) string {
	text, _ := json.Marshal(map[string]Fault{"error": faultOf(err)}) // a fault always encodes
	return string(text)
}
