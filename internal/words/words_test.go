package words_test

import (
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
