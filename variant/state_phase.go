package variant

import (
	"fmt"
	"strconv"
)

// A Phase says what a game is waiting for.
type Phase uint8

// The phases.
const (
	Rolling Phase = iota // the seat whose turn it is must roll
	Moving               // it must move, and it has a legal move
	Over                 // the game has a winner
)

var phaseNames = [...]string{"rolling", "moving", "over"}

// String returns "rolling", "moving" or "over".
func (p Phase) String() string {
	if p > Over {
		return "phase " + strconv.Itoa(int(p))
	}
	return phaseNames[p]
}

// MarshalText returns "rolling", "moving" or "over".
func (p Phase) MarshalText() ([]byte, error) {
	if p > Over {
		return nil, fmt.Errorf("there is no %v", p)
	}
	return []byte(p.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Phase) UnmarshalText(text []byte) error {
	i, err := indexOfWord("phase", text, []string{Rolling.String(), Moving.String(), Over.String()})
	if err == nil {
		*p = Phase(i)
	}
	return err
}
