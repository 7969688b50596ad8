package board

import "math"

// A Point is a position on the table. X runs right and Y runs down, and one
// unit is the side of a plain cell.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Rotated returns p after some quarter turns about 0, 0: clockwise, or
// anticlockwise if quarters is negative. It makes every arm of a board from one.
func (p Point) Rotated(quarters int) Point {
	for range quarters & 3 {
		p = Point{-p.Y, p.X}
	}
	return p
}

// Rectangle returns the outline that has a and b at opposite corners.
func Rectangle(a, b Point) []Point { return []Point{a, {b.X, a.Y}, b, {a.X, b.Y}} }

func (p Point) add(q Point) Point        { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) times(k float64) Point    { return Point{p.X * k, p.Y * k} }
func (p Point) distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// turn rotates p clockwise about the origin.
func (p Point) turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// inside reports whether p lies in a polygon: a ray from it crosses an odd
// number of edges.
func (p Point) inside(polygon []Point) (in bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			in = !in
		}
	}
	return in
}

// tidy drops the last bits of p, which differ between processors.
func (p Point) tidy() Point {
	round := func(x float64) float64 { return math.Floor(x*1000+0.5001) / 1000 }
	return Point{round(p.X), round(p.Y)}
}

// mapPoints returns a new slice that holds f of each point.
func mapPoints(points []Point, f func(Point) Point) []Point {
	if len(points) == 0 {
		return nil
	}
	mapped := make([]Point, len(points))
	for i, p := range points {
		mapped[i] = f(p)
	}
	return mapped
}

// A box is the smallest rectangle round the points that it has taken in.
type box struct{ min, max Point }

func boxAt(centre, size Point) box {
	return box{centre.add(size.times(-0.5)), centre.add(size.times(0.5))}
}

func (b box) with(points ...Point) box {
	for _, p := range points {
		b.min = Point{min(b.min.X, p.X), min(b.min.Y, p.Y)}
		b.max = Point{max(b.max.X, p.X), max(b.max.Y, p.Y)}
	}
	return b
}

func (b box) overlaps(c box) bool {
	return b.min.X < c.max.X && c.min.X < b.max.X && b.min.Y < c.max.Y && c.min.Y < b.max.Y
}
