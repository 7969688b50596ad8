package search

import "github.com/homeward-go/homeward/variant"

const (
	memoSlots   = 1 << 12
	memoEntries = memoSlots / 2
)

// A memo remembers values, since dice spent in another order and rolls that
// cannot be played lead to the same positions. When it is full it forgets
// everything, so what it holds does not depend on how keys hash.
type memo struct {
	slots   [memoSlots]uint16 // one more than an index into entries, or 0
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
func (m *memo) find(key uint64, rolls int16) (*entry, uint16) {
	slot := uint16((key + uint64(rolls)) * 0x9e3779b97f4a7c15 >> 52)
	for ; m.slots[slot] != 0; slot = (slot + 1) % memoSlots {
		if e := &m.entries[m.slots[slot]-1]; e.key == key && e.rolls == rolls {
			return e, slot
		}
	}
	return nil, slot
}

func (m *memo) add(e entry) {
	if len(m.entries) == memoEntries {
		m.clear()
	}
	_, e.slot = m.find(e.key, e.rolls)
	m.entries = append(m.entries, e)
	m.slots[e.slot] = uint16(len(m.entries))
}

func (m *memo) clear() {
	for i := range m.entries {
		m.slots[m.entries[i].slot] = 0
	}
	m.entries = m.entries[:0]
}
