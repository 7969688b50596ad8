package dice_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
)

func TestRollShowsItsFaces(t *testing.T) {
	roll := dice.Of(5, 3)
	assert.Equal(t, []int{2, 8}, []int{roll.Len(), roll.Sum()})
	assert.Equal(t, []int{0, 5, 3, 0, 0}, []int{roll.Face(-1), roll.Face(0), roll.Face(1), roll.Face(2), roll.Face(99)})
	assert.NotEqual(t, dice.Of(3, 5), roll)
	assert.Equal(t, dice.Roll{}, dice.Of())
	assert.True(t, dice.Of(4, 4).Doubles())
	assert.False(t, roll.Doubles() || dice.Of(4).Doubles() || dice.Of(4, 4, 4).Doubles())
}

func TestImpossibleFacesGiveARollThatNoSetHas(t *testing.T) {
	for _, roll := range []dice.Roll{dice.Of(-1), dice.Of(32), dice.Of(256 + 3), dice.Of(1, 1, 1, 1, 1, 1, 1, 1)} {
		assert.False(t, dice.Set{N: 1, Low: 0, High: dice.MaxFace}.Has(roll))
		assert.Equal(t, "?", roll.String())
		_, err := roll.MarshalText()
		assert.Error(t, err)
	}
}

func TestParseRoll(t *testing.T) {
	for _, text := range []string{"5+3", " 5 + 3\r\n", "\ufeff5+3 # red", "５＋３"} {
		roll, err := dice.ParseRoll(text)
		require.NoError(t, err, text)
		assert.Equal(t, dice.Of(5, 3), roll)
	}
	for text, want := range map[string]string{
		"": "is not a face", "5+": "is not a face", "5 3": "write 4 or 5+3", "-1": `"-1" is not a face`, "32": `"32" is not a face`,
		"1+1+1+1+1+1+1+1": "at most 7 dice", strings.Repeat("1", 5000): "too long",
	} {
		_, err := dice.ParseRoll(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestRollJSON(t *testing.T) {
	rolls := []dice.Roll{{}, dice.Of(0), dice.Of(6, 1)}
	data, err := json.Marshal(rolls)
	require.NoError(t, err)
	assert.JSONEq(t, `["", "0", "6+1"]`, string(data))
	var read []dice.Roll
	require.NoError(t, json.Unmarshal(data, &read))
	assert.Equal(t, rolls, read)
	assert.Error(t, read[2].UnmarshalText([]byte("six")))
	assert.Equal(t, rolls, read)
}

func FuzzParseRoll(f *testing.F) {
	for _, text := range []string{"4", "5+3", " 0 + 31 #", "1+1+1+1+1+1+1", "+", "-0", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if roll, err := dice.ParseRoll(text); err == nil {
			again, err := dice.ParseRoll(roll.String())
			require.NoError(t, err)
			require.Equal(t, roll, again)
		}
	})
}
