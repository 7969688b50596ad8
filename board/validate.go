package board

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/homeward-go/homeward/internal/words"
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
	case len(b.Aside) != 0 && len(b.Aside) != len(b.Routes):
		return fmt.Errorf("the board has places aside for %d seats, and routes for %d", len(b.Aside), len(b.Routes))
	case b.Places() > MaxPlaces:
		return fmt.Errorf("red has %d places on its route and %d aside; the limit is %d in all", len(b.Routes[0]), len(b.Aside[0]), MaxPlaces)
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
		faults = append(faults, b.validateRoute(seat), b.validateAside(seat))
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
	if err := words.JoinFaults(faults...); err != nil {
		return err
	}
	return b.validateLayout()
}

func (b *Board) validateRoute(seat Seat) error {
	route := b.Routes[seat]
	if len(route) != len(b.Routes[0]) {
		return fmt.Errorf("%v's route has %d places and red's has %d; give the shorter one NoCell at the places that it skips",
			seat, len(route), len(b.Routes[0]))
	}
	var before Kind
	for i, c := range route {
		p := Place(i)
		if c == NoCell {
			if why := b.whyNeeded(p); why != "" {
				return fmt.Errorf("%v's route skips place %d, which is %s", seat, p, why)
			}
			continue
		}
		if err := b.validatePlace(seat, p); err != nil {
			return err
		}
		kind := b.Cells[c].Kind
		model, modelKind := b.firstWith(p)
		switch {
		case kind != modelKind:
			return fmt.Errorf("%v's place %d is a %s cell and %v's is not", seat, p, kind, model)
		case slices.Index(kindOrder, kind) < slices.Index(kindOrder, before) && (!b.Revisits || before == Parking):
			return fmt.Errorf("%v's place %d is a %s cell out of order; a route runs %v", seat, p, kind, kindOrder)
		case kind == Goal && p != b.Last():
			return fmt.Errorf("%v's place %d is a goal before the end of the route", seat, p)
		}
		for other := range seat {
			if kind != Ring && slices.Contains(b.Routes[other], c) {
				return fmt.Errorf("%v and %v share cell %d, a private %s cell", other, seat, c, kind)
			}
		}
		before = kind
	}
	if b.Home(0) || !b.Home(b.Last()) {
		return fmt.Errorf("%v's route must start away from home, and end on a goal or parking cell", seat)
	}
	return nil
}

// validatePlace checks what holds on a route and aside alike.
func (b *Board) validatePlace(seat Seat, p Place) error {
	c := b.Cell(seat, p)
	first, _ := b.Place(seat, c)
	switch {
	case c < 0 || int(c) >= len(b.Cells):
		return fmt.Errorf("%v's place %d is cell %d, which the board lacks", seat, p, c)
	case first < p && !b.Revisits:
		return fmt.Errorf("%v's route passes through cell %d twice, at places %d and %d; set Revisits if that is meant", seat, c, first, p)
	case first < p && b.Cells[c].Kind == Parking:
		return fmt.Errorf("%v's route parks on cell %d twice, at places %d and %d", seat, c, first, p)
	}
	return nil
}

// firstWith returns the first seat that does not skip a place, and the kind of its cell.
func (b *Board) firstWith(p Place) (Seat, Kind) {
	for seat := range Seat(len(b.Routes)) {
		if b.Cell(seat, p) != NoCell {
			return seat, b.Info(seat, p).Kind
		}
	}
	return NoSeat, ""
}

// whyNeeded says why no route may skip a place, or nothing if one may.
func (b *Board) whyNeeded(p Place) string {
	_, kind := b.firstWith(p)
	switch {
	case p == 0:
		return "the start"
	case p == b.Last() || kind == Parking || b.Home(p-1):
		return "a home place"
	case kind == Pad:
		return "a pad"
	case slices.ContainsFunc(b.Shortcuts, func(s Shortcut) bool { return s.From == p || s.To == p }):
		return "the end of a shortcut"
	}
	return ""
}

func (b *Board) validateAside(seat Seat) error {
	aside := b.aside(seat)
	switch {
	case len(aside) != len(b.aside(Red)):
		return fmt.Errorf("%v has %d places aside and red has %d", seat, len(aside), len(b.aside(Red)))
	case len(b.Routes[seat]) != len(b.Routes[0]):
		return nil // the places have no numbers yet
	}
	for i, c := range aside {
		p := b.Last() + 1 + Place(i)
		if err := b.validatePlace(seat, p); err != nil {
			return err
		}
		if kind := b.Cells[c].Kind; kind != Ring {
			return fmt.Errorf("%v's place %d, aside, is cell %d, a %s cell; it must be a ring cell", seat, p, c, kind)
		}
	}
	return nil
}

const (
	maxLabel   = 12  // characters
	maxReach   = 500 // bounds the memory that a drawing takes
	minSpacing = 0.5 // between the centres of cells
	maxWidth   = 10
)

