package dice

import (
	"fmt"
	"slices"

	"github.com/homeward-go/homeward/internal/words"
)

// A Look is what players throw to get a face. It is for front ends, and changes
// no chance.
type Look uint8

// The looks. Cowries and sticks are lots: each falls one way up or the other.
const (
	Pips    Look = iota // a die that shows its face
	Cowries             // shells, which count with the mouth up
	Sticks              // split sticks, which count with the flat side up
	Cards               // a deck, from which a card is drawn
)

var lookNames = []string{"pips", "cowries", "sticks", "cards"}

// String returns the look's name in lower case.
func (l Look) String() string {
	if int(l) >= len(lookNames) {
		return fmt.Sprintf("look %d", l)
	}
	return lookNames[l]
}

// MarshalText returns the look's name.
func (l Look) MarshalText() ([]byte, error) {
	if int(l) >= len(lookNames) {
		return nil, fmt.Errorf("there is no %v", l)
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (l *Look) UnmarshalText(text []byte) error {
	name := words.Clean(string(text))
	i := slices.Index(lookNames, name)
	if i < 0 {
		return words.Unknown("look of dice", name, lookNames)
	}
	*l = Look(i)
	return nil
}

// A Lot is one shell or stick as it lies.
type Lot struct {
	Up bool `json:"up"`
	// Marked is true of the one lot that differs from the rest, as Yut's back-do stick does.
	Marked bool `json:"marked,omitempty"`
}

// Show returns how the lots lie for a roll: Lots of them for each die in turn.
// It is nil for [Pips] and [Cards], and for a roll that the set cannot show.
//
// A face is the number of lots that lie up, and a face above Lots is none up. A
// die with such a face needs another picture for face 0, if it has one: its last
// lot is then marked, and face 0 is that lot alone up.
func (s Set) Show(r Roll) []Lot {
	if s.Validate() != nil || !s.Has(r) {
		return nil
	}
	n := int(s.Lots)
	marked := s.High > n && s.weight(0) > 0
	var lots []Lot
	for die := range r.Len() {
		face := r.Face(die)
		for i := range n {
			special := marked && i == n-1
			lots = append(lots, Lot{Up: i < face && face <= n || special && face == 0, Marked: special})
		}
	}
	return lots
}

func (s *Set) validateLook() error {
	switch hasLots := s.Look == Cowries || s.Look == Sticks; {
	case int(s.Look) >= len(lookNames):
		return fmt.Errorf("there is no %v; the looks are %v", s.Look, lookNames)
	case !hasLots && s.Lots != 0:
		return fmt.Errorf("a set with %d Lots needs the Look of cowries or sticks", s.Lots)
	case hasLots && (s.Lots < 1 || s.Lots > MaxFace):
		return fmt.Errorf("a die of %v has 1 to %d Lots, not %d", s.Look, MaxFace, s.Lots)
	}
	return nil
}
