package ai

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

const (
	// exploration weighs trying other moves against repeating the best.
	exploration = 0.7
	// maxNodes bounds a tree's memory to some tens of megabytes.
	maxNodes = 1 << 17
	// maxDescent bounds a walk through positions that come round again.
	maxDescent = 256
)

// MCTS is the bot that plays by Monte Carlo tree search: it plays many games
// out at random, and tries most the moves that win most. It needs only the rules.
type MCTS struct {
	// Playouts is how many games it plays for each move that it chooses, up
	// to ten million. Zero means 1000.
	Playouts int
}

// Choose returns the move that won most playouts.
func (b MCTS) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	if err := cmp.Or(t.check(), checkRange("playouts", b.Playouts, maxPlayouts)); err != nil {
		return variant.Move{}, err
	}
	if len(t.Moves) == 1 {
		return t.Moves[0], nil
	}
	root := newNode(t.Moves)
	tr := tree{t.Rules, search.RaceAt(t.Rules, t.State), t.random(), map[variant.State]*node{t.State: root}}
	for range playouts(b.Playouts) {
		if search.Expired(ctx) != nil {
			break
		}
		tr.descend(t.State, 0)
	}
	best := root.branches[0]
	for _, br := range root.branches {
		if br.wins > best.wins {
			best = br
		}
	}
	return best.move, nil
}

// String returns the bot's text.
func (b MCTS) String() string { return "mcts" + optionText("playouts", b.Playouts) }

// A tree holds a node for each choice met so far. Rolls are sampled.
type tree struct {
	rules variant.Rules
	race  search.Race
	rand  *rand.Rand
	nodes map[variant.State]*node
}

type node struct {
	visits   float64
	branches []branch
}

type branch struct {
	move         variant.Move
	visits, wins float64 // wins of the seat that chooses
}

func newNode(moves []variant.Move) *node {
	n := &node{branches: make([]branch, len(moves))}
	for i, m := range moves {
		n.branches[i].move = m
	}
	return n
}

// descend plays one game from s, adds at most one node, and returns who won.
func (tr *tree) descend(s variant.State, depth int) Chances {
	r := tr.rules
	if result, over := tr.race.Result(s); over {
		return result
	}
	if depth == maxDescent {
		return playOut(r, tr.race, s, tr.rand.Uint64())
	}
	if s.Phase() == variant.Rolling {
		return tr.descend(r.Roll(s, r.Dice().Roll(tr.rand.IntN(r.Dice().Ways())), nil), depth+1)
	}
	n := tr.nodes[s]
	if n == nil {
		var buffer [variant.MaxMoves]variant.Move
		moves := r.AppendMoves(buffer[:0], s)
		if len(moves) == 1 {
			return tr.descend(r.Move(s, moves[0], nil), depth+1)
		}
		if len(moves) > 1 && len(tr.nodes) < maxNodes {
			tr.nodes[s] = newNode(moves)
		}
		return playOut(r, tr.race, s, tr.rand.Uint64())
	}
	br := n.mostPromising()
	result := tr.descend(r.Move(s, br.move, nil), depth+1)
	n.visits++
	br.visits++
	br.wins += result[s.Turn()]
	return result
}

// mostPromising picks a branch by the rule UCB1.
func (n *node) mostPromising() *branch {
	best, most := &n.branches[0], 0.0
	doubt := exploration * exploration * math.Log(n.visits)
	for i := range n.branches {
		br := &n.branches[i]
		if br.visits == 0 {
			return br
		}
		if bound := br.wins/br.visits + math.Sqrt(doubt/br.visits); bound > most {
			best, most = br, bound
		}
	}
	return best
}
