package svg

import (
	"math"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
)

type point = board.Point

// A path is SVG path data. Paths are joined by adding them.
type path string

// A number prints with two decimals at most. Its rounding leans a little, so
// that processors that differ in the last bit print the same picture.
type number float64

func (n number) String() string {
	return strconv.FormatFloat(math.Floor(float64(n)*100+0.5001)/100, 'f', -1, 64)
}

func coordinates(p point) string { return number(p.X).String() + " " + number(p.Y).String() }

func line(points ...point) path {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = coordinates(p)
	}
	return path("M" + strings.Join(texts, " "))
}

func polygon(corners ...point) path { return line(corners...) + "z" }

func circle(centre point, radius float64) path {
	radius = math.Floor(radius*100+0.5001) / 100 // a rounded width must match it
	arc := "a" + coordinates(point{X: radius, Y: radius}) + " 0 1 0 "
	return line(step(centre, 0, -radius)) + path(arc+number(2*radius).String()+" 0"+arc+number(-2*radius).String()+" 0z")
}

// regular returns a polygon whose corners take the radii in turn, starting at
// an angle.
func regular(centre point, corners int, angle float64, radii ...float64) path {
	points := make([]point, corners)
	for i := range points {
		points[i] = step(centre, angle+2*math.Pi*float64(i)/float64(corners), radii[i%len(radii)])
	}
	return polygon(points...)
}

const up = -math.Pi / 2

func star(centre point, radius float64) path { return regular(centre, 10, up, radius, radius*0.45) }

func rosette(centre point, radius float64) path {
	petals := circle(centre, radius*0.24)
	for i := range 8 {
		angle := float64(i) * math.Pi / 4
		petals += polygon(step(centre, angle, radius*0.32), step(centre, angle-0.33, radius*0.75),
			step(centre, angle, radius*1.1), step(centre, angle+0.33, radius*0.75))
	}
	return petals
}

// figure returns a shape that is symmetrical about its heading, from one half
// of its outline. In half, X runs along the heading.
func figure(centre point, heading, scale float64, half ...point) path {
	corners := make([]point, 2*len(half))
	for i, p := range half {
		axis := step(centre, heading, p.X*scale)
		corners[i] = step(axis, heading+math.Pi/2, p.Y*scale)
		corners[len(corners)-1-i] = step(axis, heading-math.Pi/2, p.Y*scale)
	}
	return polygon(corners...)
}

func arrow(centre point, heading, radius float64) path {
	return figure(centre, heading, radius, point{X: 1}, point{X: 0.1, Y: 0.8}, point{X: 0.1, Y: 0.3}, point{X: -0.9, Y: 0.3})
}

func arrowhead(tip point, heading, length float64) path {
	return figure(tip, heading, length, point{}, point{X: -1, Y: 0.6}, point{X: -0.78})
}

func plane(centre point, heading, radius float64) path {
	return figure(centre, heading, radius, point{X: 1, Y: 0.04}, point{X: 0.75, Y: 0.16}, point{X: 0.3, Y: 0.16},
		point{X: -0.2, Y: 0.95}, point{X: -0.42, Y: 0.95}, point{X: -0.16, Y: 0.16}, point{X: -0.6, Y: 0.12},
		point{X: -0.82, Y: 0.42}, point{X: -0.98, Y: 0.42}, point{X: -0.88})
}

// Emblem returns the shape that tells a seat apart without colour, as SVG path
// data that fits a circle of radius 1 about the origin: a circle for red, then
// a triangle, a square, a diamond, a cross and a hollow hexagon.
func Emblem(seat board.Seat) string { return string(emblem(seat, point{}, 1)) }

func emblem(seat board.Seat, centre point, radius float64) path {
	switch seat {
	case board.Yellow:
		return regular(centre, 3, up, radius)
	case board.Blue:
		return regular(centre, 4, up/2, radius*0.95)
	case board.Green:
		return regular(centre, 4, up, radius, radius*0.72)
	case board.Purple:
		return figure(centre, 0, radius*0.3, point{X: 3, Y: 1}, point{X: 1, Y: 1}, point{X: 1, Y: 3},
			point{X: -1, Y: 3}, point{X: -1, Y: 1}, point{X: -3, Y: 1})
	case board.Orange:
		// Hollow, or it would pass for the circle, which winds the other way.
		return regular(centre, 6, up, radius) + circle(centre, radius*0.48)
	default:
		return circle(centre, radius*0.78)
	}
}

// step returns the point at a distance from p, at an angle clockwise from right.
func step(p point, angle, distance float64) point {
	sin, cos := math.Sincos(angle)
	return point{X: p.X + distance*cos, Y: p.Y + distance*sin}
}

func heading(from, to point) float64  { return math.Atan2(to.Y-from.Y, to.X-from.X) }
func distance(from, to point) float64 { return math.Hypot(to.X-from.X, to.Y-from.Y) }
