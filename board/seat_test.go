package board_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
)

func TestParseSeat(t *testing.T) {
	seat, err := board.ParseSeat("\ufeff BLUE\r\n")
	require.NoError(t, err)
	assert.Equal(t, board.Blue, seat)

	_, err = board.ParseSeat("gren")
	assert.ErrorContains(t, err, `did you mean "green"`)
}

func TestSeatJSON(t *testing.T) {
	seats := []board.Seat{board.Red, board.Orange, board.NoSeat}
	text, err := json.Marshal(seats)
	require.NoError(t, err)
	assert.JSONEq(t, `["red","orange","none"]`, string(text))

	var back []board.Seat
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, seats, back)

	_, err = json.Marshal(board.Seat(9))
	assert.ErrorContains(t, err, "there is no seat 9")
}
