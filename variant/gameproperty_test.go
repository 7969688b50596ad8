package variant_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

// A move by another token is the twin of a listed one if swapping the two tokens
// leaves the position as it is, marks and all.
func TestGameAcceptsExactlyTheListedMovesAndTheirTwins(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		for range 5 {
			stepsAtRandom(t, g, random, random.IntN(100))
			for i := 0; i < 50 && g.State().Phase() == variant.Rolling; i++ {
				stepAtRandom(t, g, random)
			}
			before, legal := recordOf(t, g), movesWithTwins(t, g)
			for _, m := range movesToTry(t, g, legal) {
				player := g
				if slices.Contains(legal, m) {
					player = g.Clone()
				}
				preview, previewErr := g.Preview(m)
				events, err := player.Move(m)
				if (err == nil) != (player != g) || err != nil && !errors.As(err, new(variant.Reason)) {
					t.Fatalf("%v in %v gives %v, and the legal moves are %v", m, g.State(), err, legal)
				}
				if !slices.Equal(preview, events) || fmt.Sprint(previewErr) != fmt.Sprint(err) {
					t.Fatalf("%v in %v: the preview is %v, %v", m, g.State(), preview, previewErr)
				}
			}
			require.Equal(t, before, recordOf(t, g))
			var offered []variant.Move
			for _, c := range g.View().Choices {
				if c.Reason == nil {
					offered = append(offered, c.Move)
				}
			}
			require.ElementsMatch(t, legal, offered)
		}
	})
}

func madeUpMove(t *rapid.T, seat board.Seat, token int, from, to board.Place, counts variant.Counts) variant.Move {
	word := func(p board.Place) any {
		if p == board.Yard {
			return "yard"
		}
		return p
	}
	return moveOf(t, fmt.Sprintf("%v%d:%v-%v/%v", seat, token+1, word(from), word(to), counts))
}

func movesWithTwins(t *rapid.T, g *variant.Game) (legal []variant.Move) {
	for _, m := range g.Moves() {
		for token := range g.Rules().Tokens() {
			if g.State().Place(m.Seat(), token) == m.From() && tokenMarks(g.State(), token) == tokenMarks(g.State(), m.Token()) {
				legal = append(legal, madeUpMove(t, m.Seat(), token, m.From(), m.To(), m.Counts()))
			}
		}
	}
	return legal
}

// tokenMarks returns what the position's text says of one of the mover's tokens, beside its place.
func tokenMarks(s variant.State, token int) (marks [3]string) {
	for _, field := range strings.Fields(s.String()) {
		key, value, _ := strings.Cut(field, "=")
		list := strings.Split(value, ",")
		if i := slices.Index([]string{"moved", "advanced"}, key); i >= 0 && slices.Contains(list, fmt.Sprint(token+1)) {
			marks[i] = key
		} else if key == "stacked" {
			marks[2] = list[token]
		}
	}
	return marks
}

// movesToTry returns the legal moves, and near misses of every kind.
func movesToTry(t *rapid.T, g *variant.Game, legal []variant.Move) []variant.Move {
	s, last := g.State(), g.Rules().Board().Last()
	moves := append([]variant.Move{{}}, legal...)
	for _, m := range g.Moves() {
		moves = append(moves,
			madeUpMove(t, (m.Seat()+1)%board.MaxSeats, m.Token(), m.From(), m.To(), m.Counts()),
			madeUpMove(t, m.Seat(), variant.MaxTokens-1, m.From(), m.To(), m.Counts()),
			madeUpMove(t, m.Seat(), m.Token(), m.From()+1, m.To(), m.Counts()),
			madeUpMove(t, m.Seat(), m.Token(), m.From(), m.To()+1, m.Counts()),
			madeUpMove(t, m.Seat(), m.Token(), m.From(), m.To(), variant.CountsOf(variant.Die(m.Counts().At(0).Steps()+1))))
	}
	var spends []variant.Counts
	for i := range s.Counts().Len() {
		spends = append(spends, variant.CountsOf(s.Counts().At(i)))
	}
	if s.Counts().At(1).IsDie() {
		spends = append(spends, variant.CountsOf(s.Counts().At(0), s.Counts().At(1)))
	}
	for token := range g.Rules().Tokens() {
		for _, counts := range spends {
			from := s.Place(s.Mover(), token)
			to := min(last, from+board.Place(counts.At(0).Steps()+counts.At(1).Steps()))
			if from == board.Yard {
				to = 0
			}
			moves = append(moves, madeUpMove(t, s.Mover(), token, from, to, counts))
		}
	}
	return moves
}

