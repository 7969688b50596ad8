package variant_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func TestGameSaysWhyATokenCannotMove(t *testing.T) {
	const rules = "ludo players=2 tokens=3"
	for _, tc := range []struct {
		position     string
		seat         board.Seat
		token, steps int
		want         error
		text         string
	}{
		{"red=1,35,70 blue=3,3,- turn=red counts=4", board.Red, 1, 4, ludo.ErrBlockade, "a blockade is in the way"},
		{"red=1,35,70 blue=3,3,- turn=red counts=4", board.Red, 2, 4, variant.ErrExact, "it takes an exact count to get home"},
		{"red=1,35,70 blue=3,3,- turn=red counts=4", board.Red, 0, 3, variant.ErrNoCount, "there is no such count to spend"},
		{"red=1,35,70 blue=3,3,- turn=red counts=4", board.Red, -1, 4, variant.ErrNoToken, "there is no such token"},
		{"red=1,35,70 blue=3,3,- turn=red counts=4", board.Blue, 0, 4, variant.ErrNotYourTurn, "it is red's turn, not blue's"},
		{"red=1,35,70 blue=3,3,- turn=red counts=4", board.Green, 0, 4, variant.ErrNotPlaying, "green is not in this game"},
		{"red=1,-,70 blue=3,3,- turn=red counts=5", board.Red, 0, 5, ludo.ErrMustEnter, "a token must enter first"},
		{"red=1,-,70 blue=3,3,- turn=red", board.Red, 0, 5, variant.ErrMustRoll, "the dice must be rolled first"},
		{"red=71,71,71 blue=3,3,- winner=red", board.Blue, 0, 5, variant.ErrOver, "the game is over"},
	} {
		g := gameAt(t, rules, tc.position)
		_, err := g.Find(tc.seat, tc.token, variant.CountsOf(variant.Die(tc.steps)))
		require.ErrorIs(t, err, tc.want, tc.position)
		assert.EqualError(t, err, tc.text)
		var reason variant.Reason
		require.ErrorAs(t, err, &reason)
		if errors.Is(err, ludo.ErrBlockade) {
			assert.Equal(t, g.Rules().Board().Cell(board.Blue, 3), reason.Cell)
		}
	}
}

func TestGameGivesAReasonForAStrangersPlainError(t *testing.T) {
	errNever := errors.New("no token may stop on 6")
	r, err := ludo.New(ludo.Classic, ludo.HeadStart(true), ludo.With(variant.Rule{
		Allow: func(_ variant.Rules, _ variant.State, p variant.Path) error {
			if p.To() == 6 {
				return errNever
			}
			return nil
		},
	}))
	require.NoError(t, err)
	g, err := variant.NewGame(r, scripted(t, "6"))
	require.NoError(t, err)
	perform(t, g, "roll")
	_, err = g.Move(moveOf(t, "red1:0-6/6"))
	assert.ErrorIs(t, err, errNever)
	assert.ErrorAs(t, err, new(variant.Reason))

	_, err = g.MarshalText()
	assert.ErrorIs(t, err, variant.ErrUnnamed)
	_, err = g.MarshalJSON()
	assert.ErrorIs(t, err, variant.ErrUnnamed)
}

func TestGameRefusalsChangeNothing(t *testing.T) {
	g := gameAt(t, "ludo players=3", "", scripted(t, "5+3"))
	refused := func(want error, act func() ([]variant.Event, error)) {
		t.Helper()
		before := recordOf(t, g)
		events, err := act()
		assert.ErrorIs(t, err, want)
		assert.ErrorAs(t, err, new(variant.Reason))
		assert.Empty(t, events)
		assert.Equal(t, before, recordOf(t, g))
	}
	do := func(req variant.Request) func() ([]variant.Event, error) {
		return func() ([]variant.Event, error) {
			a, err := g.Do(req)
			return a.Events, err
		}
	}
	for _, roll := range []dice.Roll{{}, dice.Of(5), dice.Of(0, 5), dice.Of(7, 1), dice.Of(-1, 300), dice.Of(1, 2, 3)} {
		refused(variant.ErrBadRoll, func() ([]variant.Event, error) { return g.RollAs(roll) })
	}
	for _, seat := range []board.Seat{board.Green, board.NoSeat, 100} {
		refused(variant.ErrNotPlaying, func() ([]variant.Event, error) { return g.Resign(seat) })
	}
	enter := moveOf(t, "red1:yard-0/5")
	refused(variant.ErrNoRedo, g.Redo)
	refused(variant.ErrStale, do(variant.Request{Kind: variant.RollAction}))
	refused(variant.ErrBadAction, do(variant.Request{Number: 1}))
	refused(variant.ErrBadAction, do(variant.Request{Number: 1, Kind: variant.RollAction, Move: enter}))
	refused(variant.ErrNotYourTurn, do(variant.Request{Number: 1, Kind: variant.RollAction, Seat: board.Blue}))
	perform(t, g, "roll")
	refused(variant.ErrMustMove, g.Roll)
	refused(variant.ErrBadMove, do(variant.Request{Number: 2, Kind: variant.MoveAction}))
	refused(variant.ErrNotYourTurn, do(variant.Request{Number: 2, Kind: variant.MoveAction, Seat: board.Blue, Move: enter}))
	perform(t, g, "undo roll")
	refused(variant.ErrStale, do(variant.Request{Number: 2, Kind: variant.MoveAction, Move: enter}))
	perform(t, g, "red3:yard-0/5 red3:0-3/3")
	refused(variant.ErrNoDice, g.Roll)
	refused(dice.ErrScriptEnded, g.Roll)
	_, err := g.Resign(board.Red)
	require.NoError(t, err)
	refused(variant.ErrNotPlaying, func() ([]variant.Event, error) { return g.Resign(board.Red) })
	_, err = g.Resign(board.Blue)
	require.NoError(t, err)
	assert.True(t, g.State().Won(board.Yellow))
	refused(variant.ErrOver, g.Roll)
}

