package variant_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

const midGame = "red=3,20 blue=-,9 turn=red"

func TestPassingIsAnActionInEitherPhase(t *testing.T) {
	for _, before := range []string{"", "roll"} {
		g := gameAt(t, "ludo players=2 tokens=2", midGame, scripted(t, "2+2 1+3"))
		perform(t, g, before)
		from, number := g.State(), g.Number()
		events, err := g.Pass()
		require.NoError(t, err)
		assert.Equal(t, "[red passes it is blue's turn]", fmt.Sprint(events))
		assert.Equal(t, "red=3,20 blue=-,9 turn=blue", g.State().String())
		assert.Equal(t, number+1, g.Number())

		perform(t, g, "undo")
		assert.Equal(t, from, g.State())
		again, err := loadText(t, recordOf(t, g)).RedoTurn()
		require.NoError(t, err)
		assert.Equal(t, events, again)
	}
}

func TestEndingOnScoreKeepsItsReason(t *testing.T) {
	outOfTime := variant.NewReason("out-of-time", `time is up # "by" <clock>`)
	longest := strings.Repeat("<", 500)
	for _, tc := range []struct {
		why        error
		code, text string
	}{
		{nil, "", ""},
		{variant.ErrStuck, "stuck", "no seat can ever move again"},
		{fmt.Errorf("table 4: %w", outOfTime), "out-of-time", outOfTime.Error()},
		{context.Canceled, "stopped", "context canceled"},
		{errors.New(longest), "stopped", longest},
	} {
		g := gameAt(t, "ludo players=2 tokens=2", midGame)
		events, err := g.EndOnScore(tc.why)
		require.NoError(t, err)
		assert.Equal(t, variant.Scored, events[0].Kind)
		assert.Equal(t, [2]string{tc.code, tc.text}, [2]string{events[0].Reason.Code, events[0].Reason.Text})
		assert.True(t, g.State().Won(board.Red))
		_, err = g.EndOnScore(tc.why)
		assert.ErrorIs(t, err, variant.ErrOver)
		_, err = g.Pass()
		assert.ErrorIs(t, err, variant.ErrOver)

		object, err := json.Marshal(g)
		require.NoError(t, err)
		assert.Equal(t, actionsOf(g), actionsOf(loadText(t, string(object))))
		perform(t, g, "undo")
		assert.Equal(t, midGame, g.State().String())
		again, err := loadText(t, recordOf(t, g)).Redo()
		require.NoError(t, err)
		assert.Equal(t, events, again)
	}
}

func TestAStuckGameEndsByItself(t *testing.T) {
	stuck := 0
	for seed := range uint64(10) {
		g := gameAt(t, "ludo enter=2,4,5,6", "", variant.WithDice(dice.Seeded(seed)))
		var foreseen []variant.Event
		for g.State().Phase() != variant.Over {
			require.Less(t, g.Number(), 50_000)
			if moves := g.Moves(); len(moves) > 0 {
				foreseen, _ = g.Preview(moves[0])
				perform(t, g, moves[0].String())
			} else {
				foreseen = perform(t, g, "roll")
			}
		}
		last := actionsOf(g)[g.Number()-1]
		assert.Equal(t, foreseen, last.Events)
		if last.Reason == nil {
			continue
		}
		stuck++
		require.ErrorIs(t, *last.Reason, variant.ErrStuck)
		assert.Contains(t, fmt.Sprint(last.Events), "the game ends on score: no seat can ever move again")
		assert.Equal(t, actionsOf(g), actionsOf(loadText(t, recordOf(t, g))))

		perform(t, g, "undo")
		again, err := g.Apply(variant.Action{Number: g.Number() + 1, Seat: last.Seat, Kind: last.Kind, Move: last.Move, Reason: last.Reason})
		require.NoError(t, err)
		assert.Equal(t, last.After, again.After)
	}
	assert.Positive(t, stuck)
}

func TestARecordThatWentOnWhileStuckOpensAndThenEnds(t *testing.T) {
	g := loadText(t, recordOf(t, loadText(t, goldenRecord(t, "stuckwenton.txt"))))
	require.True(t, g.Rules().Stuck(g.State()))
	perform(t, g, "roll")
	assert.Equal(t, variant.Over, g.State().Phase())
}

func TestAClientCannotPassEndOrNameAnActor(t *testing.T) {
	g := gameAt(t, "ludo", "")
	do := func(fields string) (variant.Action, error) {
		var req variant.Request
		require.NoError(t, json.Unmarshal([]byte(`{"number":1,"seat":"red",`+fields+"}"), &req))
		return g.Do(req)
	}
	for _, kind := range []string{"pass", "end-on-score"} {
		_, err := do(`"kind":"` + kind + `"`)
		assert.ErrorIs(t, err, variant.ErrBadAction)
	}
	action, err := do(`"kind":"roll","by":"clock","given":true,"roll":"6+6"`)
	require.NoError(t, err)
	assert.Zero(t, action.By)
	assert.False(t, action.Given)
}

