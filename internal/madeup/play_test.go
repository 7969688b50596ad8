package madeup

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

// The tables agree with the plain engine, tokens are conserved, the events give
// the new state, and texts read back.
func TestMadeUpGames(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for n := range uint64(2) {
			random := rand.New(rand.NewPCG(seed, n))
			r, about := Rules(random)
			t.Logf("game %d: %s", n, about)
			playBothEngines(t, r, random, 250)
			proptest.PlayoutIsLegal(t, r, random.Uint64())
		}
	})
}

func playBothEngines(t *rapid.T, fast variant.Rules, random *rand.Rand, steps int) {
	slow := plain.Rules(fast).(variant.Rules)
	s, twin := fast.Start(), slow.Start()
	for range steps {
		if s.Phase() == variant.Over {
			s, twin = fast.Start(), slow.Start()
		}
		moves := fast.AppendMoves(nil, s)
		if others := slow.AppendMoves(nil, twin); !slices.Equal(moves, others) {
			t.Fatalf("%v: the tables give %v, and the plain engine %v", s, moves, others)
		}
		roll, pick := fast.DiceAt(s).Throw(random.Uint32()), random.IntN(max(1, len(moves)))
		act := func(r variant.Rules, s variant.State, log *variant.Log) variant.State {
			if moves == nil {
				return r.Roll(s, roll, log)
			}
			return r.Move(s, moves[pick], log)
		}
		var log variant.Log
		next := act(fast, s, nil)
		if twin = act(slow, twin, &log); next.String() != twin.String() || next != act(fast, s, new(variant.Log)) {
			t.Fatalf("%v: after %v the tables give %v, and the plain engine %v", s, log, next, twin)
		}
		checkEventsLead(t, fast, s, log, next)
		if moves != nil {
			read, err := variant.ParseMove(moves[pick].String())
			require.NoError(t, err)
			found, err := fast.FindAll(s, read.Token(), read.Counts())
			require.NoError(t, err, "%v: %v", s, read)
			require.Contains(t, found, read)
		}
		if read, err := variant.ParseState(fast, next.String()); err != nil || read != next {
			t.Fatalf("%v, after %v, reads back as %v: %v", next, log, read, err)
		}
		s = next
	}
}

// checkEventsLead moves each token by the events alone, over places that its route has.
func checkEventsLead(t *rapid.T, r variant.Rules, before variant.State, log variant.Log, after variant.State) {
	for _, seat := range r.Seats() {
		places := before.Places(seat)
		for _, e := range log {
			if path := e.Path(); e.Seat == seat && path != nil {
				offRoute := func(p board.Place) bool { return p != board.Yard && r.Board().Cell(seat, p) == board.NoCell }
				if places[e.Token] != e.From || slices.ContainsFunc(path, offRoute) {
					t.Fatalf("%v: %v, by %v, does not fit", before, e, path)
				}
				places[e.Token] = path[len(path)-1]
			}
		}
		if places != after.Places(seat) {
			t.Fatalf("%v: %v does not lead to %v", before, log, after)
		}
	}
}
