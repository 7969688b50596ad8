package svg

import (
	"math"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
)

const nameSize, nameHeight = 0.42, 0.62

// A plot is a rectangle of the table.
type plot struct{ at, size point }

func (a plot) overlaps(b plot) bool {
	return math.Abs(a.at.X-b.at.X) < (a.size.X+b.size.X)/2 && math.Abs(a.at.Y-b.at.Y) < (a.size.Y+b.size.Y)/2
}

// drawNames puts each player's name on the edge of the yard's tray, away from the
// middle. A narrow tray may lie among the cells; a name that would hide one of
// them goes to free ground nearby.
func (p *picture) drawNames() {
	var taken []plot
	for _, at := range p.Plan.Points {
		taken = append(taken, plot{at, point{X: 2, Y: 2}})
	}
	for _, yard := range p.Plan.Yards {
		taken = append(taken, plot{yard.At, yard.Size})
	}
	for _, seat := range p.seats {
		name, width := shorten(strings.TrimSpace(p.names[seat]))
		if name == "" {
			continue
		}
		label := p.besideYard(seat, width)
		hides := func(at point) bool { return label.overlaps(plot{at, point{X: 0.4, Y: 0.4}}) }
		if tray := p.Plan.Yards[seat].Size; tray.X != tray.Y && slices.ContainsFunc(p.Plan.Points, hides) {
			label = p.freeNear(p.besideArm(seat), label, taken)
		}
		taken = append(taken, label)
		p.pill(label.at, label.size, nameHeight/2, p.Cell, p.Seat(seat).mix(black, 18), 0.06)
		p.text(label.at, nameSize, p.Ink, name)
	}
}

// shorten returns as much of a name as is shown, and the width that it needs.
func shorten(name string) (string, float64) {
	const longest = 14
	letters := []rune(name)
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
	}
	return string(letters), 0.5 + nameSize*textWidth(string(letters))
}

// textWidth returns about how wide a text is, if it is 1 high.
func textWidth(text string) (width float64) {
	for _, r := range text {
		width += 0.66
		if r >= 0x2e80 { // Chinese, Japanese, Korean and emoji are wide
			width += 0.4
		}
	}
	return width
}

func (t *Table) besideYard(seat board.Seat, width float64) plot {
	yard := t.Plan.Yards[seat]
	at := point{X: max(min(yard.At.X, t.Plan.Size.X-width/2), width/2), Y: yard.At.Y + yard.Size.Y/2 + 0.15}
	if yard.At.Y < t.Plan.Size.Y/2 {
		at.Y = 2*yard.At.Y - at.Y
	}
	return plot{at, point{X: width, Y: nameHeight}}
}

// besideArm returns a point out from a seat's yard and to one side, so that yards
// round the middle each get a corner of their own.
func (t *Table) besideArm(seat board.Seat) point {
	yard := t.Plan.Yards[seat].At
	return step(yard, heading(t.middle(), yard)+math.Pi/4, 6)
}

// freeNear returns the plot like wanted that is nearest to a point and clear of
// the taken ones, or wanted itself if the table is full.
func (t *Table) freeNear(near point, wanted plot, taken []plot) plot {
	const tries = 40 // each way
	best, nearest := wanted, math.Inf(1)
	spare := point{X: t.Plan.Size.X - wanted.size.X, Y: t.Plan.Size.Y - wanted.size.Y}
	for i := range (tries + 1) * (tries + 1) {
		x, y := float64(i%(tries+1))/tries, float64(i/(tries+1))/tries
		try := plot{point{X: wanted.size.X/2 + x*spare.X, Y: wanted.size.Y/2 + y*spare.Y}, wanted.size}
		if d := distance(try.at, near); d < nearest-0.001 && !slices.ContainsFunc(taken, try.overlaps) {
			best, nearest = try, d
		}
	}
	return best
}
