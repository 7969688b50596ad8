package board

import (
	"errors"
	"fmt"
	"slices"
)

const maxCells = 1024

var kindOrder = []Kind{Pad, Ring, Column, Parking, Goal}

// Validate reports everything that makes b unfit to play on.
func (b *Board) Validate() error {
	switch {
	case b == nil:
		return errors.New("the board is nil")
	case len(b.Routes) < 2 || len(b.Routes) > MaxSeats:
		return fmt.Errorf("the board has %d routes; it needs 2 to %d", len(b.Routes), MaxSeats)
	case len(b.Routes[0]) < 2 || len(b.Routes[0]) > MaxPlaces:
		return fmt.Errorf("red's route has %d places; it needs 2 to %d", len(b.Routes[0]), MaxPlaces)
	case len(b.Cells) > maxCells:
		return fmt.Errorf("the board has %d cells; the limit is %d", len(b.Cells), maxCells)
	}
	var faults []error
	for c, info := range b.Cells {
		if !slices.Contains(kindOrder, info.Kind) {
			faults = append(faults, fmt.Errorf("cell %d has the kind %q; the kinds are %v", c, info.Kind, kindOrder))
		}
	}
	for seat := range Seat(len(b.Routes)) {
		faults = append(faults, b.validateRoute(seat))
	}
	for _, s := range b.Shortcuts {
		first, _ := b.Shortcut(s.From)
		switch {
		case s.From < 0 || s.To < 0 || s.From > b.Last() || s.To > b.Last() || s.From == s.To:
			faults = append(faults, fmt.Errorf("the shortcut from %d to %d must join two places from 0 to %d", s.From, s.To, b.Last()))
		case b.Home(s.From):
			faults = append(faults, fmt.Errorf("the shortcut from %d starts at home", s.From))
		case first != s:
			faults = append(faults, fmt.Errorf("two shortcuts start at %d", s.From))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return b.validateLayout()
}

func (b *Board) validateRoute(seat Seat) error {
	route := b.Routes[seat]
	if len(route) != len(b.Routes[0]) {
		return fmt.Errorf("%v's route has %d places and red's has %d", seat, len(route), len(b.Routes[0]))
	}
	for i, c := range route {
		p := Place(i)
		if c < 0 || int(c) >= len(b.Cells) {
			return fmt.Errorf("%v's place %d is cell %d, which the board lacks", seat, p, c)
		}
		kind := b.Cells[c].Kind
		switch {
		case slices.Index(route, c) < i:
			return fmt.Errorf("%v's route passes through cell %d twice", seat, c)
		case kind != b.Info(Red, p).Kind:
			return fmt.Errorf("%v's place %d is a %s cell and red's is not", seat, p, kind)
		case slices.Index(kindOrder, kind) < slices.Index(kindOrder, b.Info(seat, p-1).Kind):
			return fmt.Errorf("%v's place %d is a %s cell out of order; a route runs %v", seat, p, kind, kindOrder)
		case kind == Goal && p != b.Last():
			return fmt.Errorf("%v's place %d is a goal before the end of the route", seat, p)
		}
		for other := range seat {
			if kind != Ring && slices.Contains(b.Routes[other], c) {
				return fmt.Errorf("%v and %v share cell %d, a private %s cell", other, seat, c, kind)
			}
		}
	}
	if b.Home(0) || !b.Home(b.Last()) {
		return fmt.Errorf("%v's route must start away from home, and end on a goal or parking cell", seat)
	}
	return nil
}