type loadedDie struct{}

func (loadedDie) Roll(dice.Set, int) (dice.Roll, error) { return dice.Of(7), nil }

func TestGameChecksItsSource(t *testing.T) {
	_, err := gameAt(t, "aeroplane", "", variant.WithDice(loadedDie{})).Roll()
	assert.ErrorIs(t, err, variant.ErrNoDice)
	assert.ErrorContains(t, err, `cannot show "7"`)
}

func TestGameLetsAFinishedSeatMoveForItsPartner(t *testing.T) {
	g := gameAt(t, "aeroplane teams=on tokens=1", "red=56 yellow=- blue=1 green=- turn=red finished=red counts=2")
	req := variant.Request{Number: 1, Seat: board.Blue, Kind: variant.MoveAction, Move: moveOf(t, "blue1:1-3/2")}
	_, err := g.Do(req)
	assert.ErrorIs(t, err, variant.ErrNotYourTurn)
	_, err = g.Find(board.Red, 0, req.Move.Counts())
	assert.EqualError(t, err, "red has finished, and moves blue's tokens")
	req.Seat = board.Red
	_, err = g.Do(req)
	require.NoError(t, err)
	assert.NoError(t, new(variant.Game).UnmarshalText([]byte(recordOf(t, g))))
}

func TestGameGivenRollsUseUpNoneOfItsOwn(t *testing.T) {
	g := gameAt(t, "aeroplane", "", scripted(t, "1 2"))
	perform(t, g, "roll")
	_, err := g.RollAs(dice.Of(5))
	require.NoError(t, err)
	perform(t, g, "roll")
	assert.Equal(t, []any{3, dice.Of(2)}, []any{g.Rolls(), g.LastRoll()})
	assert.True(t, actionsOf(g)[1].Given)
}

func TestNewGameReportsEveryBadOption(t *testing.T) {
	two, four := gameAt(t, "ludo players=2", ""), gameAt(t, "ludo", "")
	_, err := variant.NewGame(two.Rules(), variant.GameOption{}, variant.WithDice(nil), variant.WithStart(four.State()), variant.WithName(board.Green, "Player 4"))
	assert.ErrorContains(t, err, "the source is nil")
	assert.ErrorContains(t, err, "starting position: yellow: the seat is not in play")
	assert.ErrorContains(t, err, "green is not in play")
	_, err = variant.NewGame(two.Rules(), variant.WithStart(variant.State{}))
	assert.Error(t, err)
	_, err = variant.NewGame(variant.Rules{})
	assert.ErrorContains(t, err, "no rules")
	for _, name := range []string{"a\nb", "\x1b[2J", "\u009b2J", "a\u202eb", "a\u2028b", "\xff", strings.Repeat("x", 101)} {
		_, err = variant.NewGame(two.Rules(), variant.WithName(board.Red, name))
		assert.ErrorContains(t, err, "red's name", name)
	}
}

func TestZeroGameRefusesEverything(t *testing.T) {
	var g variant.Game
	_, rollErr := g.Roll()
	_, moveErr := g.Move(moveOf(t, "red1:0-1/1"))
	_, resignErr := g.Resign(board.Red)
	_, saveErr := g.Public().MarshalText()
	for _, err := range []error{rollErr, moveErr, resignErr, saveErr, g.Undo()} {
		assert.Error(t, err)
	}
	assert.Empty(t, g.Moves())
	assert.Empty(t, actionsOf(&g))
	assert.Zero(t, g.View())
}

func TestGameCloneGoesItsOwnWay(t *testing.T) {
	g, random := gameAt(t, "ludo", ""), rand.New(rand.NewPCG(1, 1))
	stepsAtRandom(t, g, random, 100)
	before, actions, clone := recordOf(t, g), actionsOf(g), g.Clone()
	assert.Equal(t, before, recordOf(t, clone))
	for range 50 {
		require.NoError(t, clone.Undo())
	}
	stepsAtRandom(t, clone, random, 100)
	assert.Equal(t, before, recordOf(t, g))
	missed, err := g.Since(20)
	require.NoError(t, err)
	assert.Equal(t, actions[20:], missed)
}