func (b *Board) validateLayout() error {
	l := b.Layout
	switch {
	case len(l.Points) == 0 && len(l.Outlines)+len(l.Widths)+len(l.Cloth)+len(l.Yards) > 0:
		return errors.New("the layout has outlines, widths, a cloth or yards, but no points")
	case len(l.Points) != 0 && len(l.Points) != len(b.Cells):
		return fmt.Errorf("the layout has %d points for %d cells", len(l.Points), len(b.Cells))
	case len(l.Yards) != 0 && len(l.Yards) != len(b.Routes):
		return fmt.Errorf("the layout has %d yards for %d seats", len(l.Yards), len(b.Routes))
	}
	var faults []error
	fault := func(format string, args ...any) {
		faults = append(faults, fmt.Errorf("in the layout, "+format, args...))
	}
	for i, p := range l.Points {
		near := func(q Point) bool { return math.Abs(p.X-q.X) < minSpacing && p.distance(q) < minSpacing }
		if offTable(p) {
			fault("cell %d is at %v; coordinates must be within ±%d", i, p, maxReach)
		} else if j := slices.IndexFunc(l.Points[:i], near); j >= 0 {
			fault("cells %d and %d overlap at %v; neighbours lie 1 apart", j, i, p)
		}
	}
	area := func(name string, a Area) {
		switch {
		case a.Size.X < 1 || a.Size.Y < 1:
			fault("%s has the size %v; it needs at least 1 by 1", name, a.Size)
		case slices.ContainsFunc(slices.Concat([]Point{a.At, a.Size}, a.Outline, a.Slots), offTable):
			fault("%s must be within ±%d", name, maxReach)
		}
	}
	for i, y := range l.Yards {
		area(Seat(i).String()+"'s yard", y)
	}
	if l.Deck.At != (Point{}) || l.Deck.Size != (Point{}) {
		area("the deck", l.Deck)
	}
	line := func(noun string, i int, t Track) {
		switch j := slices.IndexFunc(t.Cells, func(c Cell) bool { return c < 0 || int(c) >= len(b.Cells) }); {
		case j >= 0:
			fault("%s %d passes through cell %d, which the board lacks", noun, i, t.Cells[j])
		case len(t.Cells) < 2:
			fault("%s %d must join two or more cells", noun, i)
		case t.Seat < NoSeat || int(t.Seat) >= len(b.Routes):
			fault("the seat of %s %d must be a seat of the board, or none", noun, i)
		}
	}
	for i, link := range l.Links {
		line("link", i, Track{NoSeat, link})
	}
	for i, slide := range l.Slides {
		line("slide", i, slide)
	}
	for i, arrow := range l.Arrows {
		line("arrow", i, arrow)
	}
	if l.Piece != "" && !slices.Contains(pieces, l.Piece) {
		fault("there is no piece %s; the pieces are %q", words.Quote(string(l.Piece)), pieces)
	}
	anOutline := fmt.Sprintf("three or more corners within ±%d", maxReach)
	if len(l.Cloth) > 0 && !isOutline(l.Cloth) {
		fault("the cloth must be %s", anOutline)
	}
	faults = append(faults,
		validateCells(b, "outline", l.Outlines, anOutline, isOutline),
		validateCells(b, "width", l.Widths, fmt.Sprintf("%v to %v", minSpacing, maxWidth),
			func(width float64) bool { return width >= minSpacing && width <= maxWidth }),
		validateCells(b, "colour", l.Colours, "a seat of the board, or none",
			func(s Seat) bool { return s >= NoSeat && int(s) < len(b.Routes) }),
		validateCells(b, "label", l.Labels, fmt.Sprintf("1 to %d printable characters", maxLabel), func(label string) bool {
			return label != "" && utf8.RuneCountInString(label) <= maxLabel && utf8.ValidString(label) && words.Printable(label)
		}),
		validateCells(b, "mark", l.Marks, "star, rosette, arrow, crossed or bullseye",
			func(m Mark) bool { return slices.Contains(marks, m) }))
	return words.JoinFaults(faults...)
}

// validateCells checks one of a layout's maps, in the order of the cells.
func validateCells[T any](b *Board, noun string, values map[Cell]T, want string, valid func(T) bool) error {
	var faults []error
	for _, c := range slices.Sorted(maps.Keys(values)) {
		if c < 0 || int(c) >= len(b.Cells) {
			faults = append(faults, fmt.Errorf("the layout's %ss name cell %d, which the board lacks", noun, c))
		} else if !valid(values[c]) {
			faults = append(faults, fmt.Errorf("in the layout, the %s of cell %d must be %s", noun, c, want))
		}
	}
	return words.JoinFaults(faults...)
}

func isOutline(corners []Point) bool {
	return len(corners) >= 3 && !slices.ContainsFunc(corners, offTable)
}

// offTable is also true of a point that is not a number.
func offTable(p Point) bool { return !(math.Abs(p.X) <= maxReach && math.Abs(p.Y) <= maxReach) }
