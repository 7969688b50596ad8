package words

import (
	"slices"
	"strings"
	"unicode"
)

// Match returns the known word that a person means by a clean word: itself, or
// else the only one that differs from it just in accents, spaces and
// punctuation. So "parchís" means "parchis", and "head_start" "head-start".
func Match(word string, known []string) (string, bool) {
	if slices.Contains(known, word) {
		return word, true
	}
	return Matcher(known)(word)
}

// Matcher returns [Match] for some known words, which is cheap to call often.
func Matcher(known []string) func(word string) (string, bool) {
	var alike map[string][]string
	return func(word string) (string, bool) {
		if slices.Contains(known, word) {
			return word, true
		}
		if alike == nil {
			alike = map[string][]string{}
			for _, k := range known {
				alike[skeleton(k)] = append(alike[skeleton(k)], k)
			}
		}
		if bare := skeleton(word); bare != "" && len(alike[bare]) == 1 {
			return alike[bare][0], true
		}
		return word, false
	}
}

// umlauts undoes the way that German writes them on a keyboard without any.
var umlauts = strings.NewReplacer("ae", "a", "oe", "o", "ue", "u", "ß", "ss")

func skeleton(word string) string {
	var bare []rune
	runes := []rune(word)
	for i, r := range runes {
		// Before a digit a mark has a meaning: -2 is not 2, nor 4.0 40. A byte
		// that is not UTF-8 may have been anything.
		beforeDigit := i+1 < len(runes) && unicode.IsDigit(runes[i+1])
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.Is(unicode.Mc, r) || beforeDigit || r == unicode.ReplacementChar {
			bare = append(bare, unaccented(r))
		}
	}
	return umlauts.Replace(string(bare))
}

// accented lists each Latin letter with its accented forms.
var accented = []string{"aàáâãäåāăąǎ", "cçćč", "eèéêëēęě", "iìíîïīıǐ", "nñńň", "oòóôõöøōőǒ", "sśşš", "uùúûüūůűǔ", "yýÿ", "zźżž"}

func unaccented(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	for _, forms := range accented {
		if strings.ContainsRune(forms, r) {
			return rune(forms[0])
		}
	}
	return r
}
