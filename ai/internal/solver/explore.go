package solver

import (
	"errors"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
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

func (e edge) node() node { return node(e >> edgeFlagBits) }

// value returns where the values hold the chance of the seat that takes the
// edge. Its rival's is at value()^1.
func (e edge) value() uint32 { return uint32(e >> 1) }

// A block holds some positions' edges: for each position, for each roll, the
// mover's choices.
type block struct {
	positions []expanded
	edges     []edge
}

type expanded struct {
	key  key
	node node
	end  uint32 // of its edges
	dice uint32
}

// An expansion is the work on one batch.
type expansion struct {
	stage *stage
	batch batch
	block
	unknown []unknown
}

// An unknown is a position that had no node yet, and the edge that needs it.
type unknown struct {
	state variant.State
	edge  int
}

// An explorer is one goroutine's tools, and what it has found for one position.
type explorer struct {
	reader
	walk    walker
	rolls   []rollEnd
	targets []target // one for each of the walker's ends
}

type rollEnd struct {
	ends    int // of the walker, with this roll's
	endless bool
}

// A target says where to look for a position's node. Without an index, nowhere.
type target struct {
	index *index
	key   key
}

// expand writes down where each roll can end. It only reads the layer.
func (e *explorer) expand(l *layer, x *expansion) error {
	x.positions, x.edges, x.unknown = x.positions[:0], x.edges[:0], x.unknown[:0]
	for i := range x.batch {
		f := &x.batch[i]
		e.walk.ends, e.rolls = e.walk.ends[:0], e.rolls[:0]
		for _, o := range l.dice[f.dice].outcomes {
			rolled := e.rules.Roll(f.state, o.Roll, nil)
			if err := e.walk.from(&rolled); err != nil {
				return err
			}
			e.rolls = append(e.rolls, rollEnd{len(e.walk.ends), e.walk.endless})
		}
		n := len(e.walk.ends)
		if err := errors.Join(reserve(l.budget, &x.edges, n+len(e.rolls)), reserve(l.budget, &x.unknown, n), reserve(l.budget, &x.positions, 1)); err != nil {
			return err
		}
		e.findTargets(l)
		e.addChoices(x, f.state.Turn())
		x.positions = append(x.positions, expanded{f.key, f.node, uint32(len(x.edges)), f.dice})
	}
	return nil
}

// findTargets works out the targets, and brings their slots into the cache together.
//
//go:noinline
func (e *explorer) findTargets(l *layer) (unused node) {
	e.targets = e.targets[:0]
	for i := range e.walk.ends {
		var t target
		if end := &e.walk.ends[i]; end.Phase() != variant.Over {
			if at, listed := e.locate(end); listed {
				if st := l.stageAt(at); st != nil {
					t = target{&st.index, at.key}
				}
			}
		}
		e.targets = append(e.targets, t)
	}
	for _, t := range e.targets {
		if t.index != nil {
			unused |= t.index.slots[t.index.start(t.key)].node
		}
	}
	return unused
}

// addChoices adds an edge for each end of each roll.
func (e *explorer) addChoices(x *expansion, mover board.Seat) {
	i := 0
	for _, roll := range e.rolls {
		first := len(x.edges)
		for ; i < roll.ends; i++ {
			end, n, known := &e.walk.ends[i], node(0), false
			if t := e.targets[i]; t.index != nil {
				n, known = t.index.find(t.key)
			} else if known = end.Phase() == variant.Over; known {
				n = e.ending(end)
			}
			choice := edgeTo(n, end.Turn() != mover)
			if !known {
				x.unknown = append(x.unknown, unknown{*end, len(x.edges)})
			} else if n >= firstNode && slices.Contains(x.edges[first:], choice) {
				continue
			}
			x.edges = append(x.edges, choice)
		}
		if roll.endless || len(x.edges) == first {
			x.edges = append(x.edges, edgeTo(nodeStuck, false))
		}
		x.edges[len(x.edges)-1] |= lastChoice
	}
}
