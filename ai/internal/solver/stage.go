package solver

import (
	"maps"
	"slices"
)

// An edge is one way for a roll to end: a node, whether the other seat is on
// turn there, and whether it is the roll's last choice.
type edge uint32

const (
	lastChoice edge = 1 << iota
	turnPasses
	edgeFlagBits = iota
)

func edgeTo(n node, passes bool) edge {
	e := edge(n) << edgeFlagBits
	if passes {
		e |= turnPasses
	}
	return e
}

// value returns where the values hold the chance of the seat that takes the
// edge. Its rival's is at value()^1.
func (e edge) value() uint32 { return uint32(e >> 1) }

// A block holds some positions' edges: for each position, for each roll, the
// mover's choices.
type block struct {
	nodes []node // as numbered when they were found
	edges []edge
	first node // the number of the first in the order of a sweep
}

// A rank is a place in the order of a sweep, which runs from the end of the
// race to its start. Values then cross the whole game in one sweep, and only
// a move backwards, such as a capture, has to wait for the next.
//
// A roll that cannot be played leads to the same distance. So at each distance
// the positions that always move come first, and those that mostly wait last.
type rank int

const (
	alwaysMoves rank = iota
	mayWait
	mostlyWaits
	ranksPerDistance
)

func rankOf(distance int, staying float64) rank {
	r := -rank(distance) * ranksPerDistance
	switch {
	case staying == 0:
		return r + alwaysMoves
	case staying < 0.5:
		return r + mayWait
	}
	return r + mostlyWaits
}

// A stage is all the positions of one rank. They are updated together from
// the values before it, so that their order, and who updates them, is moot.
type stage struct {
	blocks      []block
	first, stop node
	waits       bool
}

const minBlock, maxBlock = 64, 4096

// store keeps the edges of the position just expanded.
func (e *explorer) store(r rank, n node) {
	blocks := e.blocks[r]
	if last := len(blocks) - 1; last < 0 || cap(blocks[last].edges)-len(blocks[last].edges) < len(e.edges) {
		size := max(min(minBlock<<min(len(blocks), 16), maxBlock), len(e.edges))
		b := block{edges: allocate[edge](e.budget, size)[:0], nodes: allocate[node](e.budget, size/len(e.outcomes))[:0]}
		// The block itself is copied as lists grow, and into its stage.
		const blockBytes = 8 * 56
		if b.edges == nil || b.nodes == nil || !e.budget.spend(blockBytes) {
			return
		}
		blocks = append(blocks, b)
		e.blocks[r] = blocks
	}
	b := &blocks[len(blocks)-1]
	b.nodes, b.edges = append(b.nodes, n), append(b.edges, e.edges...)
}

// arrange puts the blocks in the order of a sweep, and numbers the nodes again
// in that order, so that a sweep reads memory close to where it writes.
func (g *graph) arrange() ([]stage, error) {
	byRank := map[rank][]block{}
	for _, e := range g.explorers {
		for r, blocks := range e.blocks {
			byRank[r] = append(byRank[r], blocks...)
		}
	}
	to := make([]node, int(firstNode)+g.index.len())
	to[nodeStuck] = nodeStuck
	var stages []stage
	next := firstNode
	for _, r := range slices.Sorted(maps.Keys(byRank)) {
		st := stage{blocks: byRank[r], first: next, waits: (r-mostlyWaits)%ranksPerDistance == 0}
		for i := range st.blocks {
			st.blocks[i].first = next
			for _, n := range st.blocks[i].nodes {
				to[n] = next
				next++
			}
		}
		st.stop = next
		stages = append(stages, st)
	}
	if !g.budget.spend(2 * 8 * int64(largest(stages))) {
		return nil, g.tooLarge()
	}
	parallel(cores(), len(g.index.shards), func(_, job int) { g.index.shards[job].renumber(to) })
	parallel(cores(), len(stages), func(_, job int) {
		for _, b := range stages[job].blocks {
			for i, e := range b.edges {
				b.edges[i] = edgeTo(to[e>>edgeFlagBits], false) | e&(lastChoice|turnPasses)
			}
		}
	})
	return stages, nil
}

// largest returns the most positions in any stage.
func largest(stages []stage) (positions int) {
	for _, st := range stages {
		positions = max(positions, int(st.stop-st.first))
	}
	return positions
}
