package dice

import (
	"encoding/json"
	"fmt"
	"math"
)

// Weights says how often a die shows each of its faces, from the lowest up.
// Make one with [WeightsOf]; the zero Weights is a fair die. It is a comparable
// value, and its JSON is a list of numbers.
type Weights struct {
	each  [MaxFace + 1]int32 // -1 for one that is out of range
	given int                // how many there were, which may be too many
	total int64              // 0 if one is out of range
}

// WeightsOf returns the weights of a die's faces. A face of weight 0 is never
// shown. [Set.Validate] reports a weight that is negative or too large. It
// allocates nothing, so a rule may weigh a deck's cards anew for every roll.
func WeightsOf(weights ...int) (w Weights) {
	w.given = len(weights)
	total, inRange := int64(0), true
	for i, weight := range weights[:min(len(weights), len(w.each))] {
		if uint(weight) > MaxWays {
			weight, inRange = -1, false
		}
		w.each[i] = int32(weight)
		total += int64(weight)
	}
	if inRange {
		w.total = total
	}
	return w
}

func (w *Weights) fair() bool { return w.given == 0 }

func (w *Weights) list() []int32 { return w.each[:min(w.given, len(w.each))] }

// face returns which face, counted from the lowest, has a way from 0 to total-1.
func (w *Weights) face(way int) int {
	// Counting needs no branch that the dice would decide, and so none to mispredict.
	weights := w.list()
	face, left := len(weights), int64(way)
	for _, weight := range weights {
		left -= int64(weight)
		face += int(left >> 63)
	}
	return face
}

// String lists the weights, as in "[1 4 6 4 1]".
func (w Weights) String() string { return fmt.Sprint(w.list()) }

// MarshalJSON returns the weights as a list.
func (w Weights) MarshalJSON() ([]byte, error) { return json.Marshal(w.list()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (w *Weights) UnmarshalJSON(text []byte) error {
	var weights []int
	if err := json.Unmarshal(text, &weights); err != nil {
		return fmt.Errorf("a die's weights are a list of whole numbers: %w", err)
	}
	*w = WeightsOf(weights...)
	return nil
}

// MaxWays is the most ways in which a set can fall, and so the most that the
// weights of a single die can add up to.
const MaxWays = math.MaxInt32

func (s *Set) validateWeights() error {
	switch w := &s.Weights; {
	case w.given != s.faces():
		return fmt.Errorf("a die with faces %d to %d needs WeightsOf %d numbers, not %d", s.Low, s.High, s.faces(), w.given)
	case w.total == 0:
		for i, weight := range w.list() {
			if weight < 0 {
				return fmt.Errorf("the weight of face %d must be 0 to %d", s.Low+i, MaxWays)
			}
		}
		return fmt.Errorf("every face from %d to %d has the weight 0", s.Low, s.High)
	case power(w.total, s.N) > MaxWays:
		return fmt.Errorf("%v can fall in more than %d ways; use smaller weights", *s, MaxWays)
	}
	return nil
}
