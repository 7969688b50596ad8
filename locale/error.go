package locale

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// Error words each [variant.Reason] and [variant.OptionError] in err, by the
// message "reason." or "option." and its code. What else err says, such as a
// file's name, stays as it is. Errors that are joined have a line each.
func (p Printer) Error(err error) string {
	if err == nil {
		return ""
	}
	return p.speaker().error(err)
}

func (s speaker) error(err error) string {
	var wrapped []error
	switch e := err.(type) { //nolint:errorlint // it walks the tree itself
	case variant.Reason:
		return s.reason(e)
	case *variant.Reason:
		return s.reason(*e)
	case *variant.OptionError:
		text, _ := s.find(Key("option."+e.Code), e.Args.Map())
		return cmp.Or(text, words.Escape(e.Text))
	case *variant.RecordError:
		return s.recordError(e)
	case words.MoreFaults:
		return s.text("more-faults", values{"n": strconv.Itoa(int(e))})
	case interface{ Unwrap() error }:
		wrapped = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		wrapped = e.Unwrap()
	}
	var out strings.Builder
	rest := err.Error()
	for _, inner := range wrapped {
		if inner == nil {
			continue
		}
		if before, after, found := strings.Cut(rest, inner.Error()); found {
			out.WriteString(escapeLines(before) + s.error(inner))
			rest = after
		}
	}
	return out.String() + escapeLines(rest)
}

// recordError leaves out the detail of a fault in a record's syntax, which is
// English, for those who read another language.
func (s speaker) recordError(e *variant.RecordError) string {
	var option *variant.OptionError
	var reason variant.Reason
	var why string
	switch {
	case errors.As(e.Err, &option):
		why = s.error(option)
	case !errors.As(e.Err, &reason):
		return escapeLines(e.Error())
	case reason.Code != "bad-record":
		why = s.reason(reason)
	case s.languages[0] == English && reason.Args.Get("case") == "line":
		return escapeLines(e.Error())
	default:
		return s.reason(reason)
	}
	return s.text("in-record", values{"line": strconv.Itoa(e.Line), "reason": why})
}

func escapeLines(text string) string {
	return strings.Join(each(strings.Split(text, "\n"), words.Escape), "\n")
}

func (s speaker) reason(r variant.Reason) string {
	if text, ok := s.find(Key("reason."+r.Code), r.Args.Map()); ok {
		return text
	}
	return s.fallBack(cmp.Or(r.Text, r.Code))
}

// Remark returns a note on a mix of options as a clause. Its message is "remark."
// and its code, with the case "others" if other options cause it.
func (p Printer) Remark(r variant.Remark) string {
	s, args := p.speaker(), r.Args.Map()
	switch {
	case args["others"] != "":
		args["case"] = "others"
	case args["option"] == "":
		args["case"] = "game"
	}
	clause, ok := s.find(Key("remark."+r.Code), args)
	switch {
	case !ok:
		return s.fallBack(r.Text)
	case r.Why.Code == "":
		return clause
	}
	return s.text("because", values{"clause": clause, "reason": s.reason(r.Why)})
}
