package variant_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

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
	case variant.Entered, variant.Stepped, variant.Bounced:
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
