package varianttest

import (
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
			for _, path := range c.r.ReachIn(variant.Facts{}, seat, open[0], spent) {
				if c.r.Board().Home(path.To()) {
					return true
				}
				if !seen[path.To()] {
					seen[path.To()], open = true, append(open, path.To())
				}
			}
		}
	}
	return false
}

// firstSpends returns what a move could spend of the game's first roll.
func (c *checker) firstSpends() map[variant.Counts]bool {
	spends := map[variant.Counts]bool{}
	for _, outcome := range c.r.Dice().Outcomes() {
		var log variant.Log
		c.r.Roll(c.r.Start(), outcome.Roll, &log)
		for _, spent := range choicesOf(log[0].Counts) {
			spends[spent] = true
		}
	}
	return spends
}