func TestGameWithTheSameSeedIsTheSame(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r, seed := proptest.Rules(t), rapid.Uint64().Draw(t, "seed")
		play := func(diceSeed uint64) []variant.Action {
			g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(diceSeed)))
			require.NoError(t, err)
			stepsAtRandom(t, g, rand.New(rand.NewPCG(seed, 0)), 60)
			return actionsOf(g)
		}
		first := play(seed)
		require.Equal(t, first, play(seed))
		require.NotEqual(t, first, play(seed+1))
	})
}

// A sketch is what a front end that knows no rule makes of the events.
type sketch struct {
	places [board.MaxSeats][variant.MaxTokens]board.Place
	turn   board.Seat
	phase  variant.Phase
	counts []variant.Count
	won    [board.MaxSeats]bool
}

func sketchOf(s variant.State) sketch {
	p := sketch{turn: s.Turn(), phase: s.Phase(), counts: countList(s.Counts())}
	for seat := range board.Seat(board.MaxSeats) {
		p.won[seat] = s.Won(seat)
		for token := range variant.MaxTokens {
			p.places[seat][token] = s.Place(seat, token)
		}
	}
	return p
}

func countList(counts variant.Counts) (list []variant.Count) {
	for i := range counts.Len() {
		list = append(list, counts.At(i))
	}
	return list
}

func (p *sketch) apply(t *rapid.T, e variant.Event) {
	if path := e.Path(); len(path) > 0 {
		if p.places[e.Seat][e.Token] != e.From {
			t.Fatalf("%v: the token is at %v", e, p.places[e.Seat][e.Token])
		}
		p.places[e.Seat][e.Token] = path[len(path)-1]
	}
	switch e.Kind {
	case variant.Rolled, variant.Bonus:
		p.phase, p.counts = variant.Moving, slices.Sorted(slices.Values(append(p.counts, countList(e.Counts)...)))
	case variant.Entered, variant.Stepped, variant.Bounced:
		for _, c := range countList(e.Counts) {
			i := slices.Index(p.counts, c)
			p.counts = slices.Delete(p.counts, i, i+1)
		}
	case variant.TurnBegan, variant.RollAgain:
		p.phase, p.counts, p.turn = variant.Rolling, nil, e.Seat
	case variant.Won:
		if p.won[e.Seat] = true; p.phase != variant.Over {
			p.phase, p.counts, p.turn = variant.Over, nil, e.Seat
		}
	}
}

func TestGameEventsAloneReproduceTheState(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		p := sketchOf(g.State())
		for i := 0; i < 800 && g.State().Phase() != variant.Over; i++ {
			var events []variant.Event
			if seats := g.Rules().Seats(); random.IntN(400) == 0 {
				events, _ = g.Resign(seats[random.IntN(len(seats))])
			} else {
				events = stepAtRandom(t, g, random)
			}
			for _, e := range events {
				p.apply(t, e)
			}
			want := sketchOf(g.State())
			if p.places != want.places || p.turn != want.turn || p.phase != want.phase || p.won != want.won || !slices.Equal(p.counts, want.counts) {
				t.Fatalf("%v leads to %v, but draws %v", events, g.State(), p)
			}
		}
	})
}

func TestGameViewsAndActionsSurviveJSON(t *testing.T) {
	type message struct {
		View    variant.View
		Actions []variant.Action
	}
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		stepsAtRandom(t, g, random, random.IntN(600))
		actions, err := g.Since(max(0, g.Number()-20))
		require.NoError(t, err)
		for i := range actions {
			actions[i].Before, actions[i].After = variant.State{}, variant.State{}
		}
		sent, read := message{g.View(), actions}, message{}
		data, err := json.Marshal(sent)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &read))
		require.Equal(t, sent, read)
	})
}

