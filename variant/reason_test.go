package variant_test

import (
	"encoding/json"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"
)

func TestArgsAreEqualInAnyOrder(t *testing.T) {
	args := variant.ArgsOf("b", "{a}", "a", "1,2", "c", "")
	var read variant.Args
	require.NoError(t, json.Unmarshal([]byte(`{"a": "1,2", "b": "{a}"}`), &read))
	assert.Equal(t, args, read)
	assert.Equal(t, "1,2 {a} {c}", variant.Because(variant.ErrOver, "{a} {b} {c}", "b", "{a}", "a", "1,2").Error())
	assert.Empty(t, variant.Args("no JSON").Get("a"))
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"a": 1}`), &read), "object of strings")
}

func TestOptionErrorsAreData(t *testing.T) {
	for text, want := range map[string]string{
		"ludo tokens=9":              `{"keys":["tokens"],"code":"out-of-range","args":{"key":"tokens","word":"9","min":"1","max":"6"}}`,
		"ludo finish=exat":           `{"keys":["finish"],"code":"unknown-value","args":{"case":"near","key":"finish","word":"exat","near":"exact","known":"exact,bounce,any"}}`,
		"ludo/classic again=doubles": `{"keys":["again","dice"],"code":"needs-two-dice","args":{"option":"again=doubles","other":"dice=1","dice":"1"}}`,
	} {
		_, err := variant.Parse(text)
		var fault *variant.OptionError
		require.True(t, errors.As(err, &fault), text)
		data, err := json.Marshal(map[string]any{"keys": fault.Keys, "code": fault.Code, "args": fault.Args})
		require.NoError(t, err)
		assert.JSONEq(t, want, string(data))
	}
}
