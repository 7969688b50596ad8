package locale

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/homeward-go/homeward/internal/words"
)

// A part of a template is one of: text, an argument with its format, or a word.
type part struct {
	text, arg string
	format    format
	word      string
	unclosed  bool
}

// A format says how to word an argument.
type format string

const (
	asText     format = ""
	asSeats    format = "seat"
	asAll      format = "and"
	asAny      format = "or"
	asOptions  format = "option"
	asOrOption format = "or-option"
)

var formats = []format{asSeats, asAll, asAny, asOptions, asOrOption}

const wordPrefix = "word."

// wordKey returns the key of the message that a part such as {@Token} stands for.
func (p part) wordKey() Key { return Key(wordPrefix + strings.ToLower(p.word)) }

func partsOf(template string) iter.Seq[part] {
	return func(yield func(part) bool) {
		for rest := template; rest != ""; {
			var p part
			if p, rest = cutPart(rest); !yield(p) {
				return
			}
		}
	}
}

func cutPart(template string) (part, string) {
	if rest, ok := strings.CutPrefix(template, "{{"); ok {
		return part{text: "{"}, rest
	}
	if end := strings.IndexByte(template+"{", '{'); end > 0 {
		return part{text: template[:end]}, template[end:]
	}
	inside, rest, closed := strings.Cut(template[1:], "}")
	name, how, _ := strings.Cut(inside, ":")
	name = strings.TrimSpace(name)
	if word, ok := strings.CutPrefix(name, "@"); ok {
		return part{word: word, unclosed: !closed}, rest
	}
	return part{arg: name, format: format(words.Clean(how)), unclosed: !closed}, rest
}

func checkTemplate(template string) error {
	if len(template) > maxTemplate {
		return fmt.Errorf("it has more than %d bytes", maxTemplate)
	}
	if !isolatesPair(template) {
		return errors.New("its isolates do not pair: each of U+2066 to U+2068 needs a U+2069 after it")
	}
	if escape(template) != template {
		return errors.New("it has a control character, or is not UTF-8")
	}
	for p := range partsOf(template) {
		switch name := p.arg + p.word; {
		case p.text != "":
		case p.unclosed || strings.Contains(name, "{"):
			return errors.New("a { has no }; write {{ for a brace")
		case name == "":
			return errors.New("a { } has no name in it")
		case p.format != asText && !slices.Contains(formats, p.format):
			return fmt.Errorf("%s is not a format (known: %v)", words.Quote(string(p.format)), formats)
		}
	}
	return nil
}

// Unicode's isolates keep a name's direction from disturbing the text round it.
const isolates, endIsolate = "\u2066\u2067\u2068", '\u2069'

var withoutIsolates = strings.NewReplacer("\u2066", "", "\u2067", "", "\u2068", "", "\u2069", "")

// isolatesPair reports whether a template ends each isolate, which would otherwise reorder what follows it.
func isolatesPair(template string) bool {
	open := 0
	for _, r := range template {
		if strings.ContainsRune(isolates, r) {
			open++
		} else if r == endIsolate {
			if open--; open < 0 {
				return false
			}
		}
	}
	return open == 0
}

// escape is [words.Escape] for an argument, which may be a message with isolates in it.
func escape(text string) string {
	if words.Printable(text) || words.Printable(withoutIsolates.Replace(text)) && isolatesPair(text) {
		return text
	}
	return words.Escape(text)
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

func startsUpper(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}
