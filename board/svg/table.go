package svg

import (
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// margin is the width of the table round the layout.
const margin = 0.5

// A table is a board, laid out for the seats in play.
type table struct {
	rules variant.Rules
	board *board.Board
	plan  board.Layout
	seats []board.Seat
	each  int // tokens
}

func tableOf(r variant.Rules) table {
	return table{rules: r, board: r.Board(), plan: r.Board().Plan(r.Tokens()), seats: r.Seats(), each: r.Tokens()}
}

// has reports whether a seat is in play and has a place, which may be the yard.
func (t table) has(seat board.Seat, p board.Place) bool {
	return slices.Contains(t.seats, seat) && (p == board.Yard || t.board.Cell(seat, p) != board.NoCell)
}

// at returns the centre of a place. That of the yard is the centre of its tray.
func (t table) at(seat board.Seat, p board.Place) point {
	if c := t.board.Cell(seat, p); c != board.NoCell {
		return t.plan.Points[c]
	}
	return t.plan.Yards[seat].At
}

func (t table) middle() point { return point{X: t.plan.Size.X / 2, Y: t.plan.Size.Y / 2} }

// next returns the place after p, which is before the last, on a seat's route.
func (t table) next(seat board.Seat, p board.Place) board.Place {
	for p++; t.board.Cell(seat, p) == board.NoCell && p < t.board.Last(); {
		p++
	}
	return p
}

func (t table) colour(c board.Cell) board.Seat {
	if seat, ok := t.plan.Colours[c]; ok {
		return seat
	}
	return board.NoSeat
}

func (t table) round(c board.Cell) bool { return t.plan.Round && t.plan.Outlines[c] == nil }

func (t table) shape(c board.Cell) path {
	switch {
	case t.plan.Outlines[c] != nil:
		return polygon(t.plan.Outlines[c]...)
	case t.plan.Round:
		return circle(t.plan.Points[c], t.plan.Width(c)/2-0.07)
	}
	return regular(t.plan.Points[c], 4, up/2, t.plan.Width(c)*math.Sqrt2/2)
}
