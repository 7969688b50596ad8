package solver

import (
	"cmp"
	"errors"
	"math"
	"slices"
)

// A stage is a layer's positions in which each seat has come equally far. No
// move forwards stays within it, so they can be updated together, and their
// order, and who updates them, is moot.
type stage struct {
	cell     [2]uint16 // in the layer's grid
	progress [2]progress

	// While the layer is explored.
	index  index
	queue  []batch
	blocks []block
	exits  []exit

	// While it is swept, with the positions in order of key.
	first  node
	keys   []key
	dice   []uint32 // of each; empty while the game has shown only one set
	edges  []edge
	parts  []int // where the edges of every partSize positions begin
	waits  []wait
	passes int // over the waits, in each sweep
}

// An exit is a solved position that the layer leads to.
type exit struct {
	node  node
	value proven
}

// A wait is the rolls of a position that cannot be played, and so lead to one
// other position of its stage. Those are kept apart from its edges, since two
// seats that mostly wait for each other need many updates, of these alone.
type wait struct {
	to   edge
	ways uint32
}

// latestFirst is the order of a sweep, which runs from the end of the race to
// its start. Values then cross the whole layer at once. As the first seat's
// progress decides, so do its captures, and only a setback to it has to wait
// for the next sweep.
func latestFirst(a, b *stage) int {
	p, q := &a.progress, &b.progress
	return cmp.Or(q[0].steps-p[0].steps, q[1].steps-p[1].steps, q[0].home-p[0].home, q[1].home-p[1].home)
}

// arrange puts the stages in the order of a sweep, and numbers the nodes again
// in that order, so that a sweep reads memory close to where it writes. It
// returns a pair of values for each node: the mover's chance, then the other's.
func (l *layer) arrange() (values []float64, err error) {
	slices.SortFunc(l.stages, latestFirst)
	next := firstNode
	for _, st := range l.stages {
		st.first, next = next, next+node(st.index.used)
		release(l.budget, &st.index.slots)
		release(l.budget, &st.queue)
	}
	var to []node
	if err := allocate(l.budget, &to, int(l.nodes)); err != nil {
		return nil, err
	}
	defer release(l.budget, &to)
	for n := range firstNode {
		to[n] = n
	}
	for _, step := range []func(*stage, []node) error{l.gather, l.renumber} {
		if err := parallel(workersFor(l.found), len(l.stages), func(_, job int) error {
			return cmp.Or(l.ctx.Err(), step(l.stages[job], to))
		}); err != nil {
			return nil, err
		}
	}
	if err := allocate(l.budget, &values, 2*int(l.nodes)); err != nil {
		return nil, err
	}
	copy(values, endings[:])
	for _, st := range l.stages {
		for _, x := range st.exits {
			values[2*to[x.node]], values[2*to[x.node]+1] = x.value.chances()
		}
		release(l.budget, &st.exits)
	}
	return values, nil
}

// gather joins a stage's blocks in order of key, and notes the new number of
// each node. Neighbours then have the same moves, which the processor predicts.
func (l *layer) gather(st *stage, to []node) error {
	type source struct {
		key          key
		block, index uint32
	}
	var sources []source
	n, edges := st.index.used-len(st.exits), 0
	for i, x := range st.exits {
		to[x.node] = st.first + node(n+i)
	}
	for _, b := range st.blocks {
		edges += len(b.edges)
	}
	if err := errors.Join(allocate(l.budget, &sources, n), allocate(l.budget, &st.keys, n),
		allocate(l.budget, &st.edges, edges), allocate(l.budget, &st.parts, (n+partSize-1)/partSize)); err != nil {
		return err
	}
	if len(l.dice) > 1 {
		if err := allocate(l.budget, &st.dice, n); err != nil {
			return err
		}
	}
	sources = sources[:0]
	for i, b := range st.blocks {
		for j, p := range b.positions {
			sources = append(sources, source{p.key, uint32(i), uint32(j)})
		}
	}
	slices.SortFunc(sources, func(a, b source) int { return cmp.Compare(a.key, b.key) })
	at := 0
	for i, from := range sources {
		if i%partSize == 0 {
			st.parts[i/partSize] = at
		}
		b, start := &st.blocks[from.block], uint32(0)
		if from.index > 0 {
			start = b.positions[from.index-1].end
		}
		p := b.positions[from.index]
		st.keys[i], to[p.node] = p.key, st.first+node(i)
		if len(st.dice) > 0 {
			st.dice[i] = p.dice
		}
		at += copy(st.edges[at:], b.edges[start:p.end])
	}
	for i := range st.blocks {
		release(l.budget, &st.blocks[i].positions)
		release(l.budget, &st.blocks[i].edges)
	}
	release(l.budget, &st.blocks)
	release(l.budget, &sources)
	return nil
}

// diceOf returns the dice of a stage's position.
func (l *layer) diceOf(st *stage, position int) *diceTable {
	if len(st.dice) == 0 {
		return &l.dice[0]
	}
	return &l.dice[st.dice[position]]
}

// renumber gives a stage's edges their new nodes, and takes out the waits.
func (l *layer) renumber(st *stage, to []node) error {
	if err := allocate(l.budget, &st.waits, len(st.keys)); err != nil {
		return err
	}
	for i, e := range st.edges {
		st.edges[i] = edgeTo(to[e.node()], false) | e&(lastChoice|turnPasses)
	}
	at, waiting := 0, 0.0
	for i := range st.waits {
		w := &st.waits[i]
		for _, o := range l.diceOf(st, i).outcomes {
			e := st.edges[at]
			if e&lastChoice != 0 && e.node()-st.first < node(len(st.keys)) && (w.ways == 0 || w.to == e) &&
				uint64(w.ways)+uint64(o.Ways) <= math.MaxUint32 {
				w.to, w.ways = e, w.ways+uint32(o.Ways)
				st.edges[at] = edgeTo(nodeStuck, false) | lastChoice
				waiting += o.Chance
			}
			for at++; e&lastChoice == 0; at++ {
				e = st.edges[at]
			}
		}
	}
	// Each pass leaves two waits' share of the values stale; the first, only one.
	const stale, maxPasses = 0.01, 32
	waiting /= float64(max(1, len(st.keys)))
	st.passes = 1
	for left := waiting; left > stale && st.passes < maxPasses; left *= waiting * waiting {
		st.passes++
	}
	return nil
}

func (st *stage) release(b *budget) {
	release(b, &st.keys)
	release(b, &st.dice)
	release(b, &st.edges)
	release(b, &st.parts)
	release(b, &st.waits)
}
