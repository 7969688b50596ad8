package svg

import (
	"math"
	"slices"

	"github.com/homeward-go/homeward/board"
)

const lineWidth = 0.04

func (p *picture) drawBoard() {
	p.drawGround()
	p.drawCloth()
	p.drawDeck()
	for seat, yard := range p.Plan.Yards {
		p.drawYard(board.Seat(seat), yard)
	}
	p.drawLinks()
	p.drawCells()
	p.drawSlides()
	p.drawMarks()
	p.drawShortcuts()
	p.drawArrows()
	p.drawLabels()
}

func (p *picture) drawGround() {
	const frame = 0.22
	size := p.Plan.Size
	p.pill(point{X: size.X / 2, Y: size.Y / 2}, point{X: size.X + 2*margin - frame, Y: size.Y + 2*margin - frame},
		0.42, p.Ground, p.Frame, frame)
	if !p.grain {
		return
	}
	var grain [2]path
	for i := range int(size.Y * 4) {
		y, sway := (float64(i)+0.5+0.4*math.Sin(float64(i*i)))/4, 0.45*math.Sin(float64(i)/3)
		grain[i%3%2] += line(point{X: -0.25, Y: y}) + path("C"+coordinates(point{X: size.X * 0.4, Y: y + sway})+" "+
			coordinates(point{X: size.X * 0.6, Y: y - sway})+" "+coordinates(point{X: size.X + 0.25, Y: y}))
	}
	p.stroke(grain[0], p.Ground.mix(p.Frame, 13), 0.03)
	p.stroke(grain[1], p.Ground.mix(p.Frame, 6), 0.11)
}

func (p *picture) drawCloth() {
	if len(p.Plan.Cloth) == 0 {
		return
	}
	hem := polygon(p.Plan.Cloth...)
	p.outlined(hem, p.Cloth, p.Cloth, 0.3)
	p.dashed(hem, p.Cloth.mix(white, 65), 0.06, 0.16, 0.2)
}

func (p *picture) drawYard(seat board.Seat, yard board.Area) {
	colour := p.Seat(seat)
	playing := slices.Contains(p.seats, seat)
	if !playing {
		colour = colour.mix(p.Ground, 60)
	}
	tray, rim := p.Cell.mix(colour, 22), colour
	if yard.Outline != nil {
		p.outlined(polygon(yard.Outline...), colour, p.Line, lineWidth)
		tray, rim = p.Cell, colour.mix(black, 18)
	}
	p.pill(yard.At, yard.Size, number(min(yard.Size.X, yard.Size.Y)/2), tray, rim, 0.1)
	if !playing {
		p.fill(emblem(seat, yard.At, 0.4), colour)
		return
	}
	var slots, emblems path
	size := slotSize(yard)
	for _, slot := range yard.Slots {
		slots += circle(slot, size*0.47)
		emblems += emblem(seat, slot, size*0.16)
	}
	p.outlined(slots, tray.mix(colour, 16), tray.mix(colour, 50), lineWidth)
	p.fill(emblems, tray.mix(colour, 50))
}

// drawLinks shows the way between cells that do not touch.
func (p *picture) drawLinks() {
	var lines path
	for _, link := range p.Plan.Links {
		lines += line(p.centres(link)...)
	}
	if lines == "" {
		lines = p.linkRoutes()
	}
	p.stroke(lines, p.Ground.mix(p.Ink, 60), 0.1)
}