// The race detector does most of the checking here.
func TestGameMayBeReadByManyGoroutines(t *testing.T) {
	g := gameAt(t, "ludo", "", variant.WithDice(dice.Seeded(1)))
	stepsAtRandom(t, g, rand.New(rand.NewPCG(1, 1)), 100)
	view, actions := g.View(), actionsOf(g)
	var readers sync.WaitGroup
	for range 4 {
		readers.Add(1)
		go func() {
			defer readers.Done()
			stepsAtRandom(t, g.Clone(), rand.New(rand.NewPCG(1, 1)), 20)
			_, err := g.Public().MarshalJSON()
			assert.NoError(t, err)
			assert.Equal(t, view, g.View())
			assert.Equal(t, actions, actionsOf(g))
		}()
	}
	readers.Wait()
}

// gameAt starts a game from a position, or from the start if that is empty.
func gameAt(t require.TestingT, rules, position string, opts ...variant.GameOption) *variant.Game {
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	if position != "" {
		s, err := variant.ParseState(r, position)
		require.NoError(t, err)
		opts = append(opts, variant.WithStart(s))
	}
	g, err := variant.NewGame(r, opts...)
	require.NoError(t, err)
	return g
}

// scripted returns dice that give rolls such as "5+3 6+6".
func scripted(t require.TestingT, rolls string) variant.GameOption {
	source, err := dice.ParseSource("script " + rolls)
	require.NoError(t, err)
	return variant.WithDice(source)
}

// perform plays actions such as "roll red1:0-5/5 undo", and returns their events.
func perform(t require.TestingT, g *variant.Game, actions string) (all []variant.Event) {
	for _, word := range strings.Fields(actions) {
		var events []variant.Event
		var err error
		switch word {
		case "roll":
			events, err = g.Roll()
		case "undo":
			err = g.Undo()
		default:
			events, err = g.Move(moveOf(t, word))
		}
		require.NoError(t, err, word)
		all = append(all, events...)
	}
	return all
}

func moveOf(t require.TestingT, text string) variant.Move {
	m, err := variant.ParseMove(text)
	require.NoError(t, err)
	return m
}

// stepAtRandom rolls or plays any move, in a game that is not over.
func stepAtRandom(t require.TestingT, g *variant.Game, random *rand.Rand) (events []variant.Event) {
	var err error
	if moves := g.Moves(); len(moves) > 0 {
		events, err = g.Move(moves[random.IntN(len(moves))])
	} else {
		events, err = g.Roll()
	}
	if err != nil {
		require.NoError(t, err, g.State())
	}
	return events
}

func stepsAtRandom(t require.TestingT, g *variant.Game, random *rand.Rand, most int) {
	for i := 0; i < most && g.State().Phase() != variant.Over; i++ {
		stepAtRandom(t, g, random)
	}
}

// drawGame returns a new seeded game of any rules, and a generator for its choices.
func drawGame(t *rapid.T) (*variant.Game, *rand.Rand) {
	r, seed := proptest.Rules(t), rapid.Uint64().Draw(t, "seed")
	g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(seed)))
	require.NoError(t, err)
	return g, rand.New(rand.NewPCG(seed, uint64(len(r.String()))))
}

// meander does a little of everything that a game allows.
func meander(t require.TestingT, g *variant.Game, random *rand.Rand, steps int) {
	for range steps {
		set, seats := g.Rules().Dice(), g.Rules().Seats()
		// The game may refuse any of these but the last.
		switch n := random.IntN(200); {
		case n < 12:
			_ = g.Undo()
		case n < 18:
			_ = g.UndoTurn()
		case n < 24:
			_, _ = g.Redo()
		case n < 30:
			_, _ = g.RedoTurn()
		case n < 40:
			_, _ = g.RollAs(set.Roll(random.IntN(set.Ways())))
		case n == 40:
			_, _ = g.Resign(seats[random.IntN(len(seats))])
		case n < 45:
			_, _ = g.Apply(variant.Action{Seat: g.State().Turn(), Kind: variant.PassAction, By: variant.Actor(n - 41)})
		case n == 45:
			_, _ = g.EndOnScore(variant.ErrStuck)
		default:
			stepsAtRandom(t, g, random, 1)
		}
	}
}

func recordOf(t require.TestingT, g *variant.Game) string {
	text, err := g.MarshalText()
	require.NoError(t, err)
	return string(text)
}

func actionsOf(g *variant.Game) []variant.Action { return slices.Collect(g.Actions()) }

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
	p := sketch{turn: s.Turn(), phase: s.Phase(), counts: append(countList(s.Counts()), countList(s.Kept())...)}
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
	case variant.Entered, variant.Stepped, variant.Bounced, variant.Chose, variant.CountsLost:
		for _, c := range countList(e.Counts) {
			i := slices.Index(p.counts, c)
			p.counts = slices.Delete(p.counts, i, i+1)
		}
	case variant.TurnBegan, variant.RollAgain:
		p.phase, p.counts, p.turn = variant.Rolling, countList(e.Counts), e.Seat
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
