package varianttest

import (
	"cmp"
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// checkWinnable needs two signs of a fault, since each alone can be lawful:
// some house rules lock every seat in, and some open the way home only after a
// capture.
func (c *checker) checkWinnable() error {
	const games, limit = 10, 20_000
	if c.doing = ""; c.loneTokenGetsHome() {
		return nil
	}
	for range games {
		if c.at, _ = c.r.Playout(c.r.Start(), c.random.Uint64(), limit); c.at.Phase() == variant.Over {
			return nil
		}
	}
	return fmt.Errorf("a lone token has no way home, and none of %d games ended within %d rolls", games, limit)
}

func (c *checker) loneTokenGetsHome() bool {
	seat, spends := c.r.Start().Turn(), c.firstSpends()
	seen := map[board.Place]bool{board.Yard: true}
	for open := []board.Place{board.Yard}; len(open) > 0; open = open[1:] {
		for spent := range spends {
			alone := c.r.Alone(variant.Facts{}, seat, open[0], spent)
			for _, m := range c.r.AppendMoves(nil, alone) {
				if c.r.Board().Home(m.To()) {
					return true
				}
				if !seen[m.To()] {
					seen[m.To()], open = true, append(open, m.To())
				}
			}
		}
	}
	return false
}

// firstSpends returns what a move could spend of the game's first roll.
func (c *checker) firstSpends() map[variant.Counts]bool {
	spends := map[variant.Counts]bool{}
	s := c.r.Start()
	for rolls := 0; s.Facts().Get(variant.Fact{Key: "roll-off"}) != 0 && rolls < longestGame; rolls++ {
		s = c.r.Roll(s, c.r.DiceAt(s).Throw(c.random.Uint32()), nil)
	}
	for _, outcome := range c.r.DiceAt(s).Outcomes() {
		var log variant.Log
		c.r.Roll(s, outcome.Roll, &log)
		for _, spent := range choicesOf(log[0].Counts) {
			spends[spent] = true
		}
	}
	return spends
}

// checkLoneTokens asks about every place, as a bot does before its first move.
func (c *checker) checkLoneTokens() {
	r, spends := c.twins[0].r, c.firstSpends()
	c.doing = ", asking about a lone token"
	for _, seat := range r.Seats() {
		for from := board.Yard; int(from) < r.Board().Places(); from++ {
			for spent := range spends {
				c.at = r.Alone(variant.Facts{}, seat, from, spent)
				r.Score(c.at, seat)
				r.AppendMoves(nil, c.at)
			}
		}
	}
}

func (c *checker) lockAt(s variant.State) string {
	if c.r.Stuck(s) {
		return s.String()
	}
	return ""
}

// checkEnds refuses a game that cannot end, or may not, unless it has owned up to
// that with Config.MayLock.
func (c *checker) checkEnds() error {
	for _, remark := range c.r.Remarks() {
		if remark.Code == variant.MayLock && len(remark.Keys) > 0 {
			return nil
		}
		c.lock = cmp.Or(c.lock, remark.Why.Args.Get("position"))
	}
	if err := c.checkWinnable(); err != nil {
		return err
	}
	if c.lock != "" {
		return fmt.Errorf("the game locks: no seat can ever move from %s; if that is meant, say so with Config.MayLock", c.lock)
	}
	return nil
}
