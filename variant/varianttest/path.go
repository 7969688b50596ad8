package varianttest

import (
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// checkPath finds steps that a front end would animate the wrong way.
func (c *checker) checkPath(p variant.Path) error {
	counts := p.Move().Counts()
	count := counts.At(0).Steps() + counts.At(1).Steps()
	left := max(count, -count)
	for i := 0; p.Leg(i).Motion == variant.Step || p.Leg(i).Motion == variant.Veer; i++ {
		leg := p.Leg(i)
		for place, last := leg.Touched(); place <= last; place++ {
			if c.r.Board().Cell(p.Seat(), place) != board.NoCell {
				left--
			}
		}
		if left < 0 || leg.Motion == variant.Step && (leg.To < leg.From) != (count < 0) {
			return fmt.Errorf("the token steps from %v to %v, which is not the way that a count of %d leads: lead it there with a Step hook, or send it on with Then", leg.From, leg.To, count)
		}
		if leg.Lands {
			break
		}
	}
	return nil
}
