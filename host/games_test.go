package host_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/variant"
)

// viaJSON returns a value as the other end of a network has it.
func viaJSON[T any](t *testing.T, sent T) (got T) {
	data, err := json.Marshal(sent)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &got))
	return got
}

// A person picks among all the moves that they are shown, and misses some turns.
// The table must come back from its store the same, and satisfy their receipt.
func TestEveryGameIsPlayedAtATable(t *testing.T) {
	texts := []string{
		"ludo/classic pairs=on roll-off=on tokens=3", "ludo/maedn capture-back=on column-jump=off decline=on",
		"aeroplane bank=all again=six,capture", "cardrace roll-off=on", "parques roll-off=on teams=on",
	}
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			texts = append(texts, preset.Name)
		}
	}
	for i, text := range texts {
		t.Run(text, func(t *testing.T) {
			r, random := newRoom(t, host.Config{MaxActions: 250}), rand.New(rand.NewPCG(1, uint64(i)))
			g := r.open(host.Setup{Rules: text, TurnTime: turnTime, PassOnMiss: i%2 == 0, OnlyMove: i%3 == 0})
			seats := g.status().Seats
			person, other := seats[0].Seat, seats[1].Seat
			receipt := sitSealed(t, g, person)
			g.must(g.Sit(ctx, other, host.Person{Key: other.String()}))
			g.must(g.StartAs(ctx, person.String(), host.StartOptions{NoBots: i%4 == 1}))
			s := reveal(t, g, receipt)
			for ; s.Stage == host.Playing; s = g.status() {
				view := viaJSON(t, s).View
				req := next(view)
				if len(view.Moves) > 0 {
					req.Move = view.Moves[random.IntN(len(view.Moves))]
				}
				if req.Seat = board.NoSeat; random.IntN(8) == 0 {
					r.clock.Advance(turnTime)
					continue
				}
				receipt.Note(req)
				g.must(g.Do(ctx, view.Turn.String(), viaJSON(t, req)))
			}
			record := g.recordText()
			g = r.restart(t).find(g.ID())
			assert.Equal(t, s, g.status())
			assert.Equal(t, record, g.recordText())
			assert.NoError(t, viaJSON(t, receipt).Verify(g.record(), viaJSON(t, s), viaJSON(t, g.must(g.Since(ctx, 0))).Actions))
		})
	}
}
