package solver

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

const (
	batchSize       = 256
	batchesPerRound = 512 // progress is reported between rounds
)

// A batch holds positions that have been found but not yet expanded. Only
// these are kept as whole states.
type batch []found

type found struct {
	state variant.State
	node  node
}

// A graph is the positions of a game and the edges between them.
type graph struct {
	Problem
	seats     []board.Seat
	outcomes  []dice.Outcome
	budget    *budget
	index     *index
	explorers []*explorer

	spareMu sync.Mutex
	spare   []batch
}

// An explorer is one goroutine's share of the work on a graph.
type explorer struct {
	*graph
	walk   walker
	edges  []edge
	found  []batch
	blocks map[rank][]block
	err    error
}

func newGraph(p Problem) *graph {
	g := &graph{Problem: p, seats: p.Rules.Seats(), outcomes: p.Rules.Dice().Outcomes(), budget: &budget{limit: p.Memory}}
	g.index = &index{rules: p.Rules, budget: g.budget}
	for range cores() {
		g.explorers = append(g.explorers, &explorer{graph: g, walk: walker{rules: p.Rules}, blocks: map[rank][]block{}})
	}
	return g
}

func (g *graph) progress() Progress {
	return Progress{Positions: g.index.len(), Bytes: g.budget.spent.Load(), Gap: 1}
}

// explore finds every position that can follow the start, breadth first.
func (g *graph) explore(ctx context.Context) error {
	g.explorers[0].choose(g.Start, g.Start.Turn())
	var queue []batch
	for {
		for _, e := range g.explorers {
			if e.err != nil {
				return e.err
			}
			queue, e.found = append(queue, e.found...), e.found[:0]
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if g.budget.refused.Load() || g.index.len() >= maxNodes {
			return g.tooLarge()
		}
		if len(queue) == 0 {
			return nil
		}
		g.Report(g.progress())
		round := queue[:min(len(queue), batchesPerRound)]
		queue = queue[len(round):]
		parallel(len(g.explorers), len(round), func(worker, job int) {
			e := g.explorers[worker]
			for _, f := range round[job] {
				if e.err != nil || g.budget.refused.Load() {
					return
				}
				e.expand(f)
			}
			if e.err == nil {
				e.err = ctx.Err()
			}
			g.recycle(round[job])
		})
	}
}

func (g *graph) tooLarge() error {
	if g.index.len() >= maxNodes {
		return fmt.Errorf("%w: it has over %d positions", ErrTooLarge, maxNodes)
	}
	return fmt.Errorf("%w in %.4g MiB, which ran out after %d positions: raise the memory limit or use fewer tokens",
		ErrTooLarge, float64(g.Memory)/(1<<20), g.index.len())
}

// expand writes down where each roll can end.
func (e *explorer) expand(f found) {
	e.edges = e.edges[:0]
	distance, staying := e.distance(f.state), 0.0
	for _, o := range e.outcomes {
		e.choose(e.Rules.Roll(f.state, o.Roll, nil), f.state.Turn())
		if len(e.walk.ends) == 1 && e.distance(e.walk.ends[0]) == distance {
			staying += o.Chance
		}
	}
	e.store(rankOf(distance, staying), f.node)
}

// choose adds the edges among which the mover chooses after a roll.
func (e *explorer) choose(s variant.State, mover board.Seat) {
	if err := e.walk.from(s); err != nil {
		e.err = err
		return
	}
	first := len(e.edges)
	for _, end := range e.walk.ends {
		e.edges = append(e.edges, edgeTo(e.visit(end), end.Turn() != mover))
	}
	if e.walk.endless || len(e.walk.ends) == 0 {
		e.edges = append(e.edges, edgeTo(nodeStuck, false))
	}
	if choices := e.edges[first:]; len(choices) > 2 {
		slices.Sort(choices)
		e.edges = e.edges[:first+len(slices.Compact(choices))]
	}
	e.edges[len(e.edges)-1] |= lastChoice
}

// visit returns a position's node, and queues it if it is new.
func (e *explorer) visit(s variant.State) node {
	if s.Phase() == variant.Over {
		return nodeWon
	}
	n, isNew := e.index.add(s)
	if !isNew {
		return n
	}
	if len(e.found) == 0 || len(e.found[len(e.found)-1]) == batchSize {
		b := e.emptyBatch()
		if b == nil {
			return n
		}
		e.found = append(e.found, b)
	}
	last := &e.found[len(e.found)-1]
	*last = append(*last, found{s, n})
	return n
}

// distance returns how far all the tokens have come together.
func (g *graph) distance(s variant.State) (steps int) {
	for _, seat := range g.seats {
		for token := range g.Rules.Tokens() {
			steps += int(s.Place(seat, token) - board.Yard)
		}
	}
	return steps
}

func (g *graph) emptyBatch() (b batch) {
	g.spareMu.Lock()
	defer g.spareMu.Unlock()
	if last := len(g.spare) - 1; last >= 0 {
		b, g.spare = g.spare[last], g.spare[:last]
		return b[:0]
	}
	return allocate[found](g.budget, batchSize)[:0]
}

func (g *graph) recycle(b batch) {
	g.spareMu.Lock()
	defer g.spareMu.Unlock()
	g.spare = append(g.spare, b)
}
