package variant_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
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