// linkRoutes dots each route's gaps in its seat's colour, and returns the lines
// between its round cells.
func (p *picture) linkRoutes() (near path) {
	linked := map[[2]board.Cell]bool{}
	for seat, route := range p.board.Routes {
		route = slices.DeleteFunc(slices.Clone(route), func(c board.Cell) bool { return c == board.NoCell })
		var far path
		for i, to := range route[1:] {
			from := route[i]
			a, b := p.Plan.Points[from], p.Plan.Points[to]
			switch {
			case distance(a, b) > 1.5 && p.Plan.Outlines[from] == nil && p.Plan.Outlines[to] == nil && !p.Plan.Round:
				far += line(a, b)
			case (p.round(from) || p.round(to)) && !linked[[2]board.Cell{from, to}]:
				near += line(a, b)
			}
			linked[[2]board.Cell{from, to}] = true
		}
		p.dashed(far, p.Seat(board.Seat(seat)), 0.08, 0.01, 0.18)
	}
	return near
}

// layers gathers shapes by colour, since one path for each keeps a picture small.
type layers struct {
	colours []RGB
	shapes  []path
}

func (l *layers) add(d path, colour RGB) {
	if i := slices.Index(l.colours, colour); i >= 0 {
		l.shapes[i] += d
	} else {
		l.colours, l.shapes = append(l.colours, colour), append(l.shapes, d)
	}
}

func (p *picture) drawCells() {
	var cells layers
	for c := range board.Cell(len(p.board.Cells)) {
		cells.add(p.shape(c), p.CellColour(c, p.Palette))
	}
	edge, width := p.Line, number(lineWidth)
	if len(p.Plan.Outlines) == 0 && p.Plan.Round {
		edge, width = p.Ground.mix(p.Ink, 60), 0.06
	}
	for i, d := range cells.shapes {
		p.outlined(d, cells.colours[i], edge, width)
	}
}

func (p *picture) drawShortcuts() {
	for _, f := range p.Plan.Flights {
		angle := heading(f.From, f.To)
		tip := step(f.To, angle, -0.36)
		shaft := line(step(f.From, angle, 0.5), step(tip, angle, -0.35))
		p.stroke(shaft, p.Cell, 0.22)
		p.dashed(shaft, p.Seat(f.Seat), 0.12, 0.16, 0.2)
		p.outlined(arrowhead(tip, angle, 0.5), p.Seat(f.Seat), p.Cell, 0.05)
	}
	// Many jumps in a pattern are shown by the cells' colours, and need no arrows.
	const fewShortcuts = 4
	inPattern := len(p.board.Shortcuts) > fewShortcuts
	drawn := map[[2]board.Cell]bool{}
	for _, seat := range p.seats {
		for _, s := range p.board.Shortcuts {
			ends := [2]board.Cell{p.board.Cell(seat, s.From), p.board.Cell(seat, s.To)}
			colour := p.Plan.Colours[ends[0]]
			if s.Flight || drawn[ends] || inPattern && colour == seat && s.To > s.From && s.To-s.From <= board.Place(p.board.Seats()) {
				continue
			}
			drawn[ends] = true
			p.drawHop(p.at(seat, s.From), p.at(seat, s.To), p.Seat(colour), thinWidth)
		}
	}
}

// drawSlides draws each slide as a band from a triangle at its head to a disc at its end.
func (p *picture) drawSlides() {
	for _, slide := range p.Plan.Slides {
		points, colour := p.centres(slide.Cells), p.Seat(slide.Seat)
		ends := regular(points[0], 3, heading(points[0], points[1]), 0.44) + circle(points[len(points)-1], 0.33)
		edge := colour.mix(black, 30)
		p.stroke(line(points...), edge, 0.34)
		p.stroke(line(points...), colour, 0.26)
		p.outlined(ends, colour, edge, lineWidth)
	}
}

// drawArrows bows an arrow that leaps over cells, and leads any other through its own.
func (p *picture) drawArrows() {
	for _, arrow := range p.Plan.Arrows {
		points, colour := p.centres(arrow.Cells), p.trailColour(arrow.Seat)
		if len(points) == 2 && distance(points[0], points[1]) > 1.5 {
			p.drawHop(points[0], points[1], colour, thinWidth)
		} else {
			p.drawWalk(points, 0, colour, thinWidth)
		}
	}
}
