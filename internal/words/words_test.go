package words_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/internal/words"
)

func TestFields(t *testing.T) {
	fields, err := words.Fields("\ufeffName # a=b\r\n\tKEY = 1 , 2 + 3\u200b empty=")
	require.NoError(t, err)
	assert.Equal(t, []words.Field{{Key: "name"}, {Key: "key", Value: "1,2+3", HasValue: true}, {Key: "empty", HasValue: true}}, fields)
}

func TestUnknown(t *testing.T) {
	known := []string{"red", "green"}
	assert.EqualError(t, words.Unknown("seat", "gren", known), `unknown seat "gren" (known: red, green); did you mean "green"?`)
	assert.EqualError(t, words.Unknown("seat", "\x1b", known), `unknown seat "\x1b" (known: red, green)`)
	assert.Less(t, len(words.Unknown("seat", strings.Repeat("é", 2000), known).Error()), 100)
}

func TestMarksPartFields(t *testing.T) {
	want := []words.Field{{Key: "name"}, {Key: "a", Value: "1,2", HasValue: true}, {Key: "b", Value: "3", HasValue: true}}
	for _, text := range []string{
		"name, a=1,2, b=3,", "name; a=1,2; b=3;", "name，a＝1、2、b＝3。", "name\na=1,2,\nb=3.", `“name a="1,2" b='3'”`, ", name a=1,2 ; b=3",
	} {
		fields, err := words.Fields(text)
		require.NoError(t, err)
		assert.Equal(t, want, fields, text)
	}
}

func TestMatch(t *testing.T) {
	known := []string{"ludo/parchis", "ludo/maedn", "2", "40", "ano", "año", "a-b", "a/b", "?"}
	for word, want := range map[string]string{
		"ludo parchís": "ludo/parchis", "ludo\\parchi\u0301s": "ludo/parchis", "ludo/mädn": "ludo/maedn", "año": "año", "a/b": "a/b",
		"-2": "", "4.0": "", "ab": "", "!": "", "ludo": "",
	} {
		got, ok := words.Match(word, known)
		if assert.Equal(t, want != "", ok, word) && ok {
			assert.Equal(t, want, got)
		}
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]bool{
		"": true, "Parchís 飞行棋": true, "می\u200cخواهم": true,
		"\x1b[31m": false, "a\nb": false, "\u009b": false, "\x9b": false, "\u202eabc": false, "\u2028": false, "\x7f": false,
	} {
		assert.Equal(t, want, words.Printable(text), "%q", text)
	}
}

func TestJoinFaults(t *testing.T) {
	require.NoError(t, words.JoinFaults(nil, errors.Join(), words.JoinFaults()))

	a, b := errors.New("a"), errors.New("b")
	many := slices.Repeat([]error{b}, 100)
	err := words.JoinFaults(a, fmt.Errorf("%w or %w", a, b), errors.Join(many...), nil, words.JoinFaults(many...))
	assert.EqualError(t, err, "a\na or b\nb\nb\nb\nb\nb\nb\nand 194 more")
	assert.ErrorIs(t, err, b)
}
