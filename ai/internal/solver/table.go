package solver

import (
	"iter"
	"math"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A Table holds the solved chances. It is safe for concurrent use.
type Table struct {
	*catalogue
	pages     map[key]*page
	positions int
}

// Rules returns the game that was solved.
func (t *Table) Rules() variant.Rules { return t.rules }

// Positions returns the number of positions between rolls.
func (t *Table) Positions() int { return t.positions }

// Chance returns the seat's chance of winning, or NaN if it is not known.
func (t *Table) Chance(s variant.State, seat board.Seat) float64 {
	own, other := t.Bounds(s, seat)
	if 1-own-other <= 2*Tolerance {
		return (own + (1 - other)) / 2
	}
	return own
}

// Bounds returns the chances of winning that a seat in play and its rival can
// each make sure of, or NaN if they are not known.
func (t *Table) Bounds(s variant.State, seat board.Seat) (own, other float64) {
	mover := s.Turn()
	own, other = 0, 1
	walk := walker{rules: t.rules}
	if s.Phase() != variant.Moving {
		own, other = t.lookUp(s, mover)
	} else if err := walk.from(&s); err != nil {
		return math.NaN(), math.NaN()
	}
	for _, end := range walk.ends {
		a, b := t.lookUp(end, mover)
		own, other = max(own, a), min(other, b)
	}
	if walk.endless {
		other = 0
	}
	if seat != mover {
		return other, own
	}
	return own, other
}

func (t *Table) lookUp(s variant.State, seat board.Seat) (own, other float64) {
	if s.Phase() == variant.Over {
		n := t.ending(&s)
		own, other = endings[2*n], endings[2*n+1]
	} else {
		at, listed := t.locate(s)
		value, known := t.find(at.key)
		if !listed || !known {
			return math.NaN(), math.NaN()
		}
		own, other = value.chances()
	}
	if s.Turn() != seat {
		return other, own
	}
	return own, other
}

// ending returns the node of a game that is over.
func (c *catalogue) ending(s *variant.State) node {
	if s.Won(c.seats[0]) == s.Won(c.seats[1]) {
		return nodeShared
	}
	return nodeWon
}

func (t *Table) find(k key) (value proven, known bool) {
	if p := t.pages[k.page()]; p != nil {
		if rank, present := p.rank(k); present {
			return p.get(rank), true
		}
	}
	return value, false
}

// insert adds positions that the table lacks. It goes through them twice, so
// that each page that they fall on is made once, at its exact size.
func (t *Table) insert(positions iter.Seq2[key, proven], b *budget) error {
	fresh := map[key]*page{}
	var p *page
	last := key(0) // no position's page, since lineups are numbered from 1
	for k, value := range positions {
		if k.page() != last {
			if last, p = k.page(), fresh[k.page()]; p == nil {
				if err := b.spend(pageBytes); err != nil {
					return err
				}
				p = &page{}
				fresh[last] = p
			}
		}
		word, mask := k.bit()
		p.present[word] |= mask
		p.wide = p.wide || value.gap() > math.MaxUint8
		t.positions++
	}
	for at, p := range fresh {
		old := t.pages[at]
		if err := p.absorb(old, b); err != nil {
			return err
		}
		if t.pages[at] = p; old != nil {
			b.giveBack(pageBytes)
		}
	}
	for k, value := range positions {
		if k.page() != last {
			last, p = k.page(), fresh[k.page()]
		}
		rank, _ := p.rank(k)
		p.set(rank, value)
	}
	return nil
}
