package variant_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func TestPlacesAndClearedMakeUpAPosition(t *testing.T) {
	r, err := variant.Parse("aeroplane/cross seats=yellow,green tokens=3")
	require.NoError(t, err)
	type parts struct {
		yellow, green [variant.MaxTokens]board.Place
		rest          variant.State
	}
	seen := map[parts]variant.State{}
	for seed := range uint64(2000) {
		s, _ := r.Playout(r.Start(), seed, int(seed%30))
		for seat := range board.Seat(board.MaxSeats) {
			for token, place := range s.Places(seat) {
				require.Equal(t, s.Place(seat, token), place)
			}
		}
		c := r.Canonical(s)
		require.Equal(t, r.Cleared(c), r.Cleared(s))
		p := parts{c.Places(board.Yellow), c.Places(board.Green), r.Cleared(s)}
		if earlier, known := seen[p]; known {
			require.Equal(t, earlier, c)
		}
		seen[p] = c
	}
}
