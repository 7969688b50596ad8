package search

import "github.com/homeward-go/homeward/variant"

const (
	cacheSlots   = 1 << 12
	cacheEntries = cacheSlots / 2
)

// A cache remembers values, since dice spent in another order and rolls that
// cannot be played lead to the same positions. When it is full it forgets
// everything, so what it holds does not depend on how keys hash.
type cache struct {
	slots   [cacheSlots]uint16 // one more than an index into entries, or 0
	entries []entry
}

type entry struct {
	key   uint64
	rolls int16
	slot  uint16
	value Chances
	end   variant.State // where the best moves lead
}

// find returns the entry for a key, or else the slot where it belongs.
func (c *cache) find(key uint64, rolls int16) (*entry, uint16) {
	slot := uint16((key + uint64(rolls)) * 0x9e3779b97f4a7c15 >> 52)
	for ; c.slots[slot] != 0; slot = (slot + 1) % cacheSlots {
		if e := &c.entries[c.slots[slot]-1]; e.key == key && e.rolls == rolls {
			return e, slot
		}
	}
	return nil, slot
}

func (c *cache) add(e entry) {
	if len(c.entries) == cacheEntries {
		c.clear()
	}
	_, e.slot = c.find(e.key, e.rolls)
	c.entries = append(c.entries, e)
	c.slots[e.slot] = uint16(len(c.entries))
}

func (c *cache) clear() {
	for i := range c.entries {
		c.slots[c.entries[i].slot] = 0
	}
	c.entries = c.entries[:0]
}
