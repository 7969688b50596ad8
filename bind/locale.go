//go:build !homeward_nowords

package bind

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	addPart("words", call.Table{
		"languages":     call.Func(listLanguages),
		"matchLanguage": call.Func(func(args struct{ Preferred value }) (any, error) { return locale.Match(string(args.Preferred)), nil }),
		"addCatalogue":  call.Func(addCatalogue),
		"checkLanguage": call.Func(checkLanguage),

		"printer.language": wording(func(p locale.Printer, _ call.None) any { return locale.Match(string(p.Language)) }),
		"printer.seat":     wording(func(p locale.Printer, args struct{ Seat board.Seat }) any { return p.Seat(args.Seat) }),
		"printer.event":    wording(func(p locale.Printer, args struct{ Event event }) any { return p.Event(args.Event.Event) }),
		"printer.events":   wording(wordEvents),
		"printer.error":    wording(wordError),
		"printer.remark":   wording(func(p locale.Printer, args struct{ Remark remark }) any { return p.Remark(args.Remark.inGo()) }),
		"printer.fact":     wording(func(p locale.Printer, args struct{ Key string }) any { return p.Fact(variant.Fact{Key: args.Key}) }),
		"printer.sentence": wording(func(p locale.Printer, args struct{ Clause string }) any { return p.Sentence(args.Clause) }),
		"printer.messages": wording(func(p locale.Printer, args struct{ Prefix locale.Key }) any { return p.Messages(args.Prefix) }),
		"printer.text":     onPrinter(wordText),
		"printer.explain":  onPrinter(explain),
		"printer.offer":    onPrinter(wordOffer),
		"printer.rulebook": onPrinter(rulebook),
		"printer.preset":   onPrinter(wordPreset),
	})
}

// A language is one that has a catalogue. Package locale would speak English for any other.
type language locale.Language

func (l *language) UnmarshalText(text []byte) error {
	found, ok := locale.Find(string(text))
	if !ok {
		return words.Unknown("language", string(text), variant.Values(locale.Languages()...))
	}
	*l = language(found)
	return nil
}

func listLanguages(call.None) (any, error) {
	var list []object
	for _, l := range locale.Languages() {
		list = append(list, object{"tag": l, "name": l.Name()})
	}
	return list, nil
}

func addCatalogue(args struct{ Catalogue document }) (any, error) {
	c, err := locale.Load(bytes.NewReader(args.Catalogue))
	if err == nil {
		err = locale.Register(c)
	}
	return nil, call.Coded(call.CodeWords, err)
}

func checkLanguage(args struct{ Language language }) (any, error) {
	if err := locale.Check(locale.Language(args.Language)); err != nil {
		return strings.Split(err.Error(), "\n"), nil
	}
	return []string{}, nil
}

// A printerArg has a printer's options. The caller holds only those, so there is nothing to free.
type printerArg struct {
	Printer struct {
		Language language              `json:"language,omitempty"`
		Rules    *string               `json:"rules,omitempty"`
		Names    map[board.Seat]string `json:"names,omitempty"`
		AsTyped  bool                  `json:"asTyped,omitempty"`
	} `json:"printer,omitempty"`
}

// onPrinter makes a call that takes a "printer" too.
func onPrinter[A any](run func(locale.Printer, A) (any, error)) call.Handler {
	return call.Method(func(subject printerArg, args A) (_ any, err error) {
		o := subject.Printer
		p := locale.Printer{Language: locale.Language(o.Language), Names: o.Names, AsTyped: o.AsTyped}
		if o.Rules != nil {
			if p.Rules, err = parseRules(*o.Rules); err != nil {
				return nil, err
			}
		}
		return run(p, args)
	})
}

// wording is onPrinter for what cannot fail.
func wording[A any](word func(locale.Printer, A) any) call.Handler {
	return onPrinter(func(p locale.Printer, args A) (any, error) { return word(p, args), nil })
}

