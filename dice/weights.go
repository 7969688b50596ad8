package dice

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
)

// Weights says how often a die shows each of its faces, from the lowest up.
// Make one with [WeightsOf]; the zero Weights is a fair die. Its JSON is a list
// of numbers.
type Weights string // four bytes for each face; a string keeps a Set comparable

const weightSize = 4

// WeightsOf returns the weights of a die's faces. A face of weight 0 is never
// shown. [Set.Validate] reports a weight that is negative or too large.
func WeightsOf(weights ...int) Weights {
	var packed []byte
	for _, w := range weights {
		if w < 0 || w > MaxWays {
			w = -1
		}
		packed = binary.LittleEndian.AppendUint32(packed, uint32(w))
	}
	return Weights(packed)
}

func (w Weights) len() int { return len(w) / weightSize }

func (w Weights) at(i int) int {
	w = w[i*weightSize:][:weightSize]
	return int(int32(w[0]) | int32(w[1])<<8 | int32(w[2])<<16 | int32(w[3])<<24)
}

func (w Weights) list() []int {
	weights := make([]int, w.len())
	for i := range weights {
		weights[i] = w.at(i)
	}
	return weights
}

// total returns the sum of the weights, or 0 if one of them is out of range.
func (w Weights) total() int64 {
	var total int64
	for i := range w.len() {
		if w.at(i) < 0 {
			return 0
		}
		total += int64(w.at(i))
	}
	return total
}

// face returns which face, counted from the lowest, has a way from 0 to total()-1.
func (w Weights) face(way int) int {
	// Counting needs no branch that the dice would decide, and so none to mispredict.
	face := 0
	for i := range w.len() - 1 {
		if way -= w.at(i); way >= 0 {
			face++
		}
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

func (s Set) validateWeights() error {
	if len(s.Weights) != s.faces()*weightSize {
		return fmt.Errorf("a die with faces %d to %d needs WeightsOf %d numbers, not %d", s.Low, s.High, s.faces(), s.Weights.len())
	}
	total := s.Weights.total()
	if total == 0 {
		for i := range s.faces() {
			if s.Weights.at(i) < 0 {
				return fmt.Errorf("the weight of face %d must be 0 to %d", s.Low+i, MaxWays)
			}
		}
		return fmt.Errorf("every face from %d to %d has the weight 0", s.Low, s.High)
	}
	if power(total, s.N) > MaxWays {
		return fmt.Errorf("%v can fall in more than %d ways; use smaller weights", s, MaxWays)
	}
	return nil
}
