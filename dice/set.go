package dice

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// maxOutcomes keeps a search over every roll within reach.
const maxOutcomes = 4096

// A Set is the dice that a game throws together: N dice, each with the faces
// Low to High. It is a comparable value.
type Set struct {
	N    int `json:"n"`
	Low  int `json:"low"`
	High int `json:"high"`
	// Weights, if set, makes some faces likelier than others. A handful of
	// shells or sticks is one weighted die, and so is a deck of cards.
	Weights Weights `json:"weights,omitzero"`
	// Look says what a front end should draw, and Lots how many shells or sticks
	// make one die. [Set.Show] says how they lie.
	Look Look  `json:"look,omitempty"`
	Lots uint8 `json:"lots,omitempty"`
}

// Cubes returns a set of n ordinary dice, with the faces 1 to 6.
func Cubes(n int) Set { return Set{N: n, Low: 1, High: 6} }

// Validate reports why the set cannot be thrown, if it cannot.
func (s Set) Validate() error { return s.validate() }

// A Set is large, so its exported methods are short enough to be inlined, and
// leave the work to ones that take a pointer.
func (s *Set) validate() error {
	switch {
	case s.N < 1 || s.N > MaxDice:
		return fmt.Errorf("a set has 1 to %d dice, not %d", MaxDice, s.N)
	case s.Low < 0 || s.High > MaxFace || s.Low >= s.High:
		return fmt.Errorf("a die has two or more faces from 0 to %d, not %d to %d", MaxFace, s.Low, s.High)
	case power(int64(s.faces()), s.N) > maxOutcomes:
		return fmt.Errorf("%v can fall in more than %d ways", s.Fair(), maxOutcomes)
	case !s.Weights.fair():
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

func (s *Set) faces() int { return s.High - s.Low + 1 }

// sides returns in how many equally likely ways one die can fall.
func (s *Set) sides() int {
	if s.Weights.fair() {
		return s.faces()
	}
	return int(s.Weights.total)
}

// weight returns in how many of those ways a die shows a face.
func (s *Set) weight(face int) int {
	switch i := face - s.Low; {
	case face < s.Low || face > s.High:
		return 0
	case s.Weights.fair():
		return 1
	case uint(i) <= MaxFace:
		return int(s.Weights.each[i])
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
func (s Set) Ways() int { return s.ways() }

func (s *Set) ways() int {
	if s.validate() != nil {
		return 0
	}
	return int(power(int64(s.sides()), s.N))
}

// Roll returns the roll with a number from 0 to Ways()-1, so that one uniform
// random number throws the whole set. The first die is the lowest digit, and
// each face from the lowest up takes as many digits as its weight.
func (s Set) Roll(way int) Roll { return s.roll(way) }

func (s *Set) roll(way int) Roll {
	sides := s.sides()
	if uint(s.N) > MaxDice || sides < 1 {
		return Roll{}
	}
	r := Roll{uint64(s.N)}
	for i := range s.N {
		digit := way
		if way = 0; uint(digit) >= uint(sides) { // the last die needs no division
			digit, way = digit%sides, digit/sides
		}
		if !s.Weights.fair() {
			digit = s.Weights.face(digit)
		}
		r = r.with(i, s.Low+digit)
	}
	return r
}

// Throw returns the roll for 32 random bits. It is for playouts: it does not
// check the set, and the chance of each way may be off by 1 in 2³².
// A [Source] is exact.
func (s Set) Throw(random uint32) Roll { return s.throw(random) }

func (s *Set) throw(random uint32) Roll {
	if uint(s.N) > MaxDice {
		return Roll{}
	}
	return s.roll(int(uint64(random) * uint64(power(int64(s.sides()), s.N)) >> 32))
}

// WordFor goes back from a roll to a random word that could have thrown it: one
// for which Roll(word % Ways()) is r. Each such word is equally likely, so the
// word for a fair roll throws any other set fairly. It is 0 only if the set
// cannot show r.
func (s Set) WordFor(r Roll) uint64 {
	ways, way := uint64(s.ways()), 0
	if ways == 0 || !s.Has(r) {
		return 0
	}
	for i := r.Len() - 1; i >= 0; i-- {
		way = way*s.sides() + rand.IntN(s.weight(r.Face(i)))
		for lower := range r.Face(i) {
			way += s.weight(lower)
		}
	}
	return (1+rand.Uint64N(math.MaxUint64/ways-1))*ways + uint64(way)
}

// An Outcome is a roll and how likely it is, with its faces in any order.
type Outcome struct {
	Roll   Roll    `json:"roll"`
	Ways   int     `json:"ways"`   // out of the set's Ways: the exact chance
	Chance float64 `json:"chance"` // the same, as a fraction
}

// Outcomes returns every roll that the set can show and that differs by more
// than the order of its faces: 21 for two cubes. Each has its highest face first.
func (s Set) Outcomes() []Outcome { return s.AppendOutcomes(nil) }

// AppendOutcomes appends [Set.Outcomes] to dst. A search whose dice depend on
// the state can so list them without allocating.
func (s Set) AppendOutcomes(dst []Outcome) []Outcome {
	total := s.ways()
	if total == 0 {
		return dst
	}
	var buffer [MaxDice]int
	faces := buffer[:s.N]
	for i := range faces {
		faces[i] = s.Low
	}
	for {
		if ways := s.waysInAnyOrder(faces); ways > 0 {
			dst = append(dst, Outcome{Of(faces...), ways, float64(ways) / float64(total)})
		}
		// Count on as Roll does, leaving out the rolls whose faces rise.
		i := 0
		for faces[i] == s.High {
			if i++; i == len(faces) {
				return dst
			}
		}
		for face := faces[i] + 1; i >= 0; i-- {
			faces[i] = face
		}
	}
}

// waysInAnyOrder returns in how many ways the set shows these sorted faces.
func (s *Set) waysInAnyOrder(faces []int) int {
	ways, orders, alike := s.weight(faces[0]), 1, 1
	for i := 1; i < len(faces); i++ {
		if alike++; faces[i] != faces[i-1] {
			alike = 1
		}
		ways, orders = ways*s.weight(faces[i]), orders*(i+1)/alike
	}
	return ways * orders
}

// String describes the set, as in "2 dice with faces 1 to 6" or "1 die of 4
// cowries with faces 0 to 4 weighted [1 4 6 4 1]".
func (s Set) String() string {
	noun := "dice"
	if s.N == 1 {
		noun = "die"
	}
	if s.Look == Cards {
		noun += " of cards"
	} else if s.Look != Pips {
		noun += fmt.Sprintf(" of %d %v", s.Lots, s.Look)
	}
	text := fmt.Sprintf("%d %s with faces %d to %d", s.N, noun, s.Low, s.High)
	if !s.Weights.fair() {
		text += " weighted " + s.Weights.String()
	}
	return text
}
