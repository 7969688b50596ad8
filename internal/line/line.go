// Package line reads a line of a record from the left, a word at a time. Unlike
// package words, it can leave part of the line as it was typed, which names and
// seeds need.
package line

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/homeward-go/homeward/internal/words"
)

func blank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func trim(text string) string { return strings.TrimLeftFunc(text, blank) }

// Empty reports whether text has nothing but spaces and a comment.
func Empty(text string) bool {
	text = trim(text)
	return text == "" || text[0] == '#'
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
	end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`#=:"`, r) })
	if end < 0 {
		end = len(text)
	}
	if rest = trim(text[end:]); rest != "" && (rest[0] == '=' || rest[0] == ':') {
		rest = trim(rest[1:])
	}
	return words.Clean(text[:end]), rest
}

// CutQuoted returns the value of the string in double quotes, with Go's
// escapes, that text starts with, and the rest.
func CutQuoted(text string) (value, rest string, err error) {
	text = trim(text)
	quoted, err := strconv.QuotedPrefix(text)
	if err != nil || text[0] != '"' {
		return "", "", fmt.Errorf("%s is not a text in straight double quotes", words.Quote(text))
	}
	value, err = strconv.Unquote(quoted)
	return value, text[len(quoted):], err
}
