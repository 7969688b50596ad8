package bind

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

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

func listLanguages(*Engine, arguments) (any, error) {
	var list []object
	for _, l := range locale.Languages() {
		list = append(list, object{"tag": l, "name": l.Name()})
	}
	return list, nil
}

func matchLanguage(_ *Engine, a arguments) (any, error) {
	var preferred value
	err := a.decodeOne("preferred", &preferred)
	return locale.Match(string(preferred)), err
}

func addCatalogue(_ *Engine, a arguments) (any, error) {
	var catalogue document
	if err := a.decodeOne("catalogue", &catalogue); err != nil {
		return nil, err
	}
	c, err := locale.Load(bytes.NewReader(catalogue))
	if err == nil {
		err = locale.Register(c)
	}
	return nil, coded(codeWords, err)
}

func checkLanguage(_ *Engine, a arguments) (any, error) {
	var l language
	if err := a.decodeOne("language", &l); err != nil {
		return nil, err
	}
	if err := locale.Check(locale.Language(l)); err != nil {
		return strings.Split(err.Error(), "\n"), nil
	}
	return []string{}, nil
}

// printer reads a printer's options. JavaScript holds only those, so there is nothing to free.
func (e *Engine) printer(subject json.RawMessage) (p locale.Printer, err error) {
	var o struct {
		Language language              `json:"language,omitempty"`
		Rules    *string               `json:"rules,omitempty"`
		Names    map[board.Seat]string `json:"names,omitempty"`
		AsTyped  bool                  `json:"asTyped,omitempty"`
	}
	if err := decodeValue(subject, reflect.ValueOf(&o).Elem(), "options"); err != nil {
		return p, err
	}
	p = locale.Printer{Language: locale.Language(o.Language), Names: o.Names, AsTyped: o.AsTyped}
	if o.Rules != nil {
		p.Rules, err = e.rules(*o.Rules)
	}
	return p, err
}

var printerMethods = map[string]func(locale.Printer, arguments) (any, error){
	"language": func(p locale.Printer, _ arguments) (any, error) { return locale.Match(string(p.Language)), nil },
	"seat":     wording("seat", locale.Printer.Seat),
	"event":    wording("event", func(p locale.Printer, e event) string { return p.Event(e.Event) }),
	"events":   wording("events", wordEvents),
	"error":    wording("error", func(p locale.Printer, f fault) string { return p.Error(f.inGo()) }),
	"remark":   wording("remark", func(p locale.Printer, r remark) string { return p.Remark(r.inGo()) }),
	"fact":     wording("key", func(p locale.Printer, key string) string { return p.Fact(variant.Fact{Key: key}) }),
	"sentence": wording("clause", locale.Printer.Sentence),
	"messages": wording("prefix", locale.Printer.Messages),
	"text":     wordText,
	"explain":  explain,
	"preset":   wordPreset,
}

// wording makes a method of a function of one argument.
func wording[T, R any](name string, word func(locale.Printer, T) R) func(locale.Printer, arguments) (any, error) {
	return func(p locale.Printer, a arguments) (any, error) {
		var arg T
		if err := a.decodeOne(name, &arg); err != nil {
			return nil, err
		}
		return word(p, arg), nil
	}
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

func wordEvents(p locale.Printer, given []event) []string {
	events := make([]variant.Event, len(given))
	for i, e := range given {
		events[i] = e.Event
	}
	return p.Events(events)
}

// A remark is a variant.Remark that is read strictly.
type remark struct {
	Code variant.RemarkCode `json:"code"`
	Keys []string           `json:"keys"`
	Like string             `json:"like,omitempty"`
	Text string             `json:"text"`
	Args variant.Args       `json:"args,omitempty"`
	Why  variant.Reason     `json:"why,omitempty"`
}

func (r remark) inGo() variant.Remark {
	return variant.Remark{Code: r.Code, Keys: r.Keys, Like: r.Like, Text: r.Text, Args: r.Args, Why: r.Why}
}

func wordText(p locale.Printer, a arguments) (any, error) {
	var args struct {
		Key  locale.Key       `json:"key"`
		Args map[string]value `json:"args,omitempty"`
	}
	if err := a.decode(&args); err != nil {
		return nil, err
	}
	var pairs []string
	for name, v := range args.Args {
		pairs = append(pairs, name, string(v))
	}
	return p.Text(args.Key, variant.ArgsOf(pairs...)), nil
}

var errNoRules = badArgument("options.rules", errors.New("the printer was made without rules"))

func explain(p locale.Printer, a arguments) (any, error) {
	var key string
	if err := a.decodeOne("key", &key); err != nil {
		return nil, err
	}
	if p.Rules == (variant.Rules{}) {
		return nil, errNoRules
	}
	var keys []string
	for _, setting := range p.Rules.Preset().Settings {
		keys = append(keys, setting.Key)
	}
	if key = words.Clean(key); !slices.Contains(keys, key) {
		return nil, badArgument("key", words.Unknown("option", key, keys))
	}
	return p.Explain(key), nil
}

// A labelledSetting has a label for each of its values and words.
type labelledSetting struct {
	variant.Setting
	Labels map[string]string `json:"labels"`
}

func wordPreset(p locale.Printer, _ arguments) (any, error) {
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
