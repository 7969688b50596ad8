package variant_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func TestGameViewJSON(t *testing.T) {
	g := gameAt(t, "ludo/classic players=2 tokens=2", "red=0,56 blue=-,- turn=blue", scripted(t, "1 2"), variant.WithName(board.Red, "Player 1"))
	perform(t, g, "roll roll")
	data, err := json.Marshal(g.View())
	require.NoError(t, err)
	assert.JSONEq(t, `{
		"number": 2, "rules": "ludo/classic players=2 tokens=2", "position": "red=0,56 blue=-,- turn=red counts=2",
		"phase": "moving", "turn": "red", "mover": "red", "winner": "none",
		"seats": [
			{"seat": "red", "name": "Player 1", "places": [0, 56], "cells": [0, 57], "home": 1, "score": 112, "rank": 0, "won": false, "resigned": false, "rolls": 1},
			{"seat": "blue", "places": [-1, -1], "cells": [-1, -1], "home": 0, "score": 0, "rank": 0, "won": false, "resigned": false, "rolls": 1}
		],
		"roll": "2", "faces": [2], "rolls": 2, "counts": "2", "steps": [2], "moves": ["red1:0-2/2"],
		"choices": [
			{"seat": "red", "token": 0, "counts": "2", "steps": [2], "move": "red1:0-2/2", "events": [
				{"kind": "stepped", "seat": "red", "token": 0, "from": 0, "to": 2, "path": [1, 2], "counts": "2", "steps": [2], "text": "red 1 steps from 0 to 2"},
				{"kind": "turn-began", "seat": "blue", "text": "it is blue's turn"}
			]},
			{"seat": "red", "token": 1, "counts": "2", "steps": [2], "move": "", "reason": {"code": "home", "text": "the token is already home", "cell": -1}}
		],
		"canUndo": true, "canRedo": false
	}`, string(data))
}

func TestEachTokenHasItsOwnMoves(t *testing.T) {
	g := gameAt(t, "ludo/classic players=2 tokens=3", "red=-,-,56 blue=-,-,- turn=red", scripted(t, "6"))
	assert.Empty(t, g.MovesOf(0), "before the roll")
	perform(t, g, "roll")
	assert.Len(t, g.Moves(), 1)
	assert.Equal(t, []variant.Move{moveOf(t, "red2:yard-0/6")}, g.MovesOf(1))
	for _, token := range []int{-1, 2, 3} {
		assert.Empty(t, g.MovesOf(token))
	}
}

func TestGameViewOfTeams(t *testing.T) {
	g := gameAt(t, "aeroplane teams=on tokens=1", "red=56 yellow=- blue=55 green=- turn=red finished=red", scripted(t, "1"))
	assert.Equal(t, []board.Seat{board.Red, board.Blue}, []board.Seat{g.View().Turn, g.View().Mover})
	perform(t, g, "roll blue1:55-56/1")
	for _, seat := range g.View().Seats {
		assert.Equal(t, seat.Seat == board.Red || seat.Seat == board.Blue, seat.Won)
	}
}
