package variant

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

const recordFormat = "homeward record"

// A record is a game as both forms write it. The tags are the JSON form.
type record struct {
	Format  string                `json:"format"`
	Version int                   `json:"version"`
	Rules   string                `json:"rules"`
	Start   string                `json:"start"`
	Names   map[board.Seat]string `json:"names,omitempty"`
	Dice    string                `json:"dice"`
	Ahead   string                `json:"ahead,omitempty"`
	Number  int                   `json:"number,omitempty"`
	Actions []recordAction        `json:"actions"`
	End     string                `json:"end"`
}

type recordAction struct {
	Number json.Number `json:"number,omitempty"`
	Undone bool        `json:"undone,omitempty"`
	Seat   string      `json:"seat"`
	Kind   string      `json:"kind"`
	Roll   string      `json:"roll,omitempty"`
	Given  bool        `json:"given,omitempty"`
	Move   string      `json:"move,omitempty"`
}

func (g *Game) record() (record, error) {
	rules, err := g.rules.FullText()
	if err != nil {
		return record{}, err
	}
	rec := record{
		Format: recordFormat, Version: recordVersion, Rules: rules, Start: g.marks[0].String(), End: g.state.String(),
		Names: map[board.Seat]string{}, Actions: make([]recordAction, len(g.deeds)),
	}
	for seat, name := range g.names {
		if name != "" {
			rec.Names[board.Seat(seat)] = name
		}
	}
	var ok bool
	if rec.Dice, ok = dice.FormatSource(g.source); !ok {
		rec.Dice, _ = dice.FormatSource(dice.Crypto())
	}
	last, drawn := 0, 0
	for i, d := range g.deeds {
		a := recordAction{Undone: i >= g.done, Seat: d.seat.String(), Kind: d.kind.String(), Roll: d.roll.String(), Given: d.given, Move: d.move.String()}
		if !a.Undone {
			a.Number, last = json.Number(strconv.Itoa(d.number)), d.number
		}
		if d.draws() {
			drawn++
		}
		rec.Actions[i] = a
	}
	if g.number != last {
		rec.Number = g.number
	}
	var ahead []string
	for _, roll := range g.drawn[drawn:] {
		ahead = append(ahead, roll.String())
	}
	if rec.Ahead = strings.Join(ahead, " "); max(len(rec.Ahead), len(rec.Dice)) > maxField {
		return record{}, errFieldSize
	}
	return rec, nil
}

// MarshalText returns the game's record as readable text, which [Load] reads.
// It holds everything, the dice to come included: publish the record of
// [Game.Public] instead. Rules with no name give [ErrUnnamed]. A source of dice
// from outside package dice is saved as [dice.Crypto].
func (g Game) MarshalText() ([]byte, error) {
	rec, err := g.record()
	if err != nil {
		return nil, err
	}
	text := fmt.Appendf(nil, "%s %d\nrules %s\nstart %s\n", rec.Format, rec.Version, rec.Rules, rec.Start)
	for seat := range board.Seat(board.MaxSeats) {
		if name, ok := rec.Names[seat]; ok {
			text = fmt.Appendf(text, "name %v %q\n", seat, name)
		}
	}
	text = fmt.Appendf(text, "dice %s\n", rec.Dice)
	if rec.Ahead != "" {
		text = fmt.Appendf(text, "ahead %s\n", rec.Ahead)
	}
	if rec.Number != 0 {
		text = fmt.Appendf(text, "number %d\n", rec.Number)
	}
	text = append(text, '\n')
	for _, a := range rec.Actions {
		text = a.appendText(text)
	}
	return loadable(fmt.Appendf(text, "\nend %s\n", rec.End), nil)
}

func (a recordAction) appendText(text []byte) []byte {
	if a.Undone {
		text = append(text, "undone"...)
	} else {
		text = append(text, a.Number...)
	}
	for _, word := range [...]string{a.Seat, a.Kind, a.Roll, a.Move} {
		if word != "" {
			text = append(append(text, ' '), word...)
		}
	}
	if a.Given {
		text = append(text, " given"...)
	}
	return append(text, '\n')
}

// MarshalJSON returns the same record as [Game.MarshalText], as a JSON object.
func (g Game) MarshalJSON() ([]byte, error) {
	rec, err := g.record()
	if err != nil {
		return nil, err
	}
	return loadable(json.Marshal(rec))
}

// loadable refuses to save what could not be loaded.
func loadable(data []byte, err error) ([]byte, error) {
	if len(data) > MaxRecord {
		return nil, errRecordSize
	}
	return data, err
}
