package variant_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/varianttest"
)

// The game ends on score with its third capture.
var (
	captures = variant.Fact{Key: "captures", Max: 3}

	threeCaptures = variant.Rule{
		Facts: []variant.Fact{captures},
		AfterMove: func(_ variant.Rules, s variant.State, p variant.Path) (c variant.Change) {
			if p.Captures() != 0 {
				n := s.Facts().Get(captures) + p.Captures().Len()
				if c.Facts = s.Facts().With(captures, n); n >= 3 {
					c.Then = variant.EndGame
				}
			}
			return c
		},
	}
)

func ExampleFact() {
	rules, _ := ludo.New(ludo.Maedn, ludo.Players(2), ludo.Tokens(1), ludo.With(threeCaptures))
	s, _ := variant.ParseState(rules, "red=18 blue=1 turn=red captures=2")
	s = rules.Roll(s, dice.Of(3), nil)
	fmt.Println(rules.Move(s, rules.AppendMoves(nil, s)[0], nil))
	// Output: red=21 blue=- winner=red ranks=1,2 captures=3
}

func TestFactsOfSeveralRulesKeepApart(t *testing.T) {
	r, err := ludo.New(ludo.Master, ludo.Players(2), ludo.Tokens(1), ludo.Rounds(9), ludo.With(threeCaptures))
	require.NoError(t, err)
	require.NoError(t, varianttest.Check(r, varianttest.Rolls(500)))
	s, err := variant.ParseState(r, "red=28 blue=1 turn=blue rounds=4 captures=1 captured=red")
	require.NoError(t, err)
	s = r.Roll(s, dice.Of(1), nil)
	s = r.Pass(r.Move(s, r.AppendMoves(nil, s)[0], nil), nil)
	assert.Equal(t, "red=- blue=2 turn=red captured=red,blue captures=2 rounds=5", s.String())

	undeclared := variant.Fact{Key: "other", Max: 9}
	assert.Equal(t, s.Facts(), s.Facts().With(undeclared, 5))
	assert.Equal(t, 3, s.Facts().With(captures, 99).Get(captures))
}

func TestBadRulesAreRefused(t *testing.T) {
	for want, rule := range map[string]variant.Rule{
		`the fact "captured" needs`:         {Facts: []variant.Fact{{Key: "captured"}}},
		`the fact "turn" needs`:             {Facts: []variant.Fact{{Key: "turn", Max: 1}}},
		`the fact "Two words" needs`:        {Facts: []variant.Fact{{Key: "Two words"}}},
		"take 68 bits; the most is 64":      {Facts: []variant.Fact{{Key: "big", Max: 1 << 30}, {Key: "bigger", Max: 1 << 30}}},
		"not from NewOffer":                 {Offers: []variant.Offer{{}}},
		"needs a Shape, an Of and an":       {Obstacles: []variant.Obstacle{{}}},
		"refuses a move needs a Reason":     {Obstacles: []variant.Obstacle{{Shape: variant.Stack, Of: variant.Own, Effect: variant.Bars}}},
		"gives red the Base 56, which is h": {Base: func(*board.Board, board.Seat) board.Place { return 56 }},
	} {
		_, err := ludo.New(ludo.Master, ludo.With(rule))
		assert.ErrorContains(t, err, want)
	}
}

func TestARuleEndsTheGameAsItLikes(t *testing.T) {
	for want, rule := range map[string]variant.Rule{
		"red=5 yellow=- blue=9 winner=yellow ranks=2,1,1": {AfterTurn: func(variant.Rules, variant.State, board.Seat) variant.Change {
			return variant.Change{Then: variant.EndGame, Ranks: variant.Ranks{board.Yellow: 2, board.Blue: 2}}
		}},
		"red=- yellow=- blue=9 turn=yellow": {AfterTurn: func(r variant.Rules, _ variant.State, seat board.Seat) variant.Change {
			return variant.Change{SendBack: r.TokensOf(seat)}
		}},
		"red=5 yellow=- blue=9 winner=yellow ranks=2,1,3": {
			Score: func(_ variant.Rules, _ variant.State, _ board.Seat, score int) int { return -score },
			AfterTurn: func(variant.Rules, variant.State, board.Seat) variant.Change {
				return variant.Change{Then: variant.EndGame}
			},
		},
	} {
		r, err := ludo.New(ludo.Classic, ludo.Players(3), ludo.Tokens(1), ludo.With(rule))
		require.NoError(t, err)
		s, err := variant.ParseState(r, "red=5 yellow=- blue=9 turn=red")
		require.NoError(t, err)
		assert.Equal(t, want, r.Pass(s, nil).String())
	}
}
