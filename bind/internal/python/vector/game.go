package vector

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A game is one row of a vector. Assignment copies it.
type game struct {
	state    variant.State
	dice     dice.Source
	random   rand.PCG // for the bots
	nextSeed uint64   // of the next episode, which so does not depend on this one's moves
	rotation int      // of the line-up

	steps, rolls, movesInRoll int

	seat      board.Seat // the agent's that has to act, or else that acted last
	truncated bool
	ended     bool // and the agent has been told
	replaced  bool // the last action, by a random move
}

// waits reports whether the agent has a move to choose.
func (g *game) waits() bool { return !g.truncated && g.state.Phase() == variant.Moving }

// A referee plays one game at a time, between the agent's choices.
type referee struct {
	game
	config   Config
	rules    variant.Rules
	seats    []board.Seat
	lineUp   lineUp
	encoding *ai.Encoding
	rand     *rand.Rand // draws from game.random
	moves    []variant.Move
}

// begin starts an episode. It may be over before the agent has had a choice:
// dealing again would skew the win rate, so the next step reports that result.
func (r *referee) begin(ctx context.Context, start variant.State) error {
	seed := r.nextSeed
	r.game = game{state: start, dice: dice.Seeded(seed), random: *rand.NewPCG(seed, seed)}
	r.nextSeed = r.rand.Uint64()
	if r.lineUp.rotates {
		r.rotation = r.rand.IntN(len(r.seats))
	}
	r.seat = r.seats[slices.IndexFunc(r.seats, func(seat board.Seat) bool { return r.bot(seat) == nil })]
	return r.playOn(ctx)
}

func (r *referee) bot(seat board.Seat) ai.Bot {
	return r.lineUp.bots[(slices.Index(r.seats, seat)+r.rotation)%len(r.seats)]
}

// step takes the agent's action, which counts only if it has a move to choose.
func (r *referee) step(ctx context.Context, action int64) error {
	if r.waits() {
		m, err := r.decode(action)
		if err != nil {
			return err
		}
		r.move(m)
		if err := r.playOn(ctx); err != nil {
			return err
		}
	}
	r.steps++
	r.ended = !r.waits() || r.outOfSteps()
	return nil
}

// outOfSteps is as Gymnasium's TimeLimit has it: the mask stays as it is, and a
// game that ends on the last step is truncated too.
func (r *referee) outOfSteps() bool { return r.config.MaxSteps > 0 && r.steps >= r.config.MaxSteps }

func (r *referee) decode(action int64) (variant.Move, error) {
	if actions := r.encoding.Actions(); action < 0 || action >= int64(actions) {
		return variant.Move{}, fmt.Errorf("%w %d: the actions are 0 to %d", ErrIllegal, action, actions-1)
	}
	m, legal := r.encoding.Move(r.state, int(action))
	if r.replaced = !legal; legal {
		return m, nil
	}
	r.moves = r.rules.AppendMoves(r.moves[:0], r.state)
	if !r.config.Strict {
		return r.moves[r.rand.IntN(len(r.moves))], nil
	}
	var allowed []int
	for _, m := range r.moves {
		allowed = append(allowed, r.encoding.Action(r.state, m))
	}
	slices.Sort(allowed)
	return m, fmt.Errorf("%w %d: the mask allows %v at %q (with strict=False a random move replaces it)", ErrIllegal, action, allowed, r.state)
}

// playOn rolls, and moves for the bots, until the agent has a choice or the
// episode ends. It ends and limits a game as [ai.Play] does.
func (r *referee) playOn(ctx context.Context) (err error) {
	for err == nil && r.state.Phase() != variant.Over && !r.truncated {
		switch turn := r.state.Turn(); {
		case r.state.Phase() == variant.Rolling:
			err = r.roll(ctx)
		case r.movesInRoll >= variant.MaxMovesInRoll:
			r.truncated = true
		case r.bot(turn) != nil:
			err = r.ask(ctx, r.bot(turn))
		default:
			r.seat = turn
			if r.config.Canonical {
				r.state = r.rules.Canonical(r.state)
			}
			return nil
		}
	}
	return err
}

func (r *referee) roll(ctx context.Context) error {
	roll, err := r.dice.Roll(r.rules.DiceAt(r.state), r.rolls)
	if err != nil {
		return err
	}
	// A roll that gives a move shows that the game is not stuck, and costs less than asking.
	switch next := r.rules.Roll(r.state, roll, nil); {
	case next.Phase() != variant.Moving && r.rules.Stuck(r.state):
		r.state = r.rules.EndOnScore(r.state, nil)
	case r.rolls >= r.config.MaxRolls:
		r.truncated = true
	default:
		r.state, r.rolls, r.movesInRoll = next, r.rolls+1, 0
	}
	if r.rolls%rollsPerCheck == 0 {
		return ctx.Err()
	}
	return nil
}

// rollsPerCheck is how often the context is asked where no bot moves.
const rollsPerCheck = 256

func (r *referee) ask(ctx context.Context, bot ai.Bot) error {
	r.moves = r.rules.AppendMoves(r.moves[:0], r.state)
	m, err := bot.Choose(ctx, ai.Turn{Rules: r.rules, State: r.state, Moves: r.moves, Rand: r.rand})
	if err != nil {
		return fmt.Errorf("%v: %w", r.state.Turn(), err)
	}
	r.move(m)
	// A choice cut short would depend on the clock.
	return ctx.Err()
}

func (r *referee) move(m variant.Move) {
	r.state = r.rules.Move(r.state, m, nil)
	r.movesInRoll++
}
