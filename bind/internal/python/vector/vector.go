// Package vector plays many games in step for a learning agent, in the terms of
// [ai.Encoding].
package vector

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

// The errors that a caller may tell apart.
var (
	ErrIllegal  = errors.New("illegal action")
	ErrNotReset = errors.New("call reset first")
	ErrStarts   = errors.New("position: give one for each game, or one for all")
)

// maxFeatures bounds the observations of one batch to 512 MiB.
const maxFeatures = 1 << 27

// A Vector is a number of games by the same rules. A call that fails, or that
// a variant's hook ends with a panic, leaves every game as it was. It is not
// safe for concurrent use.
type Vector struct {
	referee referee
	shape   Shape
	games   []game
	next    []game // becomes games once a call has succeeded for them all
	begun   bool
}

// New returns a vector that is yet to be reset.
func New(c Config) (*Vector, error) {
	rules := c.Rules
	seats, encoding := rules.Seats(), ai.NewEncoding(rules)
	lineUp, err := c.lineUp(seats)
	if err != nil {
		return nil, err
	}
	if most := maxFeatures / encoding.Features(); c.Games < 1 || c.Games > most {
		return nil, fmt.Errorf("num_envs must be from 1 to %d, which is 512 MiB of observations, not %d", most, c.Games)
	}
	if c.MaxRolls < 1 {
		return nil, fmt.Errorf("max_rolls must be at least 1, not %d", c.MaxRolls)
	}
	if err := c.checkStarts(c.Starts); err != nil {
		return nil, err
	}
	if len(c.Starts) == 0 {
		c.Starts = []variant.State{rules.Start()}
	}
	v := &Vector{
		referee: referee{config: c, rules: rules, seats: seats, lineUp: lineUp, encoding: encoding},
		shape:   Shape{Games: c.Games, Features: encoding.Features(), Actions: encoding.Actions(), Seats: len(seats)},
		games:   make([]game, c.Games),
		next:    make([]game, c.Games),
	}
	v.referee.rand = rand.New(&v.referee.random)
	for i := range v.games {
		v.games[i].nextSeed = rand.Uint64()
	}
	return v, nil
}

// Rules returns the rules of every game.
func (v *Vector) Rules() variant.Rules { return v.referee.rules }

// Shape returns the sizes that a batch must have.
func (v *Vector) Shape() Shape { return v.shape }

// States returns each game's position.
func (v *Vector) States() ([]variant.State, error) {
	if !v.begun {
		return nil, ErrNotReset
	}
	states := make([]variant.State, len(v.games))
	for i, g := range v.games {
		states[i] = g.state
	}
	return states, nil
}

// Reset begins the next episode of every game. With a seed, game i gets the
// dice of dice.Seeded(seed+i), and its bots and later episodes follow from that.
// Any starts take the place of the config's, for this episode.
func (v *Vector) Reset(ctx context.Context, seed *uint64, starts []variant.State) error {
	if err := v.referee.config.checkStarts(starts); err != nil {
		return err
	}
	return v.each(nil, func(i int) error {
		if seed != nil {
			v.referee.nextSeed = *seed + uint64(i)
		}
		return v.referee.begin(ctx, v.referee.config.start(starts, i))
	})
}

// Step takes one action in each game, and plays on to the agent's next choice.
// A game that ended in the last step begins again instead.
func (v *Vector) Step(ctx context.Context, actions []int64, out *Batch) error {
	if !v.begun {
		return ErrNotReset
	}
	return v.each(out, func(i int) error {
		if v.referee.ended {
			return v.referee.begin(ctx, v.referee.config.start(nil, i))
		}
		return v.referee.step(ctx, actions[i])
	})
}

// Look reports what the last reset or step did.
func (v *Vector) Look(out *Batch) error {
	if !v.begun {
		return ErrNotReset
	}
	return v.each(out, func(int) error { return nil })
}

func (v *Vector) each(out *Batch, play func(i int) error) error {
	for i := range v.games {
		v.referee.game = v.games[i]
		if err := play(i); err != nil {
			if len(v.games) > 1 {
				err = fmt.Errorf("game %d: %w", i, err)
			}
			return err
		}
		if out != nil {
			v.referee.report(out, v.shape, i)
		}
		v.next[i] = v.referee.game
	}
	v.games, v.next, v.begun = v.next, v.games, true
	return nil
}
