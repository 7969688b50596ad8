package variant

import (
	"encoding/json"
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
)

// eventJSON has pointers so that a field that is absent differs from token 0,
// place 0 and red.
type eventJSON struct {
	Kind    EventKind     `json:"kind"`
	Seat    board.Seat    `json:"seat"`
	Token   *int          `json:"token,omitempty"`
	From    *board.Place  `json:"from,omitempty"`
	To      *board.Place  `json:"to,omitempty"`
	Path    []board.Place `json:"path,omitempty"`
	By      *board.Seat   `json:"by,omitempty"`
	Roll    *dice.Roll    `json:"roll,omitempty"`
	Faces   []int         `json:"faces,omitempty"`
	Counts  *Counts       `json:"counts,omitempty"`
	Steps   []int         `json:"steps,omitempty"`
	Reason  *Reason       `json:"reason,omitempty"`
	Carried bool          `json:"carried,omitempty"`
	Text    string        `json:"text"`
}

// MarshalJSON writes the fields that the event's kind has, its String as
// "text", and for Stepped and Bounced its Path. So that no client need parse a
// text, "faces" and "steps" repeat the roll and the counts as numbers. Tokens
// count from 0, and the yard is place -1.
func (e Event) MarshalJSON() ([]byte, error) {
	j := eventJSON{Kind: e.Kind, Seat: e.Seat, Roll: unlessZero(e.Roll), Counts: unlessZero(e.Counts), Reason: unlessZero(e.Reason), Text: e.String()}
	j.Faces, j.Steps, j.Carried = facesOf(e.Roll), stepsOf(e.Counts), e.Carried
	if e.Kind.hasToken() {
		j.Token, j.From, j.To = &e.Token, &e.From, &e.To
	}
	switch e.Kind {
	case Stepped, Bounced:
		j.Path = e.Path()
	case Captured:
		j.By = &e.By
	}
	return json.Marshal(j)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Event) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var read Event
	j := eventJSON{Token: &read.Token, From: &read.From, To: &read.To, By: &read.By, Roll: &read.Roll, Counts: &read.Counts, Reason: &read.Reason}
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	if !words.Printable(string(j.Kind) + read.Reason.Code + read.Reason.Text) {
		return fmt.Errorf("the event %s has a control character in its kind or its reason", words.Quote(string(j.Kind)))
	}
	read.Kind, read.Seat, read.Carried = j.Kind, j.Seat, j.Carried
	if j.Path != nil {
		read = read.passing(j.Path)
	}
	*e = read
	return nil
}

// hasToken is true of every kind that a Rule adds.
func (k EventKind) hasToken() bool {
	switch k {
	case Rolled, Bonus, CountsLost, RollAgain, TurnLost, TurnBegan, Finished, Resigned, Passed, Scored, Won:
		return false
	}
	return true
}

func facesOf(roll dice.Roll) []int {
	faces := make([]int, roll.Len())
	for i := range faces {
		faces[i] = roll.Face(i)
	}
	return faces
}

func stepsOf(counts Counts) []int {
	steps := make([]int, counts.Len())
	for i := range steps {
		steps[i] = counts.At(i).Steps()
	}
	return steps
}

func unlessZero[T comparable](v T) *T {
	var zero T
	if v == zero {
		return nil
	}
	return &v
}
