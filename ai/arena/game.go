package arena

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// maxMovesInRoll stops a game under a rule that earns bonuses without end.
const maxMovesInRoll = 1 << 10

// A game is one game of a match. It is played at the fast level, and only
// replayed through [variant.Game] if a forfeit needs its record.
type game struct {
	*Match
	number  int
	seats   []board.Seat
	entrant [board.MaxSeats]int
	random  [board.MaxSeats]*rand.Rand
	state   variant.State
	history []action
	result  Result
}

func newGame(m *Match, sides []side, number int) *game {
	g := &game{Match: m, number: number, seats: m.Rules.Seats(), state: m.Rules.Start()}
	g.result = Result{Played: []Span{{number, number}}, Scores: make([]Score, len(m.Entrants))}
	seeds := stream(m.Seed, forBots, number)
	for i, entrant := range seating(m.Seed, number, len(sides), len(m.Entrants)) {
		for _, seat := range sides[i] {
			g.entrant[seat] = entrant
			g.random[seat] = rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
		}
	}
	return g
}

// play plays until it is known who wins, and returns the result of this game
// alone. It is not completed if ctx ends first.
func (g *game) play(ctx context.Context) (result *Result, completed bool) {
	throws, set := stream(g.Seed, forDice, g.number), g.Rules.Dice()
	var legal []variant.Move
	for movesInRoll := 0; ctx.Err() == nil; {
		if winner, decided := g.winner(); decided {
			g.result.Scores[winner].Wins++
			return &g.result, true
		}
		switch phase := g.state.Phase(); {
		case phase == variant.Rolling && g.result.Rolls < int64(g.MaxRolls):
			roll := set.Roll(throws.IntN(set.Ways()))
			g.state, g.history = g.Rules.Roll(g.state, roll, nil), append(g.history, action{roll: roll})
			g.result.Rolls++
			movesInRoll = 0
		case phase == variant.Moving && movesInRoll < maxMovesInRoll:
			legal = g.Rules.AppendMoves(legal[:0], g.state)
			g.move(ctx, legal)
			movesInRoll++
		default:
			g.result.Unfinished++
			return &g.result, true
		}
	}
	return nil, false
}

// winner returns the entrant whose side has come first, or the only one that
// has not forfeited.
func (g *game) winner() (entrant int, decided bool) {
	left := 0
	for i, score := range g.result.Scores {
		if score.Forfeits == 0 {
			entrant, left = i, left+1
		}
	}
	if left == 1 {
		return entrant, true
	}
	for _, seat := range g.seats {
		if g.state.Rank(seat) == 1 {
			return g.entrant[seat], true
		}
	}
	return 0, false
}

// move plays one of the legal moves, or has the bot on turn forfeit.
func (g *game) move(ctx context.Context, legal []variant.Move) {
	m, seat := legal[0], g.state.Turn()
	if len(legal) > 1 {
		entrant := g.entrant[seat]
		// The bot gets its own list, which it may sort or keep.
		turn := ai.Turn{Rules: g.Rules, State: g.state, Moves: slices.Clone(legal), Rand: g.random[seat]}
		a := ask(ctx, g.Entrants[entrant].Bot, turn, g.MoveTime)
		g.result.Scores[entrant].Moves++
		g.result.Scores[entrant].Time += a.took
		if a.cause == "" {
			a = a.among(legal, turn)
		}
		if a.cause != "" {
			g.forfeit(seat, a)
			return
		}
		m = a.move
	}
	g.state, g.history = g.Rules.Move(g.state, m, nil), append(g.history, action{move: m})
}

// forfeit has an entrant resign all its seats, so that the others play on.
func (g *game) forfeit(seat board.Seat, a answer) {
	entrant := g.entrant[seat]
	g.result.Scores[entrant].Forfeits++
	g.result.Forfeits = append(g.result.Forfeits, Forfeit{
		Game: g.number, Entrant: entrant, Seat: seat, Cause: a.cause, Detail: shorten(a.detail),
		Position: g.state.String(), Record: g.record(),
	})
	for _, other := range g.seats {
		if g.entrant[other] == entrant && g.state.Rank(other) == 0 {
			g.state, g.history = g.Rules.Resign(g.state, other, nil), append(g.history, action{resigns: other})
		}
	}
}
