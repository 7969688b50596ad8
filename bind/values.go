package bind

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// The types here read an argument in each form that the caller would give it.

// A seed is a number, or a string of digits, as which a BigInt arrives.
type seed uint64

func (s *seed) UnmarshalJSON(data []byte) error {
	const largestExact = 1<<53 - 1
	n, err := strconv.ParseUint(strings.Trim(string(data), `" `), 10, 64)
	switch {
	case err != nil:
		return fmt.Errorf("%s is not a whole number from 0 to 2^64-1", words.Quote(strings.Trim(string(data), `"`)))
	case n > largestExact && data[0] != '"':
		return errors.New("a number above 2^53-1 has lost its last digits; give a BigInt or a string")
	}
	*s = seed(n)
	return nil
}

// plainText reads a string, a number, or an array of those, whose items it joins.
func plainText(data []byte, joint string) (string, error) {
	items := []json.RawMessage{data}
	if data[0] == '[' {
		if err := json.Unmarshal(data, &items); err != nil {
			return "", err
		}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
		if item[0] != '-' && (item[0] < '0' || item[0] > '9') && (item[0] != '"' || json.Unmarshal(item, &texts[i]) != nil) {
			return "", errors.New("it must be a string, a number or an array of those")
		}
	}
	return strings.Join(texts, joint), nil
}

// A roll is 6, [5, 3] or "5+3".
type roll struct{ faces dice.Roll }

func (r *roll) UnmarshalJSON(data []byte) error {
	text, err := plainText(data, "+")
	if err == nil {
		r.faces, err = dice.ParseRoll(text)
	}
	return err
}

// A spend is counts, in the forms of a roll.
type spend struct{ counts variant.Counts }

func (s *spend) UnmarshalJSON(data []byte) error {
	text, err := plainText(data, "+")
	if err != nil {
		return err
	}
	return s.counts.UnmarshalText([]byte(text))
}

// A value is that of an option or of a message's argument: 2, true, [5, 6] or "even".
type value string

func (v *value) UnmarshalJSON(data []byte) (err error) {
	text, isSwitch := map[string]string{"true": "on", "false": "off"}[string(data)]
	if !isSwitch {
		text, err = plainText(data, ",")
	}
	*v = value(text)
	return err
}

// A document is a record or a catalogue: its text, or the object that its JSON stands for.
type document []byte

func (r *document) UnmarshalJSON(data []byte) error {
	if data[0] == '{' {
		*r = bytes.Clone(data)
		return nil
	}
	var text string
	err := json.Unmarshal(data, &text)
	*r = document(text)
	return err
}

// gameAt returns a game that stands at a position, or at the start if that is nil.
func gameAt(r variant.Rules, position *string, opts ...variant.GameOption) (*variant.Game, error) {
	if position != nil {
		s, err := variant.ParseState(r, *position)
		if err != nil {
			return nil, call.Coded(call.CodePosition, err)
		}
		opts = append(opts, variant.WithStart(s))
	}
	return variant.NewGame(r, opts...)
}

// orEmpty keeps a list from reaching the caller as null.
func orEmpty[S ~[]E, E any](list S) S {
	if list == nil {
		return S{}
	}
	return list
}
