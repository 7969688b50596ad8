package homeward_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	_ "github.com/homeward-go/homeward/examples/ur"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

// Texts, events, the order of tokens, and the fast engine against the plain one.
func TestEveryMixConforms(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := proptest.Rules(t)
		require.NoError(t, varianttest.Check(r, varianttest.Seed(rapid.Uint64().Draw(t, "seed")), varianttest.Rolls(150)))
	})
}

// A step is one roll, move or resignation of a random game.
type step struct {
	before, after variant.State
	move          variant.Move
	log           variant.Log
}

// forEachStep checks a property of every step of random games under random rules.
func forEachStep(t *testing.T, property func(*rapid.T, variant.Rules, step)) {
	proptest.Check(t, func(t *rapid.T) {
		r, seed := proptest.Rules(t), rapid.Uint64().Draw(t, "seed")
		random := newRandom(seed)
		// Start anywhere in a game, so that short runs reach the end too.
		_, length := r.Playout(r.Start(), seed, 5000)
		s, _ := r.Playout(r.Start(), seed, max(0, random.IntN(length+1)-50))
		for n := 0; n < 250 && s.Phase() != variant.Over; n++ {
			st := step{before: s}
			switch moves := r.AppendMoves(nil, s); {
			case random.IntN(300) == 0:
				s = r.Resign(s, board.Seat(random.IntN(board.MaxSeats)), &st.log)
			case s.Phase() == variant.Moving:
				require.NotEmpty(t, moves, "%v", s)
				st.move = moves[random.IntN(len(moves))]
				s = r.Move(s, st.move, &st.log)
			default:
				require.Empty(t, moves, "%v", s)
				s = r.Roll(s, r.DiceAt(s).Throw(random.Uint32()), &st.log)
			}
			st.after = s
			property(t, r, st)
		}
	})
}

func TestTokensAreConserved(t *testing.T) {
	forEachStep(t, func(t *rapid.T, r variant.Rules, st step) {
		var joined [board.MaxSeats]int
		for _, e := range st.log {
			if e.Path() != nil {
				joined[e.Seat] += count(e.To == board.Yard) - count(e.From == board.Yard)
			}
			if (e.Kind == variant.Captured || e.Kind == variant.SentBack) && r.Board().Home(e.From) && e.Reason.Code != "resigned" {
				t.Fatalf("%v: a token was sent back from home", st.before)
			}
		}
		for _, seat := range r.Seats() {
			for token := range r.Tokens() {
				place := st.after.Place(seat, token)
				if place != board.Yard && r.Board().Cell(seat, place) == board.NoCell {
					t.Fatalf("%v: a token is off its route", st.after)
				}
				joined[seat] -= count(place == board.Yard) - count(st.before.Place(seat, token) == board.Yard)
			}
		}
		require.Zero(t, joined, "%v to %v", st.before, st.after)
		// A seat that finishes may take the token off again.
		if st.move != (variant.Move{}) && st.move.Token() >= 0 && !slices.ContainsFunc(st.log, func(e variant.Event) bool { return e.Reason.Code == "finished" }) {
			require.Equal(t, st.move.To(), st.after.Place(st.move.Seat(), st.move.Token()))
		}
	})
}

