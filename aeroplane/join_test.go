package aeroplane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/variant"
)

func TestJoinedPlanesShareTheirFate(t *testing.T) {
	const rules = "aeroplane/traditional players=2 tokens=2 join=on"
	cases.Check(t, rules, "red=4,4 blue=33,33 turn=red", "3", "red=-,- blue=-,- turn=blue")
	cases.Check(t, rules+" third=last-moved", "red=1,1 blue=-,- turn=red", "6 6 6", "red=-,- blue=-,- turn=blue")
}

func TestJoinedPlanesHaveAnEventEach(t *testing.T) {
	r, s := cases.Position(t, "aeroplane players=2 tokens=2 join=on", "red=2,2 blue=-,- turn=red", "1")
	m, err := r.Find(s, 1, s.Counts())
	assert.NoError(t, err)
	var log variant.Log
	r.Move(s, m, &log)
	assert.Equal(t, variant.Log{
		{Kind: variant.Stepped, Token: 1, From: 2, To: 3, Counts: s.Counts()},
		{Kind: variant.Stepped, Token: 0, From: 2, To: 3, Carried: true},
	}, log[:2])
}

func TestARuleSeesWhichPlanesAreCarried(t *testing.T) {
	heavy := variant.Reason{Code: "heavy", Text: "the third plane is too heavy to carry"}
	r, err := aeroplane.New(aeroplane.Players(2), aeroplane.Tokens(4), aeroplane.Join(true), aeroplane.With(variant.Rule{
		Allow: func(r variant.Rules, s variant.State, p variant.Path) error {
			moving := r.TokensAt(s, p.Seat(), p.From()) &^ r.Meets(s, p, p.From())
			if p.Move().Token() != 2 && moving&r.TokenOf(p.Seat(), 2) != 0 {
				return heavy
			}
			return nil
		},
	}))
	require.NoError(t, err)
	s, err := variant.ParseState(r, "red=2,2,8,8 blue=-,-,-,- turn=red")
	require.NoError(t, err)
	s = r.Roll(s, dice.Of(1), nil)
	_, err = r.Find(s, 1, s.Counts())
	assert.NoError(t, err)
	_, err = r.Find(s, 3, s.Counts())
	assert.ErrorIs(t, err, heavy)
}
