package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// counts are tried in this order; the first make the clearest pictures.
var counts = []int{4, 3, 5, 6, 2, 1}

// A stage sets up scenes for a seat's first token, and has the rules play them.
type stage struct {
	rules       variant.Rules
	theme       svg.Theme
	seat, rival board.Seat
}

// Neighbours are never partners.
func newStage(r variant.Rules, theme svg.Theme) stage {
	return stage{rules: r, theme: theme, seat: r.Seats()[0], rival: r.Seats()[1]}
}

func (st stage) reach(from board.Place, count int) (variant.Path, bool) {
	return st.rules.Reach(st.seat, from, variant.CountsOf(variant.Die(count)))
}

func (st stage) entering() (scene, bool) {
	for count := st.rules.Dice().High; count > 0; count-- {
		if path, ok := st.reach(board.Yard, count); ok {
			return st.play(path, nil)
		}
	}
	return scene{}, false
}

// find returns the first place and count at which a situation can arise.
func (st stage) find(sit situation) (scene, bool) {
	for _, rivals := range sit.rivals {
		for _, path := range st.candidates(sit) {
			if s, ok := st.play(path, rivals); ok {
				return s, true
			}
		}
	}
	return scene{}, false
}

// candidates returns a few moves that fit. What the rules refuse at all of
// these they refuse anywhere.
func (st stage) candidates(sit situation) (paths []variant.Path) {
	const enough = 8
	b := st.rules.Board()
	for _, count := range counts {
		for from := board.Place(1); from < b.Last() && len(paths) < enough; from++ {
			if path, ok := st.reach(from, count); ok && sit.fits(b, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

// overshooting gives a token that is nearly home more than it takes to reach the end.
func (st stage) overshooting() (scene, bool) {
	b := st.rules.Board()
	left := 2
	for b.Home(b.Last() - board.Place(left)) {
		left++
	}
	exact, ok := st.reach(b.Last()-board.Place(left), left)
	if !ok {
		return scene{}, false
	}
	for count := left + 1; count <= st.rules.Dice().High; count++ {
		for _, roll := range st.rollsWith(count) {
			s, _ := st.position(exact, nil)
			if _, _, err := st.attempt(s, roll); err == nil || errors.Is(err, variant.ErrExact) {
				return st.show(s, roll, exact), true
			}
		}
	}
	return scene{}, false
}

// play puts rivals in the way of a move. It uses a roll with which the move is
// legal without them, so that whatever changes is their doing.
func (st stage) play(path variant.Path, rivals []board.Place) (scene, bool) {
	empty, _ := st.position(path, nil)
	crowded, ok := st.position(path, rivals)
	if !ok {
		return scene{}, false
	}
	for _, roll := range st.rollsWith(path.Move().Counts().At(0).Steps()) {
		if _, _, err := st.attempt(empty, roll); err == nil {
			return st.show(crowded, roll, path), true
		}
	}
	return scene{}, false
}

func (st stage) rollsWith(count int) (rolls []dice.Roll) {
	set := st.rules.Dice()
	for way := range set.Ways() {
		if roll := set.Roll(way); roll.Face(0) == count && !roll.Doubles() {
			rolls = append(rolls, roll)
		}
	}
	return rolls
}

// attempt rolls, and finds the move that spends the first die, or why there is none.
func (st stage) attempt(s variant.State, roll dice.Roll) (variant.State, variant.Move, error) {
	var log variant.Log
	rolled := st.rules.Roll(s, roll, &log)
	if i := slices.IndexFunc(log, unplayed); i >= 0 {
		return rolled, variant.Move{}, log[i].Reason
	}
	m, err := st.rules.Find(rolled, 0, variant.CountsOf(variant.Die(roll.Face(0))))
	return rolled, m, err
}

// show draws the way that the token goes, or was meant to go.
func (st stage) show(s variant.State, roll dice.Roll, meant variant.Path) scene {
	result := scene{Count: roll.Face(0)}
	if rolled, m, err := st.attempt(s, roll); err != nil {
		result.Refusal = err.Error()
	} else {
		meant = st.rules.Path(rolled, m)
		st.rules.Move(rolled, m, &result.Events)
	}
	result.Picture = svg.Draw(st.rules, st.theme, svg.Position(s), svg.Trail(meant), svg.Closeup(), svg.Title("Diagram"))
	return result
}

func unplayed(e variant.Event) bool {
	return e.Kind == variant.CountsLost || e.Kind == variant.TurnLost
}

// position has a token at the start of a path, rivals some steps before its
// end, and the rest in their yards. It reports false if that cannot be.
func (st stage) position(path variant.Path, rivals []board.Place) (variant.State, bool) {
	b := st.rules.Board()
	places := map[board.Seat][]board.Place{st.seat: {path.From()}}
	if st.rules.Dice().N > 1 && st.rules.Tokens() > 1 { // one more, out of sight, to take the other die
		places[st.seat] = append(places[st.seat], b.Last()/2)
	}
	for _, back := range rivals {
		place, ok := b.Place(st.rival, b.Cell(st.seat, path.To()-back))
		if !ok {
			return variant.State{}, false
		}
		places[st.rival] = append(places[st.rival], place)
	}
	text := fmt.Sprintf("turn=%v", st.seat)
	for _, seat := range st.rules.Seats() {
		var list []string
		for _, place := range places[seat] {
			list = append(list, place.String())
		}
		for len(list) < st.rules.Tokens() {
			list = append(list, board.Yard.String())
		}
		text += fmt.Sprintf(" %v=%s", seat, strings.Join(list, ","))
	}
	s, err := variant.ParseState(st.rules, text)
	return s, err == nil
}
