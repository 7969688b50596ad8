package ai

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

const (
	// exploration weighs trying other moves against repeating the best.
	exploration = 0.02
	// rollsPerSeat is how far a playout goes.
	rollsPerSeat = 2
	// maxNodes bounds a tree's memory to some tens of megabytes.
	maxNodes = 1 << 17
)

// MCTS is the bot that plays by Monte Carlo tree search. It plays the next few
// turns out many times, each of its moves with the same dice, and drops the moves
// that fare worst as it goes. Where its tree ends, [Heuristic] plays and judges.
type MCTS struct {
	// Playouts is how many it plays for each move that it chooses, up to ten
	// million. Zero means 1000.
	Playouts int
}

// Choose returns the move whose playouts ended best.
func (b MCTS) Choose(ctx context.Context, t Turn) (variant.Move, error) {
	if err := cmp.Or(t.check(), checkRange("playouts", b.Playouts, maxPlayouts)); err != nil {
		return variant.Move{}, err
	}
	if len(t.Moves) == 1 {
		return t.Moves[0], nil
	}
	tr := newTree(ctx, t)
	defer tr.search.Close()
	rng, left := t.random(), playouts(b.Playouts)
	// Sequential halving: each stage has an equal share of the playouts.
	list := tr.newNode(t.State, t.Moves).branches
	for stages := bits.Len(uint(len(list) - 1)); stages > 0; stages-- {
		for range left / stages / len(list) {
			if search.Expired(ctx) != nil || !tr.playAll(t.State, list, rng.Uint64()) {
				break
			}
			left -= len(list)
		}
		slices.SortStableFunc(list, func(a, b branch) int { return cmp.Compare(b.wins, a.wins) })
		list = list[:(len(list)+1)/2]
	}
	return list[0].move, nil
}

// String returns the bot's text.
func (b MCTS) String() string { return "mcts" + optionText("playouts", b.Playouts) }

// A tree holds a node for each choice met so far. Rolls are sampled.
type tree struct {
	rules  variant.Rules
	race   search.Race
	search *search.Search
	rolls  int // of a playout
	nodes  map[variant.State]*node
	seed   *rand.PCG
	dice   *rand.Rand
	moves  []variant.Move
}

func newTree(ctx context.Context, t Turn) *tree {
	r, seed := t.Rules, new(rand.PCG)
	return &tree{
		rules: r, race: search.RaceAt(r, t.State), search: openSearch(ctx, r, t.State, Heuristic{}),
		rolls: rollsPerSeat * len(r.Seats()), nodes: map[variant.State]*node{},
		seed: seed, dice: rand.New(seed),
	}
}

type node struct {
	visits   float64
	branches []branch
}

type branch struct {
	move         variant.Move
	visits, wins float64 // wins of the seat that chooses
}

// newNode counts the judgement of each move as its first visit.
func (tr *tree) newNode(s variant.State, moves []variant.Move) *node {
	n := &node{visits: float64(len(moves)), branches: make([]branch, len(moves))}
	for i, m := range moves {
		n.branches[i] = branch{m, 1, tr.search.Value(tr.rules.Move(s, m, nil), 0)[s.Turn()]}
	}
	return n
}

// playAll gives each branch a playout with the same dice. If the time runs out
// meanwhile it counts none of them, and reports false.
func (tr *tree) playAll(s variant.State, list []branch, seed uint64) bool {
	wins := make([]float64, 0, len(list))
	for _, br := range list {
		tr.seed.Seed(seed, 0)
		wins = append(wins, tr.descend(tr.rules.Move(s, br.move, nil), tr.rolls, 0)[s.Turn()])
	}
	if tr.search.Err() != nil {
		return false
	}
	for i := range list {
		list[i].wins += wins[i]
	}
	return true
}

// descend plays so many more rolls from s, of whose roll so many moves are
// played, and returns the chances then. It adds at most one node.
func (tr *tree) descend(s variant.State, rolls, played int) Chances {
	r := tr.rules
	if _, over := tr.race.Result(s); over || rolls == 0 || played == variant.MaxMovesInRoll {
		return tr.search.Value(s, 0)
	}
	if s.Phase() == variant.Rolling {
		return tr.descend(search.Roll(tr.rules, s, tr.dice), rolls-1, 0)
	}
	if tr.moves = r.AppendMoves(tr.moves[:0], s); len(tr.moves) == 1 {
		return tr.descend(r.Move(s, tr.moves[0], nil), rolls, played+1)
	}
	n := tr.nodes[s]
	if n == nil {
		if len(tr.nodes) < maxNodes {
			tr.nodes[s] = tr.newNode(s, tr.moves)
		}
		return tr.playOut(s, rolls)
	}
	br := n.mostPromising()
	result := tr.descend(r.Move(s, br.move, nil), rolls, played+1)
	n.visits++
	br.visits++
	br.wins += result[s.Turn()]
	return result
}

// playOut is descend beyond the tree.
func (tr *tree) playOut(s variant.State, rolls int) Chances {
	for ; rolls > 0; rolls-- {
		s = tr.search.Play(s)
		if _, over := tr.race.Result(s); over || s.Phase() != variant.Rolling {
			break
		}
		s = search.Roll(tr.rules, s, tr.dice)
	}
	return tr.search.Value(s, 0)
}

// mostPromising picks a branch by the rule PUCT, with no move favoured.
func (n *node) mostPromising() *branch {
	best, most := &n.branches[0], 0.0
	doubt := exploration * math.Sqrt(n.visits)
	for i := range n.branches {
		br := &n.branches[i]
		if bound := (br.wins + float64(doubt)) / br.visits; bound > most {
			best, most = br, bound
		}
	}
	return best
}
