package words

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// An EncodingError says where a text is not UTF-8, and what to do about it.
type EncodingError struct {
	Line int // from 1
	Err  error
}

func (e *EncodingError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func encodingError(text []byte, offset int, format string, args ...any) error {
	return &EncodingError{LineAt(text, offset), fmt.Errorf(format+"; save the text as UTF-8", args...)}
}

// CheckUTF8 returns an [*EncodingError] unless text is UTF-8 without NUL bytes,
// which UTF-16 has. Call it before decoding: strconv and encoding/json put
// U+FFFD in place of a bad byte, and report nothing.
func CheckUTF8(text []byte) error {
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r == 0:
			return encodingError(text, i, "there is a NUL byte")
		case !utf8.FullRune(text[i:]):
			return encodingError(text, i, "the last character is cut short, or is not UTF-8")
		case r == utf8.RuneError && size == 1:
			return encodingError(text, i, "the byte %#x is not UTF-8", text[i])
		}
		i += size
	}
	return nil
}

// CheckJSON is [CheckUTF8] for JSON, where an escape such as \udcfc can also
// stand for no character. It leaves the syntax to the decoder.
func CheckJSON(text []byte) error {
	if err := CheckUTF8(text); err != nil {
		return err
	}
	const escape = len(`\u0000`)
	for i := 0; i < len(text); i++ {
		if text[i] != '\\' {
			continue
		}
		switch r := escapedRune(text[i:]); {
		case !utf16.IsSurrogate(r):
			i++ // what is escaped may be a backslash
		case utf16.DecodeRune(r, escapedRune(text[i+escape:])) != utf8.RuneError:
			i += escape
		default:
			return encodingError(text, i, "the escape %s is half a character", text[i:i+escape])
		}
	}
	return nil
}

// escapedRune returns the value of the \u escape that text starts with, or 0.
func escapedRune(text []byte) rune {
	digits, ok := bytes.CutPrefix(text, []byte(`\u`))
	if !ok || len(digits) < 4 {
		return 0
	}
	value, _ := strconv.ParseUint(string(digits[:4]), 16, 16)
	return rune(value)
}

// LineAt returns the line, from 1, of the byte at offset. A line ends with LF,
// CRLF or CR.
func LineAt(text []byte, offset int) int {
	before := text[:max(0, min(offset, len(text)))]
	return 1 + bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
}
