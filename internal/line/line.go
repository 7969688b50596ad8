// Package line reads a line of a record from the left, a word at a time. Unlike
// package words, it can leave part of the line as it was typed, which names and
// seeds need.
package line

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/homeward-go/homeward/internal/words"
)

func blank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func trim(text string) string { return strings.TrimLeftFunc(text, blank) }

// Empty reports whether text has nothing but spaces and a comment.
func Empty(text string) bool {
	text = trim(text)
	return text == "" || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "＃")
}

// End returns an error unless text is Empty.
func End(text string) error {
	if Empty(text) {
		return nil
	}
	return fmt.Errorf("unexpected %s at the end", words.Quote(trim(text)))
}

// Cut returns the first word, cleaned, and the rest as it was typed. It drops
// one = or : between them.
func Cut(text string) (word, rest string) {
	text = trim(text)
	end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("#＃"+joiners+quotes, r) })
	if end < 0 {
		end = len(text)
	}
	rest, _ = cutAny(trim(text[end:]), joiners)
	return words.Clean(text[:end]), trim(rest)
}

// Word processors and East Asian keyboards give the forms that are not ASCII.
const (
	joiners = "=:＝："
	quotes  = `"“”„‟＂`
)

// cutAny removes the first character of text, if it is one of chars.
func cutAny(text, chars string) (rest string, found bool) {
	if r, size := utf8.DecodeRuneInString(text); strings.ContainsRune(chars, r) {
		return text[size:], true
	}
	return text, false
}

// CutQuoted returns the value of the string in double quotes, with Go's
// escapes, that text starts with, and the rest. Between straight quotes a curly
// one is part of the value; otherwise any kind of quote ends it.
func CutQuoted(text string) (value, rest string, err error) {
	text = trim(text)
	if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
		value, err = strconv.Unquote(quoted)
		return value, text[len(quoted):], err
	}
	straight := []byte{'"'}
	inside, opened := cutAny(text, quotes)
	for escaped := false; opened && inside != ""; {
		r, size := utf8.DecodeRuneInString(inside)
		if inside = inside[size:]; strings.ContainsRune(quotes, r) {
			r = '"'
		}
		if straight = utf8.AppendRune(straight, r); r == '"' && !escaped {
			break
		}
		escaped = r == '\\' && !escaped
	}
	if value, err = strconv.Unquote(string(straight)); err != nil {
		return "", "", fmt.Errorf("%s is not a text in double quotes", words.Quote(text))
	}
	return value, inside, nil
}
