package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Text returns the record's text form.
func (r Record) Text() ([]byte, error) {
	text := fmt.Appendf(nil, "%s %d\nrules %s\n", r.Format, r.Version, r.Rules)
	if r.Edition != 0 {
		text = fmt.Appendf(text, "edition %d\n", r.Edition)
	}
	text = fmt.Appendf(text, "start %s\n", r.Start)
	for _, seat := range slices.Sorted(maps.Keys(r.Names)) {
		text = fmt.Appendf(text, "name %v %q\n", seat, r.Names[seat])
	}
	for _, seat := range slices.Sorted(maps.Keys(r.Seats)) {
		text = fmt.Appendf(text, "seat %v %s", seat, r.Seats[seat].Holder)
		if bot := r.Seats[seat].Bot; bot != "" {
			text = fmt.Appendf(text, " %q", bot)
		}
		text = append(text, '\n')
	}
	for _, key := range slices.Sorted(maps.Keys(r.Tags)) {
		text = fmt.Appendf(text, "tag %s %q\n", key, r.Tags[key])
	}
	text = fmt.Appendf(text, "dice %s\n", r.Dice)
	if r.Ahead != "" {
		text = fmt.Appendf(text, "ahead %s\n", r.Ahead)
	}
	if r.Number != 0 {
		text = fmt.Appendf(text, "number %d\n", r.Number)
	}
	text = append(text, '\n')
	for _, a := range r.Actions {
		text = a.appendLine(text)
	}
	return r.loadable(fmt.Appendf(text, "\nend %s\n", r.End), nil)
}

func (a Action) appendLine(text []byte) []byte {
	if a.Undone {
		text = append(text, "undone"...)
	} else {
		text = append(text, a.Number...)
	}
	for _, word := range [...]string{a.Seat, a.Kind, a.Roll, a.Move} {
		if word != "" {
			text = append(append(text, ' '), word...)
		}
	}
	if a.Given {
		text = append(text, " given"...)
	}
	if a.Word != "" {
		text = append(append(text, " word "...), a.Word...)
	}
	if a.Stuck {
		text = append(text, " stuck"...)
	}
	if a.Reason != nil {
		text = strconv.AppendQuote(fmt.Appendf(text, " because %s ", a.Reason.Code), a.Reason.Text)
	}
	if a.By != "" {
		text = append(append(text, " by "...), a.By...)
	}
	return append(text, '\n')
}

// JSON returns the record's JSON form.
func (r Record) JSON() ([]byte, error) { return r.loadable(json.Marshal(r)) }

// loadable refuses to save what could not be loaded.
func (r Record) loadable(data []byte, err error) ([]byte, error) {
	switch {
	case max(len(r.Ahead), len(r.Dice)) > MaxField:
		return nil, ErrFieldSize
	case len(data) > MaxSize:
		return nil, ErrSize
	}
	return data, err
}