func TestApplyRefusesAndChangesNothing(t *testing.T) {
	g := gameAt(t, "ludo players=2 tokens=2", midGame, scripted(t, "2+2"))
	before := recordOf(t, g)
	end := func(code, text string) variant.Action {
		return variant.Action{Kind: variant.EndAction, Reason: &variant.Reason{Code: code, Text: text}}
	}
	for text, a := range map[string]variant.Action{
		"the next action is number 1": {Kind: variant.PassAction, Number: 2},
		"it is red's turn":            {Kind: variant.PassAction, Seat: board.Blue},
		"an action is a":              {Kind: 9},
		"there is no actor 9":         {Kind: variant.PassAction, By: 9},
		"takes a roll":                {Kind: variant.PassAction, Roll: dice.Of(2, 2)},
		"takes a reason":              {Kind: variant.PassAction, Reason: new(variant.Reason)},
		"the dice give 2+2":           {Kind: variant.RollAction, Roll: dice.Of(6, 6)},
		"cannot show":                 {Kind: variant.RollAction, Roll: dice.Of(6)},
		`code "Time up" must be`:      end("Time up", ""),
		"control character":           end("time", "\x1b[31m"),
		"longer than 500":             end("time", strings.Repeat("x", 501)),
	} {
		_, err := g.Apply(a)
		assert.ErrorContains(t, err, text)
		assert.ErrorAs(t, err, new(variant.Reason), text)
		assert.Equal(t, before, recordOf(t, g))
	}
}

func TestApplyCannotChangeARollThatWasUndone(t *testing.T) {
	g := gameAt(t, "aeroplane", "")
	_, err := g.Apply(variant.Action{Kind: variant.RollAction, Roll: dice.Of(1)})
	require.NoError(t, err)
	perform(t, g, "undo")
	_, err = g.Apply(variant.Action{Kind: variant.RollAction, Roll: dice.Of(6)})
	assert.ErrorIs(t, err, variant.ErrBadRoll)
}

func TestStoredActionsReplayWithoutTheDice(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g, random := drawGame(t)
		meander(t, g, random, 40)
		follower, err := variant.NewGame(g.Rules())
		require.NoError(t, err)
		for want := range g.Actions() {
			want.Number = follower.Number() + 1 // the follower has seen no undo
			data, err := json.Marshal(want)
			require.NoError(t, err)
			var stored variant.Action
			require.NoError(t, json.Unmarshal(data, &stored))
			got, err := follower.Apply(stored)
			require.NoError(t, err)
			require.Equal(t, want, got)
		}
	})
}

func TestAGameOfAnyNumberThatSavesLoads(t *testing.T) {
	at := func(number int) *variant.Game {
		return loadText(t, fmt.Sprintf("homeward record 1\nrules aeroplane\ndice script 6 1\nnumber %d\nred roll 6\nundone red move red1:yard-0/6\nundone red roll 1\nend", number))
	}
	g := at(1_000_000_000)
	perform(t, g, "undo roll")
	assert.Equal(t, 1_000_000_002, loadText(t, recordOf(t, g)).Number())

	g = at(1_999_999_999)
	_, err := g.RedoTurn()
	require.NoError(t, err)
	assert.Equal(t, 2_000_000_000, loadText(t, recordOf(t, g)).Number())
	_, err = g.Roll()
	assert.ErrorIs(t, err, variant.ErrTooLong)
	_, err = g.Redo()
	assert.ErrorIs(t, err, variant.ErrTooLong)
	assert.ErrorIs(t, g.Undo(), variant.ErrTooLong)
}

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
		_, rest, hasToken := strings.Cut(m.String(), ":")
		if !hasToken {
			legal = append(legal, m)
			continue
		}
		for token := range g.Rules().Tokens() {
			if g.State().Place(m.Seat(), token) == m.From() && tokenMarks(g.State(), token) == tokenMarks(g.State(), m.Token()) {
				legal = append(legal, moveOf(t, fmt.Sprintf("%v%d:%s", m.Seat(), token+1, rest)))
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
		if m.Counts().Len() == 0 {
			continue
		}
		moves = append(moves,
			madeUpMove(t, (m.Seat()+1)%board.MaxSeats, m.Token(), m.From(), m.To(), m.Counts()),
			madeUpMove(t, m.Seat(), variant.MaxTokens-1, m.From(), m.To(), m.Counts()),
			madeUpMove(t, m.Seat(), m.Token(), m.From()+1, m.To(), m.Counts()),
			madeUpMove(t, m.Seat(), m.Token(), m.From(), m.To()+1, m.Counts()),
			madeUpMove(t, m.Seat(), m.Token(), m.From(), m.To(), variant.CountsOf(variant.Die(max(m.Counts().At(0).Steps(), 0)+1))))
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
