package dice

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

const (
	// MaxDice is the most dice in a roll.
	MaxDice = 7
	// MaxFace is the highest face of a die. The lowest is 0.
	MaxFace = 31

	impossible = 0xff
)

// A Roll is the faces that some dice show, in the order thrown. It is a small
// comparable value. The zero Roll has no dice.
type Roll struct {
	bits uint64 // the number of dice, then a byte for each face
}

// Of returns the roll that shows the given faces. Faces out of range, or too
// many of them, give a roll that no Set has.
func Of(faces ...int) Roll {
	if len(faces) > MaxDice {
		return Roll{impossible<<8 | 1}
	}
	r := Roll{uint64(len(faces))}
	for i, face := range faces {
		r = r.with(i, face)
	}
	return r
}

// with returns r with a face for die i, which had none.
func (r Roll) with(i, face int) Roll {
	if uint(face) > MaxFace {
		face = impossible
	}
	return Roll{r.bits | uint64(face)<<(8*uint(i+1)&63)}
}

// ParseRoll reads a roll such as "4" or "5+3".
func ParseRoll(text string) (Roll, error) {
	if len(text) > words.MaxText || strings.Count(text, "+") >= MaxDice {
		return Roll{}, fmt.Errorf("roll %s is too long; a roll has at most %d dice", words.Quote(text), MaxDice)
	}
	var faces []int
	for _, word := range strings.Split(words.Clean(text), "+") {
		face, err := strconv.Atoi(word)
		if err != nil || face < 0 || face > MaxFace {
			return Roll{}, fmt.Errorf("roll %s: %s is not a face; write 4 or 5+3", words.Quote(text), words.Quote(word))
		}
		faces = append(faces, face)
	}
	return Of(faces...), nil
}

// Len returns the number of dice.
func (r Roll) Len() int { return int(r.bits & 0xff) }

// Face returns what die i shows, or 0 if there is no such die.
func (r Roll) Face(i int) int {
	if uint(i) >= MaxDice {
		return 0
	}
	return int(r.bits >> (8 * uint(i+1) & 63) & 0xff)
}

// Sum returns the total of the faces.
func (r Roll) Sum() int {
	sum := 0
	for i := range r.Len() {
		sum += r.Face(i)
	}
	return sum
}

// Doubles reports whether the roll is two dice that match.
func (r Roll) Doubles() bool { return r.Len() == 2 && r.Face(0) == r.Face(1) }

// String returns the faces joined by "+", with "?" for an impossible one.
func (r Roll) String() string {
	faces := make([]string, r.Len())
	for i := range faces {
		if faces[i] = strconv.Itoa(r.Face(i)); r.Face(i) == impossible {
			faces[i] = "?"
		}
	}
	return strings.Join(faces, "+")
}

// MarshalText returns the roll's text, which is empty for the zero Roll.
func (r Roll) MarshalText() ([]byte, error) {
	text := r.String()
	if strings.Contains(text, "?") {
		return nil, errors.New("roll " + text + " has an impossible face")
	}
	return []byte(text), nil
}

// UnmarshalText reads what MarshalText writes.
func (r *Roll) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*r = Roll{}
		return nil
	}
	roll, err := ParseRoll(string(text))
	if err == nil {
		*r = roll
	}
	return err
}
