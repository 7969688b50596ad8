package words_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/internal/words"
)

func TestWhatIsNotUTF8IsRefusedByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"a\nGr\xfcn":           "line 2: the byte 0xfc is not UTF-8",
		"a\r\nb\r\xcd\xe6\xbc": "line 3: the byte 0xcd is not UTF-8",
		"a\x00b\x00":           "line 1: there is a NUL byte",
		"\n\n玩"[:4]:            "line 3: the last character is cut short, or is not UTF-8",
		"\n" + `"Gr\udcfcn"`:   `line 2: the escape \udcfc is half a character`,
		`"\ud83d\u0041"`:       `line 1: the escape \ud83d is half a character`,
		`"\\\uD83D`:            `line 1: the escape \uD83D is half a character`,
	} {
		assert.EqualError(t, words.CheckJSON([]byte(text)), want+"; save the text as UTF-8")
	}
	for _, text := range []string{"", "\ufeffGrün 玩家 \ufffd", `"\ud83d\ude00\ud83d\ude00"`, `"\\udcfc"`, `"\u00fc\ufffd\u12`, `\`} {
		assert.NoError(t, words.CheckJSON([]byte(text)), text)
	}
	assert.NoError(t, words.CheckUTF8([]byte(`\udcfc`)))
}
