package solver

// A node is a position's number within one layer.
type node uint32

const (
	nodeWon    node = iota // the game is over, and the seat on turn has won
	nodeShared             // it is over, and the seats share the first rank
	nodeStuck              // nobody will ever win
	firstNode
	maxNodes = 1 << (32 - edgeFlagBits)
)

// endings holds the pair of values of each node before firstNode.
var endings = [2 * firstNode]float64{2 * nodeWon: 1, 2 * nodeShared: 0.5, 2*nodeShared + 1: 0.5}

// An index finds the nodes of one stage's positions. Each stage has its own,
// so that the few that neighbouring positions lead to stay in the cache.
type index struct {
	slots []slot // open addressing
	used  int
}

// A slot has its key in halves, so that it takes 12 bytes and not 16. It is
// free while its node is below firstNode.
type slot struct {
	low, high uint32
	node      node
}

// find returns 0 for a key that it lacks. The index must not be empty.
func (x *index) find(k key) (n node, known bool) {
	n = x.probe(k).node
	return n, n >= firstNode
}

func (x *index) start(k key) int {
	return int(uint64(scramble(uint64(k))) * uint64(len(x.slots)) >> 32)
}

// probe returns the key's slot, or the free one where it belongs.
func (x *index) probe(k key) *slot {
	for i := x.start(k); ; i++ {
		if i == len(x.slots) {
			i = 0
		}
		if at := &x.slots[i]; at.low == uint32(k) && at.high == uint32(k>>32) || at.node < firstNode {
			return at
		}
	}
}

func (x *index) add(k key, n node, b *budget) error {
	if old := x.slots; x.used >= len(old)*3/4 {
		if err := allocate(b, &x.slots, max(8, 2*len(old))); err != nil {
			return err
		}
		for _, at := range old {
			if at.node >= firstNode {
				*x.probe(key(at.high)<<32 | key(at.low)) = at
			}
		}
		release(b, &old)
	}
	*x.probe(k) = slot{uint32(k), uint32(k >> 32), n}
	x.used++
	return nil
}