func TestPositionsReadBack(t *testing.T) {
	forEachStep(t, func(t *rapid.T, r variant.Rules, st step) {
		back, err := variant.ParseState(r, st.after.String())
		require.NoError(t, err, "%v", st.after)
		require.True(t, back == st.after, "%v reads back as %v", st.after, back)
	})
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// seatsByCell lists the seat of each token on each cell but the goals, with
// one move's token lifted.
func seatsByCell(r variant.Rules, s variant.State, lifted variant.Move) map[board.Cell][]board.Seat {
	cells := map[board.Cell][]board.Seat{}
	for _, seat := range r.Seats() {
		for token := range r.Tokens() {
			place := s.Place(seat, token)
			isLifted := lifted != variant.Move{} && lifted.Seat() == seat && lifted.Token() == token
			if place != board.Yard && r.Board().Info(seat, place).Kind != board.Goal && !isLifted {
				cell := r.Board().Cell(seat, place)
				cells[cell] = append(cells[cell], seat)
			}
		}
	}
	return cells
}

func gameOf(r variant.Rules) string {
	name, _, _ := strings.Cut(r.String(), " ")
	return name
}

func rivals(r variant.Rules, a, b board.Seat) bool {
	partner, _ := r.Partner(a)
	return b != a && b != partner
}

func TestNoCellIsSharedAgainstTheRules(t *testing.T) {
	forEachStep(t, func(t *rapid.T, r variant.Rules, st step) {
		game := gameOf(r)
		room := map[string]int{"1": 1, "2": 2}[r.Value("room")]
		if r.Value("blockade") == "pegboard" || r.Value("rosettes") != "" || game == "wahoo" || game == "cardrace" {
			room = 1
		}
		for cell, seats := range seatsByCell(r, st.after, variant.Move{}) {
			isStart := slices.ContainsFunc(seats, func(seat board.Seat) bool { return r.Board().Cell(seat, 0) == cell })
			mayShare := (r.Value("safe") == "share" || game == "chowka" || game == "parques") && r.Board().Cells[cell].Safe || r.Value("pairs") == "on" ||
				isStart && r.Value("head-start") == "on" && game == "yut" || r.Value("enter-capture") == "full" && isStart
			hasRivals := slices.ContainsFunc(seats, func(seat board.Seat) bool { return rivals(r, seats[0], seat) })
			if hasRivals && !mayShare || room > 0 && len(seats) > room {
				t.Fatalf("%v: cell %d holds %v", st.after, cell, seats)
			}
		}
	})
}

func TestNoMoveCrossesABlockade(t *testing.T) {
	forEachStep(t, func(t *rapid.T, r variant.Rules, st step) {
		if st.move == (variant.Move{}) || st.move.From() == board.Yard && r.Value("enter-capture") == "full" {
			return
		}
		mover, cells := st.move.Seat(), seatsByCell(r, st.before, st.move)
		holds := func(seat board.Seat, cell board.Cell) (n int) {
			for _, s := range cells[cell] {
				n += count(s == seat)
			}
			return n
		}
		bars := func(seat board.Seat, cell board.Cell) bool {
			at, _ := r.Board().Place(seat, cell)
			switch r.Value("blockade") {
			case "all":
				return holds(seat, cell) > 1
			case "rivals":
				return holds(seat, cell) > 1 && rivals(r, mover, seat)
			case "pegboard":
				return holds(seat, r.Board().Cell(seat, at-1))+holds(seat, r.Board().Cell(seat, at+1)) > 0
			}
			return false
		}
		path := r.Path(st.before, st.move)
		for i := range path.Len() {
			for place, last := path.Leg(i).Touched(); place <= last; place++ {
				cell := r.Board().Cell(mover, place)
				if slices.ContainsFunc(cells[cell], func(seat board.Seat) bool { return bars(seat, cell) }) {
					t.Fatalf("%v: %v crosses a blockade at %v", st.before, st.move, place)
				}
			}
		}
	})
}

func TestKeysTellPositionsApart(t *testing.T) {
	var rules variant.Rules
	var seen map[uint64]variant.State
	forEachStep(t, func(t *rapid.T, r variant.Rules, st step) {
		if r != rules {
			rules, seen = r, map[uint64]variant.State{}
		}
		canonical := r.Canonical(st.after)
		key, _ := r.Key(st.after)
		same, _ := r.Key(canonical)
		require.Equal(t, key, same)
		if earlier, ok := seen[key]; ok && earlier != canonical {
			t.Fatalf("%v and %v have one key", earlier, canonical)
		}
		seen[key] = canonical
	})
}

// The fast level trusts its caller, but must survive being lied to.
func TestNonsenseNeverPanics(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r, other := proptest.Rules(t), proptest.Rules(t)
		random := newRandom(rapid.Uint64().Draw(t, "seed"))
		foreign, _ := other.Playout(other.Start(), random.Uint64(), random.IntN(300))
		require.NotPanics(t, func() {
			for _, s := range []variant.State{{}, r.Start(), foreign} {
				for range 100 {
					var log variant.Log
					foreign = other.Roll(foreign, other.Dice().Roll(random.IntN(other.Dice().Ways())), nil)
					s = r.Roll(s, dice.Of(random.IntN(40)-3, random.IntN(9)), &log)
					for _, m := range other.AppendMoves([]variant.Move{{}}, foreign) {
						foreign = other.Move(foreign, m, nil)
						r.Path(s, m)
						_, _ = r.Find(s, m.Token(), m.Counts())
						s = r.Move(r.Move(s, m, nil), m, &log)
					}
					r.AppendMoves(nil, s)
					r.Key(s)
					_ = s.String()
					if random.IntN(30) == 0 {
						s = r.Resign(s, board.Seat(random.IntN(12)-3), &log)
					}
				}
				r.Playout(s, 1, 100)
			}
		})
	})
}
