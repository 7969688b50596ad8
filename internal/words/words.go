// Package words reads the short texts that people type: a name and key=value
// fields, in any letter case and spacing. Every parser of such a text starts
// here, so that they all forgive the same things.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxText is the most bytes that Fields reads.
const MaxText = 4 << 10

// A Field is a bare word, or a key with its value.
type Field struct {
	Key, Value string
	HasValue   bool
}

// Fields splits text into fields in lower case. It drops byte-order marks,
// comments from # to the end of a line, and spaces around = , and +. Commas
// and semicolons may part fields, and quotes may stand round a key or value.
func Fields(text string) ([]Field, error) {
	if len(text) > MaxText {
		return nil, fmt.Errorf("the text has %d bytes; the limit is %d", len(text), MaxText)
	}
	if strings.ContainsRune(text, 0) {
		return nil, fmt.Errorf("the text has a NUL byte at offset %d; save it as UTF-8", strings.IndexByte(text, 0))
	}
	var fields []Field
	for _, word := range strings.Fields(Clean(text)) {
		fields = appendFields(fields, word)
	}
	return fields, nil
}

// appendFields reads a word such as "a=1,2,b=3". A comma within a value joins a
// list, unless a key follows it.
func appendFields(fields []Field, word string) []Field {
	const marks, quotes = ",;", "\"'“”‘’"
	for word = strings.TrimRight(word, marks+".。"); word != ""; {
		end := strings.IndexAny(word+",", marks)
		if strings.Contains(word[:end], "=") {
			beforeNext, _, hasNext := strings.Cut(word[end:], "=")
			if hasNext {
				end += strings.LastIndexAny(beforeNext, marks)
			} else {
				end = len(word)
			}
		}
		key, value, hasValue := strings.Cut(word[:end], "=")
		if key = strings.Trim(key, quotes); key != "" || hasValue {
			fields = append(fields, Field{key, strings.Trim(value, quotes), hasValue})
		}
		word = strings.TrimLeft(word[end:], marks)
	}
	return fields
}

// Clean returns text in lower case without comments or invisible marks, with
// one space between words and none around = , and +.
func Clean(text string) string {
	var out strings.Builder
	var inComment, spaceDue bool
	glued := true
	for _, r := range text {
		r = plain(r)
		switch {
		case r == '\n' || r == '\r':
			inComment, spaceDue = false, true
		case inComment || unicode.Is(unicode.Cf, r):
		case r == '#':
			inComment = true
		case unicode.IsSpace(r):
			spaceDue = true
		default:
			glue := r == '=' || r == ',' || r == '+'
			if spaceDue && !glued && !glue {
				out.WriteByte(' ')
			}
			out.WriteRune(unicode.ToLower(r))
			spaceDue, glued = false, glue
		}
	}
	return out.String()
}

// plain undoes what word processors and East Asian keyboards do to ASCII.
func plain(r rune) rune {
	switch {
	case r >= '‐' && r <= '—', r == '−':
		return '-'
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '、', r == '､', r == '﹐', r == '﹑', r == '،':
		return ','
	case r == '〜':
		return '~'
	}
	return r
}

// Printable reports whether text is one line of UTF-8 with no character that
// could drive a terminal or turn the words after it round.
func Printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	})
}

// mostQuoted is how many bytes of a user's text an error repeats.
const mostQuoted = 40

// Quote returns text quoted for an error message, cut short if it is long.
func Quote(text string) string {
	if len(text) > mostQuoted {
		return fmt.Sprintf("%q…", strings.ToValidUTF8(text[:mostQuoted], ""))
	}
	return fmt.Sprintf("%q", text)
}

// Cut is [Quote] with neither quotes nor escapes.
func Cut(text string) string {
	if len(text) > mostQuoted {
		return strings.ToValidUTF8(text[:mostQuoted], "") + "…"
	}
	return text
}

// Escape keeps a stranger's text from giving orders to a terminal, by writing
// what is not printable as an escape.
func Escape(text string) string {
	if Printable(text) {
		return text
	}
	return strings.Trim(strconv.Quote(text), `"`)
}

// List returns items for a message, as in "red, blue".
func List[T fmt.Stringer](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.String()
	}
	return strings.Join(texts, ", ")
}
