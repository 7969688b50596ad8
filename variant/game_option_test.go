package variant_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func TestHoldersAndTagsChangeInMidGame(t *testing.T) {
	const odd = `“a” "b" \ # by <c> =`
	g := gameAt(t, "ludo", "", variant.WithPerson(board.Red), variant.WithBot(board.Blue, "mcts"), variant.WithTag("old", "x"))
	perform(t, g, "roll")
	require.NoError(t, g.Set(variant.WithBot(board.Red, odd), variant.WithPerson(board.Blue), variant.WithTag("old", ""), variant.WithTag("new", odd)))
	assert.Equal(t, 1, g.Number())
	perform(t, g, "undo")
	g.Tags()["new"] = "changed"

	object, err := json.Marshal(g)
	require.NoError(t, err)
	for _, g := range []*variant.Game{g, g.Public(), loadText(t, recordOf(t, g)), loadText(t, string(object))} {
		assert.Equal(t, map[string]string{"new": odd}, g.Tags())
		for seat, want := range map[board.Seat]string{board.Red: "bot " + odd, board.Blue: "person ", board.Green: "actor 0 ", board.NoSeat: "actor 0 "} {
			holder, bot := g.HeldBy(seat)
			assert.Equal(t, want, holder.String()+" "+bot)
		}
	}
	assert.Equal(t, "mine", loadText(t, recordOf(t, g), variant.WithTag("new", "mine")).Tag("new"))
}

func TestSetRefusesAndChangesNothing(t *testing.T) {
	g := gameAt(t, "ludo players=2", "")
	for i := range 99 {
		require.NoError(t, g.Set(variant.WithTag(fmt.Sprint(i), "x")))
	}
	before := recordOf(t, g)
	for text, opt := range map[string]variant.GameOption{
		"green is not in play":     variant.WithPerson(board.Green),
		"needs a text":             variant.WithBot(board.Red, ""),
		"control character":        variant.WithBot(board.Red, "a\nb"),
		`tag "Event" must be`:      variant.WithTag("Event", "x"),
		`tag "a b" must be`:        variant.WithTag("a b", "x"),
		`tag "" must be`:           variant.WithTag("", "x"),
		"is not UTF-8":             variant.WithTag("1", "Gr\xfcn"),
		"longer than 4096":         variant.WithTag("1", strings.Repeat("x", 4097)),
		"at most 100 tags":         variant.WithTag("one-more", "x"),
		"the source cannot change": variant.WithDice(dice.Seeded(1)),
		"it cannot change":         variant.WithStart(g.State()),
	} {
		assert.ErrorContains(t, g.Set(variant.WithName(board.Red, "Player 1"), variant.WithTag("last", "x"), opt), text)
		assert.Equal(t, before, recordOf(t, g))
	}
	assert.Error(t, new(variant.Game).Set(variant.WithTag("a", "b")))
}
