package vector

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// A Config describes a [Vector]. Errors name its fields as Python does.
type Config struct {
	Rules variant.Rules
	Games int
	// Seats names the seats that the agent plays. Alone, "first" is the first in
	// play, "random" is one drawn for each episode, and "all" is self-play.
	Seats []string
	// Opponents has one bot for all other seats, or one for each, clockwise from
	// the agent's first seat.
	Opponents []ai.Bot
	// Starts has where episodes begin: one position for all games, one for each,
	// or none for that of the rules.
	Starts []variant.State
	// MaxRolls truncates an episode. So does MaxSteps, unless it is 0.
	MaxRolls, MaxSteps int
	// Canonical sorts each seat's tokens before the agent sees them.
	Canonical bool
	// Strict refuses an action that the mask bars. Otherwise a random move
	// replaces it.
	Strict bool
}

func (c Config) checkStarts(starts []variant.State) error {
	if len(starts) > 1 && len(starts) != c.Games {
		return fmt.Errorf("%w: got %d for %d games", ErrStarts, len(starts), c.Games)
	}
	return nil
}

// start returns where game i begins: by starts, if it has any.
func (c Config) start(starts []variant.State, i int) variant.State {
	if len(starts) == 0 {
		starts = c.Starts
	}
	return starts[i%len(starts)]
}

// A lineUp says who plays each seat.
type lineUp struct {
	bots    []ai.Bot // in the order of the seats; nil is the agent
	rotates bool     // by a random number of seats in each episode
}

func (c Config) lineUp(seats []board.Seat) (lineUp, error) {
	own, rotates, err := agentSeats(c.Seats, seats)
	if err != nil {
		return lineUp{}, fmt.Errorf("seat: %w", err)
	}
	opponents := c.Opponents
	if others := len(seats) - len(own); len(opponents) != 1 && len(opponents) != others {
		return lineUp{}, fmt.Errorf("opponents: got %d bots for %d other seats; give one for each, or one for all", len(opponents), others)
	}
	bots := make([]ai.Bot, len(seats))
	first, seated := slices.Index(seats, own[0]), 0
	for i := range seats {
		if at := (first + i) % len(seats); !slices.Contains(own, seats[at]) {
			bots[at] = opponents[seated%len(opponents)]
			seated++
		}
	}
	return lineUp{bots, rotates}, nil
}

func agentSeats(names []string, seats []board.Seat) (own []board.Seat, rotates bool, err error) {
	if len(names) == 0 {
		return nil, false, errors.New("the agent needs at least one seat")
	}
	var known []string
	for _, seat := range seats {
		known = append(known, seat.String())
	}
	if len(names) == 1 {
		switch words.Clean(names[0]) {
		case "first":
			return seats[:1], false, nil
		case "random":
			return seats[:1], true, nil
		case "all":
			return seats, false, nil
		}
		known = append(known, "first", "random", "all")
	}
	for _, name := range names {
		seat, err := board.ParseSeat(name)
		switch {
		case err != nil || !slices.Contains(seats, seat):
			return nil, false, words.Unknown("seat in this game", words.Clean(name), known)
		case slices.Contains(own, seat):
			return nil, false, fmt.Errorf("%v is given twice", seat)
		}
		own = append(own, seat)
	}
	return own, false, nil
}
