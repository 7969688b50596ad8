package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/homeward-go/homeward/internal/words"
)

// A jsonValue is a part of a valid JSON text, not yet decoded. Walking these
// keeps the line of each, and never holds a list of all the actions.
type jsonValue struct {
	raw  []byte
	line int
}

func (v jsonValue) fault(err error) error { return Field{Line: v.line}.Fault(err) }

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
		line, counted = line-1+words.LineAt(v.raw[counted:], start-counted), start
		if err := visit(words.Clean(key), jsonValue{v.raw[start:end], line}); err != nil {
			return err
		}
	}
	return nil
}

// store hands set a string's value, or a number as it is written.
func (v jsonValue) store(key string, set func(key string, f Field) error) error {
	f := Field{Line: v.line}
	if v.raw[0] == '-' || v.raw[0] >= '0' && v.raw[0] <= '9' {
		f.Text = string(v.raw)
	} else if json.Unmarshal(v.raw, &f.Text) != nil {
		return v.fault(fmt.Errorf("%s must be a string or a number", words.Quote(key)))
	}
	return v.fault(set(key, f))
}

// storeEach stores every member of an object.
func (v jsonValue) storeEach(what string, set func(key string, f Field) error) error {
	return v.each(what, '{', func(key string, v jsonValue) error { return v.store(key, set) })
}

// decode reads an object of at most that many bytes into a struct.
func (v jsonValue) decode(what string, most int, into any) error {
	if len(v.raw) > most {
		return fmt.Errorf("it has %d bytes; the limit is %d", len(v.raw), most)
	}
	dec := json.NewDecoder(bytes.NewReader(v.raw))
	dec.DisallowUnknownFields()
	err := dec.Decode(into)
	if mistyped := (*json.UnmarshalTypeError)(nil); errors.As(err, &mistyped) {
		if mistyped.Field == "" {
			return fmt.Errorf("%s must be an object", what)
		}
		return fmt.Errorf("%q cannot be a JSON %s", mistyped.Field, mistyped.Value)
	}
	return err
}

var members = slices.Concat([]string{"format", "version", "names", "seats", "tags", "actions", "end"}, plainKeys)

func (r *reader) readJSON(data []byte) error {
	if err := checkSyntax(data); err != nil {
		return err
	}
	whole := jsonValue{data, 1}
	// The version comes first, since a later one may have other members.
	if err := r.readJSONFormat(whole); err != nil {
		return err
	}
	var actions *jsonValue
	var end Field
	err := whole.each("a record", '{', func(key string, v jsonValue) error {
		switch {
		case !slices.Contains(members, key):
			return v.fault(words.Unknown("member", key, members))
		case string(v.raw) == "null":
			return nil
		case key == "names":
			return v.storeEach("the names", r.setName)
		case key == "tags":
			return v.storeEach("the tags", r.setTag)
		case key == "seats":
			return v.each("the seats", '{', r.readJSONSeat)
		case key == "actions":
			actions = &v
			return v.fault(r.once(key, Field{Line: v.line}))
		case key == "end":
			return v.store(key, func(key string, f Field) error { end = f; return r.once(key, f) })
		case slices.Contains(plainKeys, key):
			return v.store(key, r.setPlain)
		}
		return v.store(key, r.once)
	})
	if err != nil {
		return err
	}
	if actions == nil {
		return whole.fault(errors.New(`the record has no "actions"`))
	}
	if err := r.begin(whole.line); err != nil {
		return err
	}
	if err := actions.each("the actions", '[', r.readJSONAction); err != nil {
		return err
	}
	return r.to.Finish(end)
}

func checkSyntax(data []byte) error {
	var syntax *json.SyntaxError
	if !errors.As(json.Unmarshal(data, new(struct{})), &syntax) {
		return nil
	}
	fault := &Error{Line: words.LineAt(data, int(syntax.Offset)-1), Err: syntax}
	// Only a Decoder tells an early end from other faults.
	if errors.Is(json.NewDecoder(bytes.NewReader(bytes.TrimSpace(data))).Decode(new(struct{})), io.ErrUnexpectedEOF) {
		fault.Err = fmt.Errorf("%w: unexpected end of its JSON", ErrCutShort)
	}
	return fault
}

func (r *reader) readJSONFormat(whole jsonValue) error {
	found := map[string]Field{"format": {Line: whole.line}, "version": {Line: whole.line}}
	err := whole.each("a record", '{', func(key string, v jsonValue) error {
		if _, wanted := found[key]; !wanted {
			return nil
		}
		return v.store(key, func(key string, f Field) error { found[key] = f; return nil })
	})
	format, version := found["format"], found["version"]
	switch {
	case err != nil:
		return err
	case words.Clean(format.Text) != Format:
		return format.Fault(fmt.Errorf(`%w: its "format" is %s, not %q`, ErrNotRecord, words.Quote(format.Text), Format))
	}
	return version.Fault(r.setVersion(version.Text))
}

func (r *reader) readJSONSeat(seat string, v jsonValue) error {
	var s Seat
	err := v.decode("a seat", MaxField, &s)
	if err == nil {
		err = r.setSeat(seat, SeatField{Field{s.Holder, v.line}, s.Bot})
	}
	return v.fault(err)
}

func (r *reader) readJSONAction(_ string, v jsonValue) error {
	var a Action
	err := v.decode("an action", words.MaxText, &a)
	return r.play(v.line, a, err)
}
