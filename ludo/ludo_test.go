package ludo_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
)

func TestEachOptionHasAText(t *testing.T) {
	for want, opts := range map[string][]ludo.Option{
		"ludo":                                       {{}},
		"ludo/pegboard":                              {ludo.Combine(ludo.CombineOnly), ludo.Blockade(ludo.NeighbouringPegs)},
		"ludo/parchis players=2":                     {ludo.Players(3), ludo.Players(2), ludo.Parchis},
		"ludo players=2":                             {ludo.Seats(board.Blue, board.Red)},
		"ludo seats=red,green tokens=6":              {ludo.Seats(board.Red, board.Green), ludo.Tokens(6)},
		"ludo again=never third=all tries=2":         {ludo.Again(), ludo.ThirdRoll(ludo.LoseAll), ludo.Tries(2)},
		"ludo finish=any head-start=on":              {ludo.Finish(ludo.AnyCount), ludo.HeadStart(true)},
		"ludo play-on=on teams=on arms=6":            {ludo.PlayOn(true), ludo.Teams(true), ludo.Arms(6)},
		"ludo board=52 enter=1,6 room=2":             {ludo.Board(52), ludo.Enter(6, 1), ludo.Room(2)},
		"ludo/parchis room=any enter-capture=always": {ludo.Parchis, ludo.Room(ludo.AnyRoom), ludo.EnterCapture(ludo.CaptureAlways)},
		"ludo/maedn must-capture=on":                 {ludo.Maedn, ludo.MustCapture(true)},
	} {
		r, err := ludo.New(opts...)
		require.NoError(t, err)
		assert.Equal(t, want, r.String())
	}
}

func TestForbiddenMixesNameBothOptions(t *testing.T) {
	for want, opts := range map[string][]ludo.Option{
		"again=doubles needs two dice, not dice=1":                           {ludo.Dice(1)},
		"board=40 needs finish=exact, not finish=bounce":                     {ludo.Maedn, ludo.Finish(ludo.Bounce)},
		"board=40 needs at most 4 tokens, not tokens=5":                      {ludo.Maedn, ludo.Tokens(5)},
		"board=40 needs no pegboard, not blockade=pegboard":                  {ludo.Maedn, ludo.Blockade(ludo.NeighbouringPegs)},
		"blockade=pegboard needs room=any, not room=1":                       {ludo.Pegboard, ludo.Room(1)},
		"blockade=pegboard needs safe=off or forbid or slip, not safe=share": {ludo.Pegboard, ludo.Safe(ludo.Share)},
		"enter-capture=full needs room=2, not room=any":                      {ludo.Parchis, ludo.Room(ludo.AnyRoom)},
		"teams=on needs a seat on every arm, not players=2":                  {ludo.Teams(true), ludo.Players(2)},
		"tokens=6 with players=all makes 36 tokens for 6 seats":              {ludo.Tokens(6), ludo.Arms(6)},
		"players=5 needs a larger board than arms=4":                         {ludo.Players(5)},
		"seats=red,purple needs a larger board than arms=4":                  {ludo.Seats(board.Red, board.Purple)},
		"seats=red,blue contradicts players=3":                               {ludo.Seats(board.Red, board.Blue), ludo.Players(3)},
		"seats=red needs two or more seats":                                  {ludo.Seats(board.Red, board.Red)},
		"two presets, ludo/classic and ludo/maedn":                           {ludo.Classic, ludo.Maedn},
		"enter: it needs at least one of":                                    {ludo.Enter()},
		"the board is nil":                                                   {ludo.OnBoard(nil)},
		"the board has 0 routes":                                             {ludo.OnBoard(&board.Board{})},
	} {
		_, err := ludo.New(opts...)
		assert.ErrorContains(t, err, want)
	}
}

func ExampleNew() {
	rules, err := ludo.New(ludo.Parcheesi, ludo.Players(2), ludo.ThirdRoll(ludo.LoseTurn))
	fmt.Println(rules, err)

	_, err = ludo.New(ludo.Maedn, ludo.Tokens(9), ludo.Finish(ludo.Bounce))
	fmt.Println(err)
	// Output:
	// ludo/parcheesi players=2 third=lose-turn <nil>
	// tokens: "9" is not a whole number from 1 to 6
	// board=40 needs finish=exact, not finish=bounce
}
