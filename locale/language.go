package locale

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// A Language is a BCP 47 tag in lower case, such as "de" or "pt-br". A [Printer]
// speaks from the catalogue that [Match] gives for it, and takes what that lacks
// from the wider languages: es-419 and es for es-mx. The zero Language is English.
type Language string

// The built-in languages.
const (
	English Language = "en"
	Chinese Language = "zh" // in simplified characters
	Spanish Language = "es"
	German  Language = "de"
)

// Languages returns those that have a catalogue, in the order of their tags.
func Languages() []Language { return registered().languages() }

func (s shelf) languages() []Language { return slices.Sorted(maps.Keys(s)) }

// Name returns the language's name for itself, or else its tag.
func (l Language) Name() string { return cmp.Or(registered()[l.clean()].name, string(l)) }

// Match is [Find], with English for a person who prefers no known language.
func Match(preferred ...string) Language {
	l, _ := Find(preferred...)
	return l
}

// Find returns the catalogue that best serves the first language of a person's
// that has any, or else English and false: zh-hant for zh-TW, and pt-br for pt.
// Each text may be a tag such as "de-AT", a locale such as "zh_CN.UTF-8", a
// language's [Language.Name], or a list of them as in Accept-Language or
// $LANGUAGE, best first unless it has weights.
func Find(preferred ...string) (Language, bool) {
	books := registered()
	for _, text := range ranked(preferred) {
		if l, ok := nearest(Language(text), books.languages()); ok {
			return l, true
		}
		for _, l := range books.languages() {
			if _, ok := words.Match(words.Clean(text), []string{words.Clean(books[l].name)}); ok && books[l].name != "" {
				return l, true
			}
		}
	}
	return English, false
}

// ranked splits lists of languages, and puts each list in the order of its
// weights. It reads them singly, as one unknown tag would fail a whole list.
func ranked(lists []string) (all []string) {
	for _, list := range lists {
		texts := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ':' })
		slices.SortStableFunc(texts, func(a, b string) int { return cmp.Compare(weight(b), weight(a)) })
		all = append(all, slices.DeleteFunc(texts, func(text string) bool { return weight(text) == 0 })...)
	}
	return all
}

// weight returns the q of "de;q=0.8", which is 1 if there is none.
func weight(text string) float64 {
	_, number, _ := strings.Cut(text, "=")
	q, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil {
		return 1
	}
	return q
}

// nearest returns the one of some catalogues that suits a language best.
func nearest(l Language, catalogues []Language) (Language, bool) {
	// A made-up tag is known only by its spelling.
	for l = l.clean(); l != ""; l = l[:max(0, strings.LastIndexByte(string(l), '-'))] {
		if slices.Contains(catalogues, l) {
			return l, true
		}
		if found, ok := closest(l, catalogues); ok {
			return found, true
		}
	}
	return "", false
}

// widening returns the catalogues that a language speaks from, each wider than the one before.
func (s shelf) widening(l Language) (chain []Language) {
	for rest := s.languages(); len(rest) > 0; {
		next, ok := nearest(l, rest)
		if !ok {
			break
		}
		chain = append(chain, next)
		rest = slices.DeleteFunc(rest, func(other Language) bool { return other.narrowness() >= next.narrowness() })
	}
	return chain
}

// narrowness is more for a country than for a script or a group of countries, as in es-419.
func (l Language) narrowness() (n int) {
	for _, subtag := range strings.Split(string(l), "-")[1:] {
		if n++; len(subtag) != 3 && len(subtag) != 4 {
			n += 2
		}
	}
	return n
}

const longestTag = 35

// clean drops a locale's encoding and a preference's weight.
func (l Language) clean() Language {
	tag := words.Clean(string(l[:min(len(l), longestTag+1)]))
	return Language(strings.ReplaceAll(tag[:strings.IndexAny(tag+";", ".@; ")], "_", "-"))
}

func (l Language) valid() bool {
	return len(l) >= 2 && len(l) <= longestTag && l[0] >= 'a' && strings.Trim(string(l), "abcdefghijklmnopqrstuvwxyz0123456789-") == ""
}
