// Package solver solves two-seat games by value iteration.
//
// It takes a game in layers, by the tokens that are home, from the last to the
// first. It explores a layer's positions between rolls (layer.go, explore.go)
// and sorts them into stages (stage.go). Then it raises two lower bounds for
// each, one for each seat's chance of winning (iterate.go); what they leave of
// 1 bounds the true error. A finished layer goes into the [Table], which keeps
// a few bytes for a position (catalogue.go, page.go) and can be saved (file.go).
package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Tolerance is how far a solved chance may be from the truth.
const Tolerance = 1e-7

// ErrTooLarge is the error for a game that does not fit.
var ErrTooLarge = errors.New("the game is too large to solve")

// A Problem is a game to solve.
type Problem struct {
	Rules  variant.Rules
	Start  variant.State
	Memory int64
	// Mirrored is a promise that the rules treat the seats alike.
	Mirrored bool
	Report   func(Progress)
}

// Progress says how far the work has come.
type Progress struct {
	Positions int
	Bytes     int64
	Sweeps    int
	Gap       float64
	Solved    int
}

type solver struct {
	Problem
	ctx context.Context
	// dice holds each set that some position throws, and diceNumbers its index.
	dice        []diceTable
	diceNumbers map[dice.Set]uint32
	budget      *budget
	table       *Table
	// layered is false if the whole game has to be one layer.
	layered   bool
	layers    [2*variant.MaxTokens + 1]*layer // by tokens home
	open      int                             // how many of them are in use
	explorers []*explorer
	spare     []batch

	progress       Progress
	work, reportAt int
}

// A diceTable is a set of dice, listed for the sweeps.
type diceTable struct {
	set      dice.Set
	outcomes []dice.Outcome
	ways     []float64 // of each outcome
	perWay   float64
}

// diceAt returns the index of the dice that a position throws.
func (sv *solver) diceAt(s *variant.State) (uint32, error) {
	set := sv.Rules.DiceAt(*s)
	if len(sv.dice) > 0 && set == sv.dice[0].set {
		return 0, nil
	}
	number, known := sv.diceNumbers[set]
	if known {
		return number, nil
	}
	table := diceTable{set: set, outcomes: set.Outcomes(), perWay: 1 / float64(set.Ways())}
	for _, o := range table.outcomes {
		table.ways = append(table.ways, float64(o.Ways))
	}
	number = uint32(len(sv.dice))
	sv.dice, sv.diceNumbers[set] = append(sv.dice, table), number
	return number, sv.budget.spend(bytesOf[diceTable](4) + bytesOf[dice.Outcome](4*len(table.outcomes)))
}

// Solve solves the problem on all cores. Their number does not change the result.
func Solve(ctx context.Context, p Problem) (*Table, error) {
	b := &budget{limit: p.Memory}
	for layered := true; ; layered = false {
		sv := &solver{Problem: p, ctx: ctx, diceNumbers: map[dice.Set]uint32{}, budget: b, layered: layered}
		sv.table = &Table{catalogue: newCatalogue(p.Rules, p.Mirrored), pages: map[key]*page{}}
		switch err := sv.run(); {
		case errors.Is(err, errLeavesHome):
			b.giveBack(b.held)
		case errors.Is(err, errBudget):
			return nil, fmt.Errorf("%w in %.4g MiB, which ran out after %d positions: raise the memory limit or use fewer tokens",
				ErrTooLarge, float64(p.Memory)/(1<<20), sv.progress.Positions)
		case err != nil:
			return nil, err
		default:
			return sv.table, nil
		}
	}
}

func (sv *solver) run() error {
	start := walker{rules: sv.Rules}
	if err := cmp.Or(sv.ctx.Err(), start.from(&sv.Start), sv.addExplorers(1)); err != nil {
		return err
	}
	for _, s := range start.ends {
		if s.Phase() == variant.Over {
			continue
		}
		if err := sv.solve(s); err != nil {
			return err
		}
	}
	if sv.Mirrored {
		if err := sv.table.check(); err != nil {
			return fmt.Errorf("the rules do not treat the seats alike: %w", err)
		}
	}
	sv.report()
	return nil
}

// solve adds a position to the table, with all that can follow it.
func (sv *solver) solve(s variant.State) error {
	at, err := sv.address(&s)
	if _, solved := sv.table.find(at.key); err != nil || solved {
		return err
	}
	home := sv.homeAt(at)
	if sv.layers[home] == nil {
		sv.layers[home] = &layer{solver: sv, home: home, nodes: firstNode}
	}
	l := sv.layers[home]
	sv.open++
	sv.progress.Sweeps, sv.progress.Gap = 0, 1
	if err := l.explore(s); err != nil {
		return err
	}
	if err := l.iterate(); err != nil {
		return err
	}
	sv.open--
	l.reset()
	return nil
}

func (sv *solver) homeAt(at address) int {
	if !sv.layered {
		return 0
	}
	return sv.table.progress[at.progress[0]].home + sv.table.progress[at.progress[1]].home
}

// address returns a position's address, adding its parts to the catalogue.
func (sv *solver) address(s *variant.State) (address, error) {
	at, listed := sv.explorers[0].locate(s)
	if listed {
		return at, nil
	}
	err := sv.table.add(*s, sv.budget)
	at, _ = sv.table.locate(*s)
	return at, err
}

// addExplorers makes sure of n explorers, or of one for each core.
func (sv *solver) addExplorers(n int) error {
	for len(sv.explorers) < n && len(sv.explorers) < runtime.GOMAXPROCS(0) {
		if err := sv.budget.spend(bytesOf[explorer](1)); err != nil {
			return err
		}
		sv.explorers = append(sv.explorers, &explorer{reader: reader{catalogue: sv.table.catalogue}, walk: walker{rules: sv.Rules}})
	}
	return nil
}

func (sv *solver) emptyBatch() (batch, error) {
	if last := len(sv.spare) - 1; last >= 0 {
		b := sv.spare[last]
		sv.spare[last], sv.spare = nil, sv.spare[:last]
		return b, nil
	}
	var b []found
	err := allocate(sv.budget, &b, batchSize)
	return b[:0], err
}

// recycle keeps a few batches for use again.
func (sv *solver) recycle(b []found) {
	if len(sv.spare) < 4*batchesPerRound {
		sv.spare = append(sv.spare, b[:0])
	} else {
		release(sv.budget, &b)
	}
}

// advance counts work, in units of expanding one position. It reports often at
// first and then every few seconds, and returns the context's error.
func (sv *solver) advance(work int) error {
	if sv.work += work; sv.work >= sv.reportAt {
		sv.work, sv.reportAt = 0, min(2*sv.reportAt+1, 1<<19)
		sv.report()
	}
	return sv.ctx.Err()
}

// swept notes a sweep. Only the first layer's say how near the end is.
func (sv *solver) swept(sweeps int, gap float64) {
	if sv.open == 1 {
		sv.progress.Sweeps, sv.progress.Gap = sweeps, gap
		sv.report()
	}
}

func (sv *solver) report() {
	if sv.ctx.Err() != nil {
		return
	}
	sv.progress.Bytes, sv.progress.Solved = sv.budget.peak, sv.table.positions
	sv.Report(sv.progress)
}
