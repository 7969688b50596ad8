// Package varianttest checks a game of your own, or a game with a rule of your
// own, in one call:
//
//	if err := varianttest.Check(rules); err != nil {
//		t.Fatal(err)
//	}
//
// Like testing/fstest, it needs no test framework.
package varianttest

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/variant"
)

// An Option changes how hard [Check] looks.
type Option struct {
	apply func(*checker)
}

// Seed chooses the random games. The default is 1.
func Seed(seed uint64) Option { return Option{func(c *checker) { c.seed = seed }} }

// Rolls sets how many rolls are checked, over as many games as that takes. The
// default is 5000.
func Rolls(n int) Option { return Option{func(c *checker) { c.rolls = n }} }

// Check plays random games, and returns an error for the first fault that it
// finds, with the seed and the position. It checks that
//
//   - the rules' text reads back as the same game, if they have a name;
//   - every position and move reads back from its text;
//   - no hook panics, remembers anything, or sends a token off its route;
//   - no hook breaks a limit, or gives another answer than the engine has noted;
//   - no hook panics when a bot scores a position, or asks about a lone token;
//   - the order of a seat's tokens and of a roll's faces does not matter;
//   - a token's steps go the way that its count leads, and no further;
//   - a Note is a kind of the rule's own, and it and every reason is printable;
//   - the events alone give the new position;
//   - every move and every roll comes to an end, a token can get home, and no
//     game locks unless a remark says that it may.
//
// It cannot know whether the rules are the ones that you meant.
func Check(r variant.Rules, opts ...Option) (err error) {
	c := &checker{r: r, seed: 1, rolls: 5000}
	for _, opt := range opts {
		if opt.apply != nil {
			opt.apply(c)
		}
	}
	if _, err := r.MarshalText(); err != nil && !errors.Is(err, variant.ErrUnnamed) {
		return fmt.Errorf("varianttest: %w", err)
	}
	if c.rolls < 1 {
		return fmt.Errorf("varianttest: Rolls(%d) would check nothing", c.rolls)
	}
	c.at = r.Start()
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case plain.Fault:
			err = errors.New(string(cause))
		default:
			err = fmt.Errorf("panic: %v", cause)
		}
		if err != nil {
			err = fmt.Errorf("varianttest: %v, seed %d, at %v%s: %w", r, c.seed, c.at, c.doing, err)
		}
	}()
	return c.run()
}

type checker struct {
	r      variant.Rules
	seed   uint64
	rolls  int
	random *rand.Rand
	twins  []twin
	lock   string // a position from which no seat could move
	// Where the check stands, for the error.
	at    variant.State
	doing string
}

// A twin is other rules that must play the same game, in step.
type twin struct {
	r     variant.Rules
	s     variant.State
	fault string
}

func (c *checker) run() error {
	c.random = rand.New(rand.NewPCG(c.seed, 0))
	c.twins = []twin{{r: plain.Checked(c.r).(variant.Rules), fault: "a hook is not pure, minds the order of the tokens, or has recovered from a panic"}}
	if err := c.readRulesBack(); err != nil {
		return err
	}
	c.checkLoneTokens()
	for left := c.rolls; left > 0; {
		played, err := c.game(left)
		if err != nil {
			return err
		}
		left -= played
	}
	return c.checkEnds()
}

// longestGame stops a game that may never end, to leave rolls for others.
const longestGame = 3000

// longestRoll is far more moves than a roll and its bonuses should give.
const longestRoll = 200

func (c *checker) game(limit int) (rolls int, err error) {
	c.at = c.r.Start()
	for i := range c.twins {
		c.twins[i].s = c.twins[i].r.Start()
	}
	for moves := 0; ; {
		c.doing = ""
		if err := c.checkPosition(); err != nil {
			return rolls, err
		}
		switch {
		case c.at.Phase() == variant.Moving && moves == longestRoll:
			return rolls, fmt.Errorf("a roll has given %d moves, and shows no end", moves)
		case c.at.Phase() == variant.Moving:
			moves++
			err = c.move()
		case c.at.Phase() == variant.Over || rolls == min(limit, longestGame) || c.r.Stuck(c.at):
			c.lock = cmp.Or(c.lock, c.lockAt(c.at))
			return max(rolls, 1), nil
		default:
			rolls, moves = rolls+1, 0
			err = c.roll()
		}
		if err != nil {
			return rolls, err
		}
	}
}
