package ludo

import (
	"errors"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Board chooses the board by the length of its ring with four arms: 68, 52 or
// 40. Board 40 ends in four parking places, and needs Finish(Exact),
// at most four tokens and no pegboard.
func Board(ring int) Option { return set("board", ring) }

// Arms sets how many arms the board has: 4 or 6.
func Arms(n int) Option { return set("arms", n) }

var (
	boardSetting = variant.Setting{
		Key: "board", Title: "Board", Group: variant.GroupBoard, Kind: variant.Choice, Values: []string{"68", "52", "40"}, Default: "68", OfBoard: true,
		Help: "The board, by the length of its ring; 40 ends in parking places.",
		ValueHelp: map[string]string{
			"68": "The board is the Parcheesi cross, with three safe cells in each arm.",
			"52": "The board is the Ludo cross, with star cells.",
			"40": "The board is the German one, which ends in four parking places.",
		},
	}
	armsSetting = variant.Setting{
		Key: "arms", Title: "Arms", Group: variant.GroupBoard, Kind: variant.Choice, Values: []string{"4", "6"}, Default: "4", OfBoard: true,
		Help:     "The arms of the board, one for each seat.",
		Sentence: "The board has %s arms.",
	}
)

func addBoard(c variant.Config, spec *variant.Spec) (err error) {
	name := "a board with parking places"
	if spec.Board = c.Board(); spec.Board == nil {
		name = "board=" + c.Value("board")
		if spec.Board, err = newBoard(c.Value("board"), c.Int("arms")); err != nil {
			return err
		}
	}
	parking := parkingPlaces(spec.Board)
	if parking == 0 {
		return nil
	}
	needs := func(ok bool, key, what, wanted string) error {
		if ok {
			return nil
		}
		return c.Refuse([]string{"board", key}, "parking", name+" needs "+what+", not {other}", "case", key, "wanted", wanted)
	}
	return errors.Join(
		needs(c.Value("finish") == string(Exact), "finish", "finish=exact", "finish=exact"),
		needs(c.Int("tokens") <= parking, "tokens", "at most "+strconv.Itoa(parking)+" tokens", strconv.Itoa(parking)),
		needs(c.Value("blockade") != string(NeighbouringPegs), "blockade", "no pegboard", ""),
	)
}

// parkingPlaces counts those of a board that has them in place of a goal.
func parkingPlaces(b *board.Board) (n int) {
	if b == nil || b.Info(board.Red, b.Last()).Kind == board.Goal {
		return 0
	}
	for p := range b.Last() + 1 {
		if b.Home(p) {
			n++
		}
	}
	return n
}
