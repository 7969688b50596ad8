// Package record is the syntax of game records, as text and as JSON. It splits
// a record into its parts and joins them again, and knows nothing of what they
// mean: package variant checks that, by replaying them.
package record

import (
	"encoding/json"
	"fmt"

	"github.com/homeward-go/homeward/board"
)

// Format starts every record.
const Format = "homeward record"

// The versions of the format. Each must load in every later release.
const (
	// Version1 has rules, dice, names, rolls, moves and resignations.
	Version1 = 1
	// Latest is the one that is written. Version 2 added who holds each seat,
	// tags, who made an action, passing and ending on score. Version 3 added
	// dice for each seat, words, and actions that leave a game stuck.
	Latest = 3
)

// Limits, which hold for saving as for loading.
const (
	MaxSize = 16 << 20
	// MaxField is for the dice and the rolls ahead, which take eight times
	// their size to hold.
	MaxField = 1 << 20
	MaxTags  = 100
)

// The errors of those limits.
var (
	ErrSize      = fmt.Errorf("a record has at most %d MiB", MaxSize>>20)
	ErrFieldSize = fmt.Errorf("a field of a record, such as its dice, has at most %d MiB", MaxField>>20)
	ErrTags      = fmt.Errorf("a game has at most %d tags", MaxTags)
)

// A Record is a whole game, to be written. The struct tags are the JSON form.
type Record struct {
	Format  string                `json:"format"`
	Version int                   `json:"version"`
	Rules   string                `json:"rules"`
	Edition int                   `json:"edition,omitempty"` // the version that the rules are played by, if it is an earlier one
	Start   string                `json:"start"`
	Names   map[board.Seat]string `json:"names,omitempty"`
	Seats   map[board.Seat]Seat   `json:"seats,omitempty"`
	Tags    map[string]string     `json:"tags,omitempty"`
	Dice    string                `json:"dice"`
	Ahead   string                `json:"ahead,omitempty"`
	Number  int                   `json:"number,omitempty"`
	Actions []Action              `json:"actions"`
	End     string                `json:"end"`
}

// A Seat says who holds a seat.
type Seat struct {
	Holder string `json:"holder"`
	Bot    string `json:"bot,omitempty"`
}

// An Action has the text of each part of an action.
type Action struct {
	Number json.Number `json:"number,omitempty"`
	Undone bool        `json:"undone,omitempty"`
	Seat   string      `json:"seat"`
	Kind   string      `json:"kind"`
	Roll   string      `json:"roll,omitempty"`
	Given  bool        `json:"given,omitempty"`
	Word   string      `json:"word,omitempty"`
	Move   string      `json:"move,omitempty"`
	Stuck  bool        `json:"stuck,omitempty"`
	Reason *Reason     `json:"reason,omitempty"`
	By     string      `json:"by,omitempty"`
}

// A Reason says why a game was ended on score.
type Reason struct {
	Code string `json:"code"`
	Text string `json:"text"`
}
