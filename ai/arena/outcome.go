package arena

import (
	"encoding/json"

	"github.com/homeward-go/homeward/board"
)

// An Outcome is how one game of a match went. Its JSON is one short line.
type Outcome struct {
	// Game is the game's number, from 1.
	Game int `json:"game"`
	// Seats gives the entrant in each seat, as an index into [Result.Scores].
	Seats map[board.Seat]int `json:"seats"`
	// Winner is an entrant too, or -1 if nobody won.
	Winner int    `json:"winner"`
	Ending Ending `json:"ending"`
	Rolls  int    `json:"rolls"`
	// Forfeited lists the entrants that forfeited, in order.
	Forfeited []int `json:"forfeited,omitempty"`

	// In a [Comparison], Baseline is the other game of the pair, in which
	// entrant 0 is the baseline. Luck is how many wins the judge thinks that
	// the rolls gave the first entrant, beyond what they gave the baseline.
	Baseline *Outcome `json:"baseline,omitempty"`
	Luck     float64  `json:"luck,omitempty"`
}

// An Ending is why a game stopped.
type Ending string

// The endings.
const (
	EndedByRules   Ending = "rules"   // in a win, or a first rank that rivals share
	EndedStuck     Ending = "stuck"   // on score, since no seat could ever move again
	EndedByForfeit Ending = "forfeit" // only one entrant was left
	EndedByLimit   Ending = "limit"   // unfinished, after [Match.MaxRolls]
)

const outcomeVersion = 1

// MarshalJSON writes the outcome with the version of its format.
func (o Outcome) MarshalJSON() ([]byte, error) {
	type plain Outcome
	return json.Marshal(struct {
		Version int `json:"version"`
		plain
		Baseline *plain `json:"baseline,omitempty"`
	}{outcomeVersion, plain(o), (*plain)(o.Baseline)})
}
