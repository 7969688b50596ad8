package dice

import (
	"fmt"
	"math"
)

// maxOutcomes keeps a search over every roll within reach.
const maxOutcomes = 4096

// A Set is the dice that a game throws together: N fair dice, each with the
// faces Low to High.
type Set struct {
	N    int `json:"n"`
	Low  int `json:"low"`
	High int `json:"high"`
}

// Cubes returns a set of n ordinary dice, with the faces 1 to 6.
func Cubes(n int) Set { return Set{N: n, Low: 1, High: 6} }

// Validate reports why the set cannot be thrown, if it cannot.
func (s Set) Validate() error {
	switch {
	case s.N < 1 || s.N > MaxDice:
		return fmt.Errorf("a set has 1 to %d dice, not %d", MaxDice, s.N)
	case s.Low < 0 || s.High > MaxFace || s.Low >= s.High:
		return fmt.Errorf("a die has two or more faces from 0 to %d, not %d to %d", MaxFace, s.Low, s.High)
	case math.Pow(float64(s.High-s.Low+1), float64(s.N)) > maxOutcomes:
		return fmt.Errorf("%v can fall in more than %d ways", s, maxOutcomes)
	}
	return nil
}

// Has reports whether the set can show the roll.
func (s Set) Has(r Roll) bool {
	for i := range r.Len() {
		if r.Face(i) < s.Low || r.Face(i) > s.High {
			return false
		}
	}
	return r.Len() == s.N
}

// Ways returns in how many equally likely ways the set can fall: 36 for two
// cubes. It is 0 for a set that is not valid.
func (s Set) Ways() int {
	if s.Validate() != nil {
		return 0
	}
	ways := 1
	for range s.N {
		ways *= s.High - s.Low + 1
	}
	return ways
}

// Roll returns the roll with a number from 0 to Ways()-1, so that one uniform
// random number throws the whole set. The first die is the lowest digit.
func (s Set) Roll(way int) Roll {
	sides := s.High - s.Low + 1
	if uint(s.N) > MaxDice || sides < 1 {
		return Roll{}
	}
	var faces [MaxDice]int
	for i := range s.N {
		faces[i], way = s.Low+way%sides, way/sides
	}
	return Of(faces[:s.N]...)
}

// An Outcome is a roll and how likely it is, with its faces in any order.
type Outcome struct {
	Roll   Roll    `json:"roll"`
	Ways   int     `json:"ways"`   // out of the set's Ways: the exact chance
	Chance float64 `json:"chance"` // the same, as a fraction
}

// Outcomes returns every roll that differs by more than the order of its
// faces: 21 for two cubes. Each has its highest face first.
func (s Set) Outcomes() []Outcome {
	var outcomes []Outcome
	index := map[[MaxFace + 1]uint8]int{}
	ways := s.Ways()
	for way := range ways {
		roll := s.Roll(way)
		var shown [MaxFace + 1]uint8
		for i := range roll.Len() {
			shown[roll.Face(i)]++
		}
		i, seen := index[shown]
		if !seen {
			i, index[shown] = len(outcomes), len(outcomes)
			outcomes = append(outcomes, Outcome{Roll: roll})
		}
		outcomes[i].Ways++
		outcomes[i].Chance = float64(outcomes[i].Ways) / float64(ways)
	}
	return outcomes
}

// String describes the set, as in "2 dice with faces 1 to 6".
func (s Set) String() string {
	noun := "dice"
	if s.N == 1 {
		noun = "die"
	}
	return fmt.Sprintf("%d %s with faces %d to %d", s.N, noun, s.Low, s.High)
}