// An event must have a kind: a variant.Event reads any object as something.
type event struct{ variant.Event }

func (e *event) UnmarshalJSON(data []byte) error {
	err := e.Event.UnmarshalJSON(data)
	if err == nil && e.Kind == "" {
		return errors.New("it is not an event, as it has no kind")
	}
	return err
}

func wordEvents(p locale.Printer, args struct{ Events []event }) any {
	events := make([]variant.Event, len(args.Events))
	for i, e := range args.Events {
		events[i] = e.Event
	}
	return p.Events(events)
}

func wordError(p locale.Printer, args struct{ Error call.Fault }) any {
	err := args.Error.Err()
	if line, notNumber := strconv.Atoi(args.Error.Args.Get("line")); notNumber == nil && args.Error.Code == call.CodeRecord {
		err = &variant.RecordError{Line: line, Err: err}
	}
	return p.Error(err)
}

// A remark is a variant.Remark that is read strictly.
type remark struct {
	Code string         `json:"code"`
	Keys []string       `json:"keys"`
	Like string         `json:"like,omitempty"`
	Text string         `json:"text"`
	Args variant.Args   `json:"args,omitempty"`
	Why  variant.Reason `json:"why,omitempty"`
}

func (r remark) inGo() variant.Remark {
	return variant.Remark{Code: r.Code, Keys: r.Keys, Like: r.Like, Text: r.Text, Args: r.Args, Why: r.Why}
}

func wordText(p locale.Printer, args struct {
	Key  locale.Key       `json:"key"`
	Args map[string]value `json:"args,omitempty"`
}) (any, error) {
	var pairs []string
	for name, v := range args.Args {
		pairs = append(pairs, name, string(v))
	}
	return p.Text(args.Key, variant.ArgsOf(pairs...)), nil
}

var errNoRules = call.BadArgument("printer.rules", errors.New("the printer was made without rules"))

func explain(p locale.Printer, args struct{ Key string }) (any, error) {
	if p.Rules == (variant.Rules{}) {
		return nil, errNoRules
	}
	var keys []string
	for _, setting := range p.Rules.Preset().Settings {
		keys = append(keys, setting.Key)
	}
	key := words.Clean(args.Key)
	if !slices.Contains(keys, key) {
		return nil, call.BadArgument("key", words.Unknown("option", key, keys))
	}
	return p.Explain(key), nil
}

func wordOffer(p locale.Printer, args struct{ Name string }) (any, error) {
	if p.Rules == (variant.Rules{}) {
		return nil, errNoRules
	}
	var names []string
	for _, o := range p.Rules.Offers() {
		if names = append(names, o.Name()); o.Name() == words.Clean(args.Name) {
			return p.Offer(o), nil
		}
	}
	return nil, call.BadArgument("name", words.Unknown("offer", args.Name, names))
}

func rulebook(p locale.Printer, _ call.None) (any, error) {
	if p.Rules == (variant.Rules{}) {
		return nil, errNoRules
	}
	return p.Rulebook(), nil
}

// A labelledSetting has a label for each of its values and words.
type labelledSetting struct {
	variant.Setting
	Labels map[string]string `json:"labels"`
}

func wordPreset(p locale.Printer, _ call.None) (any, error) {
	if p.Rules == (variant.Rules{}) {
		return nil, errNoRules
	}
	worded := p.Preset(p.Rules.Preset())
	var settings []labelledSetting
	for _, setting := range worded.Settings {
		labels := map[string]string{}
		for _, v := range slices.AppendSeq(slices.Clone(setting.Values), maps.Keys(setting.Words)) {
			labels[v] = p.Value(setting, v)
		}
		settings = append(settings, labelledSetting{setting, labels})
	}
	return object{"name": worded.Name, "title": worded.Title, "variant": worded.Variant, "settings": settings, "groups": grouped(p.Rules.Preset()).Groups}, nil
}
