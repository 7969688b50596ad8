package arena

import (
	"encoding/binary"
	"math/rand/v2"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A purpose keeps the random numbers for one thing from revealing another's.
type purpose uint64

const (
	forSeating purpose = iota
	forDice
	forBots
)

// stream returns the random numbers of one game or round. Games of different
// numbers share no dice, so they are independent trials, and a bot that
// remembers one learns nothing of the next.
func stream(seed uint64, p purpose, number int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[0:], seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(p))
	binary.LittleEndian.PutUint64(key[16:], uint64(number))
	return rand.New(rand.NewChaCha8(key))
}

// A chance is the dice of one game, and each seat's bot's random numbers.
type chance struct {
	throws *rand.Rand
	bots   [board.MaxSeats]*rand.Rand

	// In a comparison, every turn draws new seeds for its rolls and its bot. An
	// extra roll in one game of a pair then leaves the later turns alike.
	turns *rand.Rand // nil in a plain match
	turn  board.Seat
	seeds [board.MaxSeats][3]uint64
}

func newChance(m *Match, sides []side, number int) chance {
	c := chance{throws: stream(m.Seed, forDice, number), turn: board.NoSeat}
	seeds := stream(m.Seed, forBots, number)
	for _, side := range sides {
		for _, seat := range side {
			c.bots[seat] = rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
		}
	}
	if m.Compare != nil {
		c.turns = c.throws
	}
	return c
}

func (c *chance) roll(seat board.Seat, set dice.Set) dice.Roll {
	if c.turns != nil && seat != c.turn {
		// A round draws for every seat, so one that is skipped shifts nothing.
		if seat < c.turn || c.turn == board.NoSeat {
			for i := range c.seeds {
				c.seeds[i] = [...]uint64{c.turns.Uint64(), c.turns.Uint64(), c.turns.Uint64()}
			}
		}
		seeds := c.seeds[seat]
		c.turn, c.throws, c.bots[seat] = seat, rand.New(rand.NewPCG(seeds[0], seeds[1])), rand.New(rand.NewPCG(seeds[2], uint64(seat)))
	}
	return set.Roll(c.throws.IntN(set.Ways()))
}
