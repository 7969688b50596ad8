package variant

import (
	"errors"
	"fmt"
	"io"

	"github.com/homeward-go/homeward/variant/internal/record"
)

// MaxRecord is the most bytes that a record may have, as text or as JSON.
const MaxRecord = record.MaxSize

// A RecordError says where a record is at fault. If an action was illegal, Err
// holds the [Reason].
type RecordError struct {
	Line   int // from 1
	Action int // which of the record's actions, from 1; 0 if the fault is in none
	Err    error
}

// Error names the line and the fault.
func (e *RecordError) Error() string {
	if e.Action == 0 {
		return fmt.Sprintf("record line %d: %v", e.Line, e.Err)
	}
	return fmt.Sprintf("record line %d, action %d: %v", e.Line, e.Action, e.Err)
}

// Unwrap returns Err.
func (e *RecordError) Unwrap() error { return e.Err }

// Load reads a record in either form, as [Game.MarshalText] or
// [Game.MarshalJSON] wrote it. It replays and checks every action, and every
// roll that the record's dice can vouch for. A fault is a [*RecordError].
//
// The options override the record. Use [WithDice] to go on with a source of
// your own, which a record cannot hold.
func Load(r io.Reader, opts ...GameOption) (*Game, error) {
	if r == nil {
		return nil, errors.New("reading the record: the reader is nil")
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxRecord+1))
	if err != nil {
		return nil, fmt.Errorf("reading the record: %w", err)
	}
	return load(data, opts)
}

func load(data []byte, opts []GameOption) (*Game, error) {
	l := &loader{opts: opts}
	err := record.Read(data, l)
	if fault := (*record.Error)(nil); errors.As(err, &fault) {
		return nil, (*RecordError)(fault)
	}
	if err != nil {
		return nil, err
	}
	return l.game, nil
}

// UnmarshalText replaces g with the game that [Load] reads from text. After an
// error g is as it was.
func (g *Game) UnmarshalText(text []byte) error {
	loaded, err := load(text, nil)
	if err == nil {
		*g = *loaded
	}
	return err
}

// UnmarshalJSON is [Game.UnmarshalText] for encoding/json.
func (g *Game) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return g.UnmarshalText(data)
}
