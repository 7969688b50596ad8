// Package svg draws any board and position as an SVG picture.
//
// [Draw] with no options gives the bare board. Options add the tokens of a
// [Position], the [Trail] of a move, the [Choices] on offer, a seat's [Route]
// or the players' [Names], and a [Theme] sets the colours.
//
// A cell is 40 pixels wide unless a page says otherwise, and the viewBox is in
// the units of [board.Board.Plan]. A page that animates its own tokens
// can therefore lay them over the bare board, at the points that a [Table] gives.
// A native front end draws everything itself, from a Table and a [Palette].
//
// A picture holds no id, style sheet or script, so any number can be put inline
// in one page.
package svg

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// An Option adds to a picture or changes its look. Order does not matter,
// except that the last Theme, Position, Deck, Title or Names counts.
type Option interface{ apply(*picture) }

type option func(*picture)

func (o option) apply(p *picture) { o(p) }

// Position draws the tokens of a state, and describes them for screen readers.
func Position(s variant.State) Option { return option(func(p *picture) { p.state = &s }) }

// Deck shows the cards that are left in a state, as Position does, but no tokens.
func Deck(s variant.State) Option { return option(func(p *picture) { p.deck = &s }) }

// Trail draws the way that a move goes: its steps, jumps, flights and bounce.
// A Trail for each way of a fork shows the choice.
// Pass [variant.Rules.Path] of the last move, or [variant.Rules.Reach] for an
// example.
func Trail(move variant.Path) Option {
	return option(func(p *picture) { p.trails = append(p.trails, move) })
}

// Choices highlights where each of the moves would end and, with a Position,
// the token that would make it and any rival's that it picks. An offer that
// picks no token has no mark.
func Choices(moves ...variant.Move) Option {
	moves = slices.Clone(moves)
	return option(func(p *picture) { p.choices = append(p.choices, moves...) })
}

// Route draws a seat's way from its start to its last place, with any laps and
// side ways, and numbers the places that matter.
func Route(seat board.Seat) Option {
	return option(func(p *picture) { p.routes = append(p.routes, seat) })
}

// Closeup crops the picture to its trails, if it has any.
func Closeup() Option { return option(func(p *picture) { p.closeup = true }) }

// Names writes each player's name at the seat's yard. A long name is cut short.
func Names(names map[board.Seat]string) Option {
	names = maps.Clone(names)
	return option(func(p *picture) { p.names = names })
}

// Title sets the picture's accessible name.
func Title(text string) Option { return option(func(p *picture) { p.title = text }) }

// A picture is a drawing in progress.
type picture struct {
	canvas
	Palette
	*Table

	title   string
	state   *variant.State
	deck    *variant.State
	trails  []variant.Path
	choices []variant.Move
	routes  []board.Seat
	names   map[board.Seat]string
	closeup bool
}

// Draw returns a picture of the board of r, as an SVG document that is also
// valid inside HTML. Whatever an option names that the board lacks is left out,
// and the zero Rules has no picture.
func Draw(r variant.Rules, opts ...Option) string {
	if r == (variant.Rules{}) {
		return ""
	}
	p := &picture{Table: NewTable(r), Palette: Classic.Palette(), title: "Game board"}
	for _, opt := range opts {
		if opt != nil {
			opt.apply(p)
		}
	}
	p.trails = slices.DeleteFunc(p.trails, func(move variant.Path) bool { return !p.hasPath(move) })
	p.choices = slices.DeleteFunc(p.choices, func(m variant.Move) bool { return m == variant.Move{} || m.Token() < 0 || !p.has(m.Seat(), m.To()) })
	var tokens []Token
	if p.state != nil {
		tokens = p.Tokens(*p.state)
	}

	// Without a size, converters and viewers draw a cell as one pixel, and without
	// stroke="none" ImageMagick draws a black edge a cell wide round every shape.
	const cellPixels = 40
	corner, size := p.view()
	frame := fmt.Sprintf(`viewBox="%s %s" width="%.0f" height="%.0f"`, coordinates(corner), coordinates(size), size.X*cellPixels, size.Y*cellPixels)
	const paint = `fill="none" stroke="none" stroke-linecap="round" stroke-linejoin="round"`
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" %s role="img" %s>`, frame, paint)
	p.printf("<title>%s</title>", escape(p.title))
	if p.state != nil {
		p.printf("<desc>%s</desc>", escape(describe(tokens)))
	}
	if p.cropped() {
		// A viewBox alone clips nothing in a frame of another shape, so an inner one
		// does. It repeats the outer, as ImageMagick takes its size from the last.
		p.printf(`<g transform="translate(%s)scale(%v)"><svg %s %s>`, coordinates(corner), 1.0/cellPixels, frame, paint)
	}
	p.drawAll(tokens)
	if p.cropped() {
		p.printf("</svg></g>")
	}
	p.printf("</svg>")
	return p.String()
}

func (p *picture) cropped() bool { return p.closeup && len(p.trails) > 0 }

// drawAll draws from the bottom layer up.
func (p *picture) drawAll(tokens []Token) {
	p.drawBoard()
	for _, seat := range p.seats {
		if slices.Contains(p.routes, seat) {
			p.drawRoute(seat)
		}
	}
	p.drawNames()
	for _, move := range p.trails {
		p.drawTrail(move)
	}
	p.drawChoices(tokens)
	for _, t := range tokens {
		p.drawToken(t)
	}
}

// Tokens is [Table.Tokens], for a program that needs no more of the table.
func Tokens(r variant.Rules, s variant.State) []Token { return NewTable(r).Tokens(s) }

// view returns the top left corner and the size of what the picture shows.
func (p *picture) view() (corner, size point) {
	low, high := point{X: -margin, Y: -margin}, point{X: p.Plan.Size.X + margin, Y: p.Plan.Size.Y + margin}
	if p.cropped() {
		const reach = 2.5 // round each leg's ends
		from, to := high, low
		for _, move := range p.trails {
			for i := range move.Len() {
				for _, at := range p.legPoints(move.Seat(), move.Leg(i)) {
					from = point{X: min(from.X, at.X-reach), Y: min(from.Y, at.Y-reach)}
					to = point{X: max(to.X, at.X+reach), Y: max(to.Y, at.Y+reach)}
				}
			}
		}
		low, high = point{X: max(low.X, from.X), Y: max(low.Y, from.Y)}, point{X: min(high.X, to.X), Y: min(high.Y, to.Y)}
	}
	return low, point{X: high.X - low.X, Y: high.Y - low.Y}
}

// describe lists the places of each seat's tokens.
func describe(tokens []Token) string {
	var text strings.Builder
	for _, t := range tokens {
		if t.Index == 0 {
			text.WriteString("; " + t.Seat.String() + ": ")
		} else {
			text.WriteString(", ")
		}
		if t.Place == board.Yard {
			text.WriteString("yard")
		} else {
			text.WriteString(t.Place.String())
		}
	}
	return strings.TrimPrefix(text.String(), "; ")
}
