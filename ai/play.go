package ai

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// ErrLimit is the error of a game that [Play] stopped at its limit on rolls.
var ErrLimit = errors.New("ai: the game reached its limit on rolls")

// Play lets bots play a game on until it is over. Give one bot for each of
// Rules.Seats, in that order, or one for them all. A nil bot is a person's seat:
// Play also returns, with no error, when that seat has to act.
//
// Once no seat can ever move again, Play ends the game on score, and its last
// action has the reason [variant.ErrStuck].
//
// Some rules allow a game that goes on for ever, so Play makes at most limit
// rolls and then returns [ErrLimit]; 10,000 is ample for every preset. It also
// stops with the error of the context, or of a bot that fails or chooses an
// illegal move. The game keeps what was played, and can be played on.
//
// The bots get rng as [Turn.Rand]. It may be nil. With a seeded one, and seeded
// dice, a game repeats exactly.
func Play(ctx context.Context, g *variant.Game, rng *rand.Rand, limit int, bots ...Bot) error {
	if g == nil || g.Rules() == (variant.Rules{}) {
		return errNoGame
	}
	seats := g.Rules().Seats()
	if len(bots) != 1 && len(bots) != len(seats) {
		return fmt.Errorf("ai: got %d bots for %d seats; give one for each seat, or one for all", len(bots), len(seats))
	}
	if i := slices.IndexFunc(bots, func(b Bot) bool { return holdsNil(b) }); i >= 0 {
		return fmt.Errorf("ai: %v's bot is a nil %T; for a person's seat, give a plain nil", seats[i], bots[i])
	}
	rng = Turn{Rand: rng}.random()
	for rolls, moves := 0, 0; g.State().Phase() != variant.Over; {
		s := g.State()
		if g.Rules().Stuck(s) {
			_, err := g.EndOnScore(variant.ErrStuck)
			return err
		}
		bot := bots[slices.Index(seats, s.Turn())%len(bots)]
		if bot == nil {
			return nil
		}
		if err := search.Expired(ctx); err != nil {
			return err
		}
		var err error
		switch {
		case s.Phase() == variant.Moving && moves < variant.MaxMovesInRoll:
			moves++
			err = playMove(ctx, g, rng, bot)
		case s.Phase() == variant.Moving || rolls >= limit:
			return ErrLimit
		default:
			rolls, moves = rolls+1, 0
			_, err = g.Roll()
		}
		if err != nil {
			return fmt.Errorf("ai: %v: %w", s.Turn(), err)
		}
	}
	return nil
}

func playMove(ctx context.Context, g *variant.Game, rng *rand.Rand, bot Bot) error {
	m, err := bot.Choose(ctx, Turn{Rules: g.Rules(), State: g.State(), Moves: g.Moves(), Rand: rng})
	if err == nil {
		// A choice cut short would depend on the clock.
		err = search.Expired(ctx)
	}
	if err == nil {
		_, err = g.Move(m)
	}
	return err
}
