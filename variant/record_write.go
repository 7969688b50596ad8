package variant

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/record"
)

// MarshalText returns the game's record as readable text, which [Load] reads.
// It holds everything, the dice to come included: publish the record of
// [Game.Public] instead. Rules with no name give [ErrUnnamed]. A source of dice
// from outside package dice is saved as [dice.Crypto].
func (g Game) MarshalText() ([]byte, error) {
	rec, err := g.record()
	if err != nil {
		return nil, err
	}
	return rec.Text()
}

// MarshalJSON returns the same record as [Game.MarshalText], as a JSON object.
func (g Game) MarshalJSON() ([]byte, error) {
	rec, err := g.record()
	if err != nil {
		return nil, err
	}
	return rec.JSON()
}

// recordVersion returns the earliest version that can hold the game and its
// actions, so that as many releases as possible can load it.
func (g *Game) recordVersion(actions []storedAction) int {
	if g.holders != [board.MaxSeats]Actor{} || len(g.tags) > 0 || slices.ContainsFunc(actions, storedAction.needsVersion2) ||
		g.rules.e.differsInVersion1() {
		return record.Version2
	}
	return record.Version1
}

func (a storedAction) needsVersion2() bool { return a.by != 0 || a.kind > ResignAction }

func (g *Game) record() (record.Record, error) {
	rules, err := g.rules.FullText()
	if err != nil {
		return record.Record{}, err
	}
	actions := slices.AppendSeq(g.done.AppendAbove(nil, 0), g.undone.Down())
	rec := record.Record{
		Format: record.Format, Version: g.recordVersion(actions), Rules: rules, Start: g.stateAt(0).String(), End: g.state.String(),
		Names: map[board.Seat]string{}, Seats: map[board.Seat]record.Seat{}, Tags: g.tags,
		Ahead: g.aheadText(), Actions: make([]record.Action, len(actions)),
	}
	if g.rules.e.lingers && rec.Version != record.Version1 {
		rec.Edition = record.Version1
	}
	for seat := range board.Seat(board.MaxSeats) {
		if name := g.names[seat]; name != "" {
			rec.Names[seat] = name
		}
		if holder := g.holders[seat]; holder != 0 {
			rec.Seats[seat] = record.Seat{Holder: holder.String(), Bot: g.bots[seat]}
		}
	}
	var ok bool
	if rec.Dice, ok = dice.FormatSource(g.source); !ok {
		rec.Dice, _ = dice.FormatSource(dice.Crypto())
	}
	for i, a := range actions {
		rec.Actions[i] = g.recordAction(a, i >= g.done.Len())
	}
	if g.done.Len() == 0 || g.number != int(g.done.Top().number) {
		rec.Number = g.number
	}
	return rec, nil
}

func (g *Game) recordAction(a storedAction, undone bool) record.Action {
	written := record.Action{
		Undone: undone, Seat: a.seat.String(), Kind: a.kind.String(),
		Roll: a.roll.String(), Given: a.given, Move: a.move.String(), By: actorTexts.word(a.by),
	}
	if !undone {
		written.Number = json.Number(strconv.Itoa(int(a.number)))
	}
	if reason := g.reasonFor(a); reason != nil {
		written.Reason = &record.Reason{Code: reason.Code, Text: reason.Text}
	}
	return written
}

// aheadText lists the rolls ahead that no undone action holds.
func (g *Game) aheadText() string {
	ahead := g.ahead
	for a := range g.undone.Down() {
		if a.draws() {
			ahead.Pop()
		}
	}
	var texts []string
	for roll := range ahead.Down() {
		texts = append(texts, roll.String())
	}
	return strings.Join(texts, " ")
}
