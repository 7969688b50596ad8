package dice

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// 2⁶⁴ is 4 more than a multiple of 6, so the four highest words would favour
// the faces 1 to 4. No sample could show a bias so small.
func TestThrowSkipsTheWordsThatWouldBiasIt(t *testing.T) {
	for first, want := range map[uint64]Roll{math.MaxUint64: Of(5), math.MaxUint64 - 3: Of(5), math.MaxUint64 - 4: Of(6)} {
		words := []uint64{first, 4}
		roll, err := throw(Cubes(1), 0, func() (word uint64, _ error) {
			word, words = words[0], words[1:]
			return word, nil
		})
		require.NoError(t, err)
		assert.Equal(t, want, roll)
	}
}
