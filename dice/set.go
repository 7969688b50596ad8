package dice

import "fmt"

// maxOutcomes keeps a search over every roll within reach.
const maxOutcomes = 4096

// A Set is the dice that a game throws together: N dice, each with the faces
// Low to High. It is a comparable value.
type Set struct {
	N    int `json:"n"`
	Low  int `json:"low"`
	High int `json:"high"`
	// Weights, if set, makes some faces likelier than others. A handful of
	// shells or sticks is one weighted die.
	Weights Weights `json:"weights,omitempty"`
	// Look says what a front end should draw, and Lots how many shells or sticks
	// make one die. [Set.Show] says how they lie.
	Look Look  `json:"look,omitempty"`
	Lots uint8 `json:"lots,omitempty"`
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
	case power(int64(s.faces()), s.N) > maxOutcomes:
		return fmt.Errorf("%v can fall in more than %d ways", s.Fair(), maxOutcomes)
	case s.Weights != "":
		if err := s.validateWeights(); err != nil {
			return err
		}
	}
	return s.validateLook()
}

// power returns base to the n, or some number above MaxWays if that is.
func power(base int64, n int) int64 {
	product := base
	for ; n > 1 && product <= MaxWays; n-- {
		product *= base
	}
	return product
}

// Fair returns plain dice with the same faces. Each of its Ways, of which there
// are at most 4,096, is a different roll, so they can number a table of rolls.
func (s Set) Fair() Set { return Set{N: s.N, Low: s.Low, High: s.High} }

func (s Set) faces() int { return s.High - s.Low + 1 }

// sides returns in how many equally likely ways one die can fall.
func (s Set) sides() int {
	if s.Weights == "" {
		return s.faces()
	}
	return int(s.Weights.total())
}

// weight returns in how many of those ways a die shows a face.
func (s Set) weight(face int) int {
	switch i := face - s.Low; {
	case face < s.Low || face > s.High:
		return 0
	case s.Weights == "":
		return 1
	case uint(i) < uint(s.Weights.len()):
		return s.Weights.at(i)
	}
	return 0
}

// Has reports whether the set can show the roll.
func (s Set) Has(r Roll) bool {
	for i := range r.Len() {
		if s.weight(r.Face(i)) <= 0 {
			return false
		}
	}
	return r.Len() == s.N
}

// Ways returns in how many equally likely ways the set can fall: 36 for two
// cubes, and the sum of the weights for one weighted die. It is 0 for a set that
// is not valid. It may be as high as [MaxWays], so loop over Outcomes instead.
func (s Set) Ways() int {
	if s.Validate() != nil {
		return 0
	}
	return int(power(int64(s.sides()), s.N))
}

// Roll returns the roll with a number from 0 to Ways()-1, so that one uniform
// random number throws the whole set. The first die is the lowest digit, and
// each face from the lowest up takes as many digits as its weight.
func (s Set) Roll(way int) Roll {
	sides := s.sides()
	if uint(s.N) > MaxDice || sides < 1 {
		return Roll{}
	}
	var faces [MaxDice]int
	for i := range s.N {
		digit := way % sides
		if s.Weights != "" {
			digit = s.Weights.face(digit)
		}
		faces[i], way = s.Low+digit, way/sides
	}
	return Of(faces[:s.N]...)
}

// An Outcome is a roll and how likely it is, with its faces in any order.
type Outcome struct {
	Roll   Roll    `json:"roll"`
	Ways   int     `json:"ways"`   // out of the set's Ways: the exact chance
	Chance float64 `json:"chance"` // the same, as a fraction
}

// Outcomes returns every roll that the set can show and that differs by more
// than the order of its faces: 21 for two cubes. Each has its highest face first.
func (s Set) Outcomes() []Outcome {
	total := s.Ways()
	if total == 0 {
		return nil
	}
	var outcomes []Outcome
	index := map[[MaxFace + 1]uint8]int{}
	fair := s.Fair()
	for way := range fair.Ways() {
		roll, ways := fair.Roll(way), 1
		var shown [MaxFace + 1]uint8
		for i := range roll.Len() {
			shown[roll.Face(i)]++
			ways *= s.weight(roll.Face(i))
		}
		if ways == 0 {
			continue
		}
		i, seen := index[shown]
		if !seen {
			i, index[shown] = len(outcomes), len(outcomes)
			outcomes = append(outcomes, Outcome{Roll: roll})
		}
		outcomes[i].Ways += ways
		outcomes[i].Chance = float64(outcomes[i].Ways) / float64(total)
	}
	return outcomes
}

// String describes the set, as in "2 dice with faces 1 to 6" or "1 die of 4
// cowries with faces 0 to 4 weighted [1 4 6 4 1]".
func (s Set) String() string {
	noun := "dice"
	if s.N == 1 {
		noun = "die"
	}
	if s.Look != Pips {
		noun += fmt.Sprintf(" of %d %v", s.Lots, s.Look)
	}
	text := fmt.Sprintf("%d %s with faces %d to %d", s.N, noun, s.Low, s.High)
	if s.Weights != "" {
		text += " weighted " + s.Weights.String()
	}
	return text
}
