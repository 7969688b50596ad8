package variant

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/internal/words"
)

// UnmarshalJSON is [Game.UnmarshalText] for encoding/json.
func (g *Game) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return g.UnmarshalText(data)
}

// A jsonValue is a part of a valid JSON text, not yet decoded. Walking these
// keeps the line of each, and never holds a list of all the actions.
type jsonValue struct {
	raw  []byte
	line int
}

func (v jsonValue) fault(err error) error { return field{line: v.line}.fault(err) }

// each calls visit for each member of an object, if open is '{', or each
// element of an array, if it is '['.
func (v jsonValue) each(what string, open json.Delim, visit func(key string, v jsonValue) error) error {
	dec := json.NewDecoder(bytes.NewReader(v.raw))
	if first, err := dec.Token(); err != nil || first != open {
		return v.fault(fmt.Errorf("%s must start with %v", what, open))
	}
	var raw json.RawMessage
	for line, counted := v.line, 0; dec.More(); {
		var key string
		if open == '{' {
			token, _ := dec.Token() // an error would stop Decode too
			key, _ = token.(string)
		}
		if err := dec.Decode(&raw); err != nil {
			return v.fault(err)
		}
		end := int(dec.InputOffset())
		start := end - len(raw)
		line, counted = line+bytes.Count(v.raw[counted:start], []byte("\n")), start
		if err := visit(words.Clean(key), jsonValue{v.raw[start:end], line}); err != nil {
			return err
		}
	}
	return nil
}

// field returns a string's value, or a number as it is written.
func (v jsonValue) field(key string) (field, error) {
	f := field{line: v.line}
	if v.raw[0] == '-' || v.raw[0] >= '0' && v.raw[0] <= '9' {
		f.text = string(v.raw)
	} else if json.Unmarshal(v.raw, &f.text) != nil {
		return f, fmt.Errorf("%s must be a string or a number", words.Quote(key))
	}
	return f, nil
}

func (l *loader) readJSON(data []byte) error {
	var syntax *json.SyntaxError
	if err := json.Unmarshal(data, new(struct{})); errors.As(err, &syntax) {
		return &RecordError{Line: lineAt(data, int(syntax.Offset)-1), Err: err}
	}
	whole := jsonValue{data, 1}
	// The version comes first, since a later one may have other members.
	if err := checkJSONFormat(whole); err != nil {
		return err
	}
	var actions *jsonValue
	known := slices.Concat([]string{"format", "version", "names", "actions", "end"}, headerKeys)
	err := whole.each("a record", '{', func(key string, v jsonValue) error {
		switch {
		case !slices.Contains(known, key):
			return v.fault(words.Unknown("member", key, known))
		case string(v.raw) == "null":
			return nil
		case key == "names":
			return l.readJSONNames(v)
		case key == "actions":
			actions = &v
			return v.fault(l.set(key, field{line: v.line}))
		}
		f, err := v.field(key)
		if err == nil {
			err = l.set(key, f)
		}
		return v.fault(err)
	})
	if err != nil {
		return err
	}
	if actions == nil {
		return whole.fault(errors.New(`the record has no "actions"`))
	}
	if err := l.begin(whole.line); err != nil {
		return err
	}
	if err := actions.each("the actions", '[', l.readJSONAction); err != nil {
		return err
	}
	return l.finish(l.header["end"])
}

func checkJSONFormat(whole jsonValue) error {
	format, version := field{line: whole.line}, field{line: whole.line}
	err := whole.each("a record", '{', func(key string, v jsonValue) (err error) {
		switch key {
		case "format":
			format, err = v.field(key)
		case "version":
			version, err = v.field(key)
		}
		return v.fault(err)
	})
	switch {
	case err != nil:
		return err
	case words.Clean(format.text) != recordFormat:
		return format.fault(fmt.Errorf(`this is not a game record: its "format" is %s, not %q`, words.Quote(format.text), recordFormat))
	}
	return version.fault(checkVersion(version.text))
}

func (l *loader) readJSONNames(names jsonValue) error {
	return names.each("the names", '{', func(seat string, v jsonValue) error {
		name, err := v.field(seat)
		if err == nil {
			err = l.setName(seat, name)
		}
		return v.fault(err)
	})
}

func (l *loader) readJSONAction(_ string, v jsonValue) error {
	l.actions++
	var a recordAction
	err := a.decode(v.raw)
	if err == nil {
		err = l.play(a)
	}
	if err != nil {
		return &RecordError{Line: v.line, Action: l.actions, Err: err}
	}
	return nil
}

func (a *recordAction) decode(raw []byte) error {
	if len(raw) > words.MaxText {
		return fmt.Errorf("it has %d bytes; the limit is %d", len(raw), words.MaxText)
	}
	dec := json.NewDecoder(bytes.NewReader(raw))
	dec.DisallowUnknownFields()
	err := dec.Decode(a)
	if mistyped := (*json.UnmarshalTypeError)(nil); errors.As(err, &mistyped) {
		if mistyped.Field == "" {
			return errors.New("an action must be an object")
		}
		return fmt.Errorf("%q cannot be a JSON %s", mistyped.Field, mistyped.Value)
	}
	return err
}
