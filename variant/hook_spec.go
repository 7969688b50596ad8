package variant

import (
	"errors"
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
)

// A Spec is what a variant builds from its options: a board, dice and rules.
// The options that all games share, such as players, tokens, again, third and
// finish, are applied to it by the engine.
type Spec struct {
	Board *board.Board
	Dice  dice.Set
	// Repeats, if set, picks rolls that repeat beside those of the option
	// again: they earn another roll, and make a run.
	Repeats func(dice.Roll) bool
	// Enter lists the steps of the dice counts that bring a token from the
	// yard to place 0; unless a Counts hook changes them, those are the faces.
	// With two dice their sum may do so too. If it is empty, any die does,
	// and counts its steps from the yard: a 3 leads to place 2.
	Enter []int
	// Combine says whether one move may spend both of two dice.
	Combine Combining
	// FullRoll makes a seat spend every die if it can, and denies another
	// roll if it does not.
	FullRoll bool
	// Room is how many tokens may stand on a cell other than the goal. With 0
	// there is no limit.
	Room  int
	Rules []Rule
}

const maxDuties = 8

func (spec *Spec) validate() error {
	if spec.Board == nil {
		return errors.New("the variant has no board")
	}
	faults := []error{spec.Board.Validate(), spec.Dice.Validate()}
	for _, face := range spec.Enter {
		if face < 1 || face > maxSteps {
			faults = append(faults, fmt.Errorf("a token cannot enter on %d", face))
		}
	}
	if spec.Room < 0 || spec.Combine > CombineOnly {
		faults = append(faults, fmt.Errorf("the variant's Room (%d) or Combine (%d) is out of range", spec.Room, spec.Combine))
	}
	duties, countsHook := 0, false
	for i, rule := range spec.Rules {
		if rule.Bonus < 0 || rule.Bonus > maxSteps {
			faults = append(faults, fmt.Errorf("rule %d has a Bonus of %d; the most is %d", i+1, rule.Bonus, maxSteps))
		}
		if rule.Strict && rule.Duty == nil {
			faults = append(faults, fmt.Errorf("rule %d is Strict but has no Duty", i+1))
		}
		for _, o := range rule.Obstacles {
			if err := o.validate(); err != nil {
				faults = append(faults, fmt.Errorf("rule %d: %w", i+1, err))
			}
		}
		for seat := range board.Seat(spec.Board.Seats()) {
			if rule.Base == nil {
				break
			}
			if p := rule.Base(spec.Board, seat); p != board.Yard && (spec.Board.Cell(seat, p) == board.NoCell || spec.Board.Home(p)) {
				faults = append(faults, fmt.Errorf("rule %d gives %v the Base %v, which is home or not on its route", i+1, seat, p))
			}
		}
		if rule.Mode != (Fact{}) && (rule.Mode.Max != 0 || !slices.Contains(rule.Facts, rule.Mode)) {
			faults = append(faults, fmt.Errorf("rule %d has a Mode that is not a set of seats among its Facts", i+1))
		}
		if rule.Duty != nil {
			duties++
		}
		countsHook = countsHook || rule.Counts != nil
	}
	if duties > maxDuties {
		faults = append(faults, fmt.Errorf("the rules have %d duties; the most is %d", duties, maxDuties))
	}
	if spec.Dice.N > maxCounts && !countsHook {
		faults = append(faults, fmt.Errorf("more than %d dice need a rule with a Counts hook", maxCounts))
	}
	return words.JoinFaults(faults...)
}
