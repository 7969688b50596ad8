package solver

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/variant"
)

const (
	batchSize       = 32
	batchesPerRound = 16
	stageBytes      = 320
)

// errLeavesHome says that a game has no layers.
var errLeavesHome = errors.New("a token can leave home")

// A layer is the unsolved positions that can follow one position before
// another token comes home. Nothing leads back into it from the positions
// beyond, so those are solved first, as they turn up, and only their values stay.
type layer struct {
	*solver
	home    int        // tokens of both seats
	grid    [][]*stage // by each seat's progress
	stages  []*stage
	waiting []*stage // those with positions to expand, the earliest last
	nodes   node
	found   int    // positions, not counting exits
	gap     uint32 // the widest at any exit
	round   [batchesPerRound]expansion
}

// A batch holds positions of one stage that have been found but not yet
// expanded. Only these are kept as whole states.
type batch []found

type found struct {
	state variant.State
	key   key
	node  node
	dice  uint32
}

// explore finds the layer's positions, and writes down where each roll can
// end. It goes from the start of the race onwards, so that few wait at a time.
//
// All cores work out the rolls, but only one numbers what is new, in a fixed
// order. So the layers, and the result, are the same with any number of cores.
func (l *layer) explore(first variant.State) error {
	if _, err := l.visit(&first); err != nil {
		return err
	}
	for len(l.waiting) > 0 {
		round, positions := l.nextRound()
		if err := l.advance(positions); err != nil {
			return err
		}
		workers := 1 + positions/(2*batchSize)
		if err := l.addExplorers(workers); err != nil {
			return err
		}
		if err := parallel(min(len(l.explorers), workers), len(round), func(worker, job int) error {
			return l.explorers[worker].expand(l, &round[job])
		}); err != nil {
			return err
		}
		for i := range round {
			if err := l.keep(&round[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *layer) nextRound() (round []expansion, positions int) {
	for round = l.round[:0]; len(round) < batchesPerRound && len(l.waiting) > 0; {
		st := l.waiting[len(l.waiting)-1]
		round = round[:len(round)+1]
		x, last := &round[len(round)-1], len(st.queue)-1
		x.stage, x.batch, st.queue[last] = st, st.queue[last], nil
		if st.queue = st.queue[:last]; last == 0 {
			l.waiting = l.waiting[:len(l.waiting)-1]
		}
		positions += len(x.batch)
	}
	return round, positions
}

// keep completes an expansion's edges, and stores them with their stage.
func (l *layer) keep(x *expansion) error {
	for i := range x.unknown {
		n, err := l.visit(&x.unknown[i].state)
		if err != nil {
			return err
		}
		x.edges[x.unknown[i].edge] |= edgeTo(n, false)
	}
	var b block
	if err := errors.Join(allocate(l.budget, &b.positions, len(x.positions)), allocate(l.budget, &b.edges, len(x.edges))); err != nil {
		return err
	}
	copy(b.positions, x.positions)
	copy(b.edges, x.edges)
	l.recycle(x.batch)
	x.batch = nil
	return push(l.budget, &x.stage.blocks, b)
}

// visit returns the node of a position between rolls. A new one is queued, or
// if it lies beyond the layer, becomes an exit.
func (l *layer) visit(s *variant.State) (node, error) {
	at, err := l.address(s)
	if err != nil {
		return 0, err
	}
	if st := l.stageAt(at); st != nil {
		if n, known := st.index.find(at.key); known {
			return n, nil
		}
	}
	value, solved := l.table.find(at.key)
	switch home := l.homeAt(at); {
	case solved:
	case home < l.home:
		return 0, errLeavesHome
	case home > l.home:
		if err := l.solve(*s); err != nil {
			return 0, err
		}
		value, solved = l.table.find(at.key)
	}
	st, err := l.makeStage(at)
	if err != nil {
		return 0, err
	}
	n := l.nodes
	if l.nodes++; l.nodes == maxNodes {
		return 0, fmt.Errorf("%w: it has over %d positions with the same tokens home", ErrTooLarge, maxNodes)
	}
	if err := st.index.add(at.key, n, l.budget); err != nil {
		return 0, err
	}
	if solved {
		l.gap = max(l.gap, value.gap())
		return n, push(l.budget, &st.exits, exit{n, value})
	}
	l.found++
	l.progress.Positions++
	dice, err := l.diceAt(s)
	if err != nil {
		return 0, err
	}
	return n, l.enqueue(st, found{l.Rules.Canonical(*s), at.key, n, dice})
}

func (l *layer) enqueue(st *stage, f found) error {
	if len(st.queue) == 0 {
		i, _ := slices.BinarySearchFunc(l.waiting, st, latestFirst)
		l.waiting = slices.Insert(l.waiting, i, st)
	}
	if len(st.queue) == 0 || len(st.queue[len(st.queue)-1]) == batchSize {
		b, err := l.emptyBatch()
		if err != nil {
			return err
		}
		if err := push(l.budget, &st.queue, b); err != nil {
			return err
		}
	}
	last := &st.queue[len(st.queue)-1]
	*last = append(*last, f)
	return nil
}

func (l *layer) stageAt(at address) *stage {
	if row, column := int(at.progress[0]), int(at.progress[1]); row < len(l.grid) && column < len(l.grid[row]) {
		return l.grid[row][column]
	}
	return nil
}

func (l *layer) makeStage(at address) (*stage, error) {
	if st := l.stageAt(at); st != nil {
		return st, nil
	}
	row, column := at.progress[0], at.progress[1]
	if err := lengthen(l.budget, &l.grid, int(row)+1); err != nil {
		return nil, err
	}
	if err := errors.Join(lengthen(l.budget, &l.grid[row], int(column)+1), l.budget.spend(stageBytes)); err != nil {
		return nil, err
	}
	st := &stage{cell: at.progress, progress: [2]progress{l.table.progress[row], l.table.progress[column]}}
	l.grid[row][column], l.stages = st, append(l.stages, st)
	return st, nil
}

// reset empties the layer for the next with as many tokens home.
func (l *layer) reset() {
	for _, st := range l.stages {
		l.grid[st.cell[0]][st.cell[1]] = nil
		st.release(l.budget)
	}
	l.budget.giveBack(int64(len(l.stages)) * stageBytes)
	l.stages, l.nodes, l.found, l.gap = nil, firstNode, 0, 0
}
