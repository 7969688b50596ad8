package solver

import (
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/variant"
)

// A node is a position's number.
type node uint32

const (
	nodeWon   node = iota // the game is over, and the seat on turn has won
	nodeStuck             // nobody will ever win
	firstNode
	maxNodes = 1 << 29
)

const (
	shardBits = 8
	// wideBytes is what an entry of a Go map from State to node may cost, with
	// its spare room and the smaller maps that came before it.
	wideBytes = 352
	// nodeBytes is what a node costs later: two values, and its new number.
	nodeBytes = 2*8 + 4
)

// An index numbers positions between rolls. Many goroutines may add at once,
// or find at once.
type index struct {
	rules  variant.Rules
	budget *budget
	count  atomic.Uint32
	shards [1 << shardBits]shard
}

type shard struct {
	sync.Mutex
	slots []slot // open addressing; the length is a power of two
	used  int
	wide  map[variant.State]node // the positions whose keys are not exact
}

// A slot has its key in halves, so that it takes 12 bytes and not 16. It is
// free while its node is below firstNode.
type slot struct {
	low, high uint32
	node      node
}

func (x *index) len() int { return int(x.count.Load()) }

// locate returns the shard of a position and its scrambled key.
func (x *index) locate(s variant.State) (sh *shard, key uint64, exact bool) {
	key, exact = x.rules.Key(s)
	// Each step can be undone, so an exact key stays exact.
	key *= 0x9e3779b97f4a7c15
	key ^= key >> 32
	key *= 0xd6e8feb86659fd93
	return &x.shards[key>>(64-shardBits)], key, exact
}

func (x *index) find(s variant.State) (n node, known bool) {
	sh, key, exact := x.locate(s)
	if !exact {
		n = sh.wide[x.rules.Canonical(s)]
	} else if sh.slots != nil {
		n = sh.probe(key).node
	}
	return n, n >= firstNode
}

// add returns a position's node, and whether it is new. Beyond the budget it
// returns nodeStuck.
func (x *index) add(s variant.State) (n node, isNew bool) {
	sh, key, exact := x.locate(s)
	if !exact {
		return x.addWide(sh, x.rules.Canonical(s))
	}
	sh.Lock()
	defer sh.Unlock()
	if sh.used >= len(sh.slots)/4*3 && !sh.grow(x.budget) {
		return nodeStuck, false
	}
	at := sh.probe(key)
	if at.node >= firstNode {
		return at.node, false
	}
	if n, isNew = x.number(nodeBytes); isNew {
		*at = slot{uint32(key), uint32(key >> 32), n}
		sh.used++
	}
	return n, isNew
}

func (x *index) addWide(sh *shard, s variant.State) (n node, isNew bool) {
	sh.Lock()
	defer sh.Unlock()
	if n, known := sh.wide[s]; known {
		return n, false
	}
	if n, isNew = x.number(nodeBytes + wideBytes); isNew {
		if sh.wide == nil {
			sh.wide = map[variant.State]node{}
		}
		sh.wide[s] = n
	}
	return n, isNew
}

// number pays for the next node.
func (x *index) number(bytes int64) (n node, ok bool) {
	if x.len() >= maxNodes || !x.budget.spend(bytes) {
		return nodeStuck, false
	}
	return firstNode + node(x.count.Add(1)-1), true
}

// probe returns the key's slot, or the free one where it belongs.
func (sh *shard) probe(key uint64) *slot {
	mask := uint32(len(sh.slots) - 1)
	for i := uint32(key >> 24); ; i++ {
		at := &sh.slots[i&mask]
		if at.node < firstNode || at.low == uint32(key) && at.high == uint32(key>>32) {
			return at
		}
	}
}

func (sh *shard) grow(b *budget) bool {
	old, larger := sh.slots, allocate[slot](b, max(8, 2*len(sh.slots)))
	if larger == nil {
		return false
	}
	sh.slots = larger
	for _, at := range old {
		if at.node >= firstNode {
			*sh.probe(uint64(at.high)<<32 | uint64(at.low)) = at
		}
	}
	return true
}

func (sh *shard) renumber(to []node) {
	for i := range sh.slots {
		sh.slots[i].node = to[sh.slots[i].node]
	}
	for s, n := range sh.wide {
		sh.wide[s] = to[n]
	}
}
