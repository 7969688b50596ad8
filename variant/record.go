package variant

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/homeward-go/homeward/dice"
)

// MaxRecord is the most bytes that a record may have, as text or as JSON.
const MaxRecord = 16 << 20

// recordVersion is the format that is written. Every earlier one must still load.
const recordVersion = 1

// maxField is for the dice and the rolls ahead, which take eight times their
// size to hold.
const maxField = 1 << 20

var (
	errRecordSize = fmt.Errorf("a record has at most %d MiB", MaxRecord>>20)
	errFieldSize  = fmt.Errorf("a field of a record, such as its dice, has at most %d MiB", maxField>>20)
)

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
	if len(data) > MaxRecord {
		return nil, errRecordSize
	}
	if i := bytes.IndexByte(data, 0); i >= 0 {
		return nil, &RecordError{Line: lineAt(data, i), Err: errors.New("there is a NUL byte; save the record as UTF-8")}
	}
	l := &loader{opts: opts, header: map[string]field{}}
	read := l.readText
	if data = bytes.TrimLeft(data, "\ufeff"); bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		read = l.readJSON
	}
	if err := read(data); err != nil {
		return nil, err
	}
	return l.game, nil
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(offset, len(data))], []byte("\n"))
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

// Public returns a copy of the game that knows nothing of the dice to come. Its
// record is the one to publish. It has no undone actions, and it rolls on with
// [dice.Crypto]; but of verifiable dice it keeps the pledge, and cannot roll.
func (g *Game) Public() *Game {
	c := g.Clone()
	if c.rules == (Rules{}) {
		return c
	}
	c.source = dice.Crypto()
	if pledge, ok := dice.PledgeOf(g.source); ok {
		c.source = pledge
	}
	c.deeds, c.marks, c.drawn = slices.Clone(g.deeds[:g.done]), c.marks[:g.done/markEvery+1], slices.Clone(g.drawn[:g.used])
	return c
}

// Verify checks a game with verifiable dice against the secret that its server
// has revealed: that it is the one pledged, and that it gives every roll. It is
// for the player to check that the pledge in [Game.View] has the commitment
// that was shown before the game, and the player's own seed.
func (g *Game) Verify(secret dice.Secret) error {
	pledge, ok := dice.PledgeOf(g.source)
	if !ok {
		return errors.New("the game's dice are not verifiable")
	}
	source, err := pledge.Open(secret)
	if err != nil {
		return err
	}
	for n, roll := range g.drawn {
		if err := vouch(source, g.rules.Dice(), n, roll); err != nil {
			return err
		}
	}
	return nil
}

// vouch checks that a source gives a roll as its number n.
func vouch(source dice.Source, set dice.Set, n int, roll dice.Roll) error {
	want, err := source.Roll(set, n)
	if err == nil && want != roll {
		return because(ErrBadRoll, "roll %d is recorded as %v, but the dice give %v", n+1, roll, want)
	}
	return err
}
