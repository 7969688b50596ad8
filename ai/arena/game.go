package arena

import (
	"context"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A game is one game of a match. It is played at the fast level, and only
// replayed through [variant.Game] if a forfeit needs its record.
type game struct {
	*Match
	number  int
	seats   []board.Seat
	entrant [board.MaxSeats]int
	chance  chance
	state   variant.State
	history []action
	result  Result
	outcome Outcome
}

func newGame(m *Match, sides []side, number int) *game {
	g := &game{Match: m, number: number, seats: m.Rules.Seats(), state: m.Rules.Start(), chance: newChance(m, sides, number)}
	g.result = Result{Played: []Span{{number, number}}, Scores: make([]Score, len(m.Entrants))}
	g.outcome = Outcome{Game: number, Seats: map[board.Seat]int{}}
	for i, entrant := range seating(m.Seed, number, len(sides), len(m.Entrants)) {
		for _, seat := range sides[i] {
			g.entrant[seat], g.outcome.Seats[seat] = entrant, entrant
		}
	}
	return g
}

// play plays until it is known who wins, unless ctx ends first.
func (g *game) play(ctx context.Context) (completed bool) {
	var legal []variant.Move
	for movesInRoll := 0; ctx.Err() == nil; {
		if g.decide() {
			return true
		}
		switch phase := g.state.Phase(); {
		case g.Rules.Stuck(g.state):
			g.state, g.result.Stuck = g.Rules.EndOnScore(g.state, nil), 1
		case phase == variant.Rolling && g.outcome.Rolls < g.MaxRolls:
			g.do(action{roll: g.chance.roll(g.state.Turn(), g.Rules.DiceAt(g.state))})
			g.outcome.Rolls++
			movesInRoll = 0
		case phase == variant.Moving && movesInRoll < variant.MaxMovesInRoll:
			legal = g.Rules.AppendMoves(legal[:0], g.state)
			g.move(ctx, legal)
			movesInRoll++
		default:
			g.end(nobody, EndedByLimit)
			return true
		}
	}
	return false
}

func (g *game) do(a action) {
	g.state, g.history = a.after(g.Rules, g.state), append(g.history, a)
}

const nobody = -1

// decide ends the game if only one entrant has not forfeited, or if a side has
// come first.
func (g *game) decide() (ended bool) {
	if len(g.outcome.Forfeited) == len(g.Entrants)-1 {
		g.end(slices.IndexFunc(g.result.Scores, func(s Score) bool { return s.Forfeits == 0 }), EndedByForfeit)
		return true
	}
	winner := nobody
	for _, seat := range g.seats {
		switch {
		case g.state.Rank(seat) != 1:
		case !ended:
			winner, ended = g.entrant[seat], true
		case g.entrant[seat] != winner:
			winner = nobody
		}
	}
	switch {
	case g.result.Stuck > 0:
		g.end(winner, EndedStuck)
	case ended || g.state.Phase() == variant.Over:
		g.end(winner, EndedByRules)
	}
	return g.outcome.Ending != ""
}

func (g *game) end(winner int, why Ending) {
	g.outcome.Winner, g.outcome.Ending, g.result.Rolls = winner, why, int64(g.outcome.Rolls)
	switch {
	case winner != nobody:
		g.result.Scores[winner].Wins++
	case why == EndedByLimit:
		g.result.Unfinished++
	default:
		g.result.Drawn++
	}
}

// move plays one of the legal moves, or has the bot on turn forfeit.
func (g *game) move(ctx context.Context, legal []variant.Move) {
	m, seat := legal[0], g.state.Turn()
	if len(legal) > 1 {
		entrant := g.entrant[seat]
		// The bot gets its own list, which it may sort or keep.
		turn := ai.Turn{Rules: g.Rules, State: g.state, Moves: slices.Clone(legal), Rand: g.chance.bots[seat]}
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
	g.do(action{move: m})
}

// forfeit has an entrant resign all its seats, so that the others play on.
func (g *game) forfeit(seat board.Seat, a answer) {
	entrant := g.entrant[seat]
	g.result.Scores[entrant].Forfeits++
	g.outcome.Forfeited = append(g.outcome.Forfeited, entrant)
	g.result.Forfeits = append(g.result.Forfeits, Forfeit{
		Game: g.number, Entrant: entrant, Seat: seat, Cause: a.cause, Detail: shorten(a.detail),
		Position: g.state.String(), Record: g.record(),
	})
	for _, other := range g.seats {
		if g.entrant[other] == entrant && g.state.Rank(other) == 0 {
			g.do(action{resigns: other})
		}
	}
}