func TestGameSavesAndLoadsAtAnyPoint(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		// Starting from a position reached in play tests WithStart in mid-roll.
		stepsAtRandom(t, g, random, random.IntN(300))
		g, err := variant.NewGame(g.Rules(), variant.WithStart(g.State()), variant.WithDice(dice.Seeded(random.Uint64())))
		require.NoError(t, err)
		meander(t, g, random, random.IntN(100))
		save := g.MarshalText
		if random.IntN(2) == 0 {
			save = g.MarshalJSON
		}
		data, err := save()
		require.NoError(t, err)
		loaded := new(variant.Game)
		require.NoError(t, loaded.UnmarshalText(data))
		require.Equal(t, g.State(), loaded.State())
		require.Equal(t, g.View(), loaded.View())
		require.Equal(t, actionsOf(g), actionsOf(loaded))

		seed := random.Uint64()
		meander(t, g, rand.New(rand.NewPCG(seed, 0)), 30)
		meander(t, loaded, rand.New(rand.NewPCG(seed, 0)), 30)
		require.Equal(t, recordOf(t, g), recordOf(t, loaded))
	})
}

func TestGameUndoesAndRedoes(t *testing.T) {
	type moment struct {
		state variant.State
		rolls int
		last  dice.Roll
	}
	proptest.Check(t, func(t *rapid.T) {
		seeded, random := drawGame(t)
		g, err := variant.NewGame(seeded.Rules(), variant.WithDice(&forgetfulDice{random}))
		require.NoError(t, err)
		now := func() moment { return moment{g.State(), g.Rolls(), g.LastRoll()} }
		// The model is a list of moments, and the index of the present one.
		moments, events, at, rolls := []moment{now()}, [][]variant.Event{nil}, 0, []dice.Roll(nil)
		turnStarts := func(i int) bool {
			return i == 0 || moments[i].state.Turn() != moments[i-1].state.Turn() || moments[i].state.Phase() == variant.Over
		}
		for range 200 {
			switch choice := random.IntN(24); {
			case choice < 4 && at == 0:
				require.ErrorIs(t, errors.Join(g.Undo(), g.UndoTurn()), variant.ErrNoUndo)
			case choice < 3:
				require.NoError(t, g.Undo())
				at--
			case choice < 4:
				require.NoError(t, g.UndoTurn())
				for at--; !turnStarts(at); at-- {
				}
			case choice < 8:
				redo, wholeTurn, want := g.Redo, choice >= 6, []variant.Event(nil)
				if wholeTurn {
					redo = g.RedoTurn
				}
				for at+1 < len(moments) && (want == nil || wholeTurn && !turnStarts(at)) {
					at++
					want = append(want, events[at]...)
				}
				got, err := redo()
				require.True(t, slices.Equal(want, got) && errors.Is(err, variant.ErrNoRedo) == (want == nil))
			case g.State().Phase() != variant.Over:
				events = append(events[:at+1], stepAtRandom(t, g, random))
				moments, at = append(moments[:at+1], now()), at+1
				if g.Rolls() > len(rolls) {
					rolls = append(rolls, g.LastRoll())
				}
				require.True(t, rolls[g.Rolls()-1] == g.LastRoll(), "an undo changed the dice")
			}
			require.True(t, moments[at] == now())
		}
	})
}

// forgetfulDice give another roll each time that they are asked.
type forgetfulDice struct{ random *rand.Rand }

func (d *forgetfulDice) Roll(set dice.Set, _ int) (dice.Roll, error) {
	return set.Roll(d.random.IntN(set.Ways())), nil
}

func TestGameCatchesUpAClientUnlessSomethingWasUndone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		states, lastUndo := map[int]variant.State{0: g.State()}, 0
		for range 40 {
			number, done := g.Number(), len(actionsOf(g))
			if meander(t, g, random, 1); len(actionsOf(g)) < done {
				require.Equal(t, number+1, g.Number())
				lastUndo = g.Number()
			}
			states[g.Number()] = g.State()
		}
		for seen, s := range states {
			missed, err := g.Since(seen)
			if seen < lastUndo {
				require.ErrorIs(t, err, variant.ErrStale)
				continue
			}
			require.NoError(t, err)
			for _, a := range missed {
				require.True(t, a.Number == seen+1 && a.Before == s)
				seen, s = a.Number, a.After
			}
			require.True(t, seen == g.Number() && s == g.State())
		}
	})
}
