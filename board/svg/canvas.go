package svg

import (
	"fmt"
	"math"
	"strings"
	"unicode"
)

// A canvas collects SVG elements. None has an id, a class or a style sheet, so
// that pictures in one page cannot affect each other.
type canvas struct{ strings.Builder }

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func (c *canvas) fill(d path, colour RGB) {
	if d != "" {
		c.printf(`<path d="%s" fill="%v"/>`, d, colour)
	}
}

// wash fills with a colour that lets what is under it show through. Only rgba
// does that everywhere: resvg can abort on an opacity outside the view, and
// ImageMagick ignores fill-opacity.
func (c *canvas) wash(d path, colour RGB, opacity number) {
	if d != "" {
		c.printf(`<path d="%s" fill="rgba(%d,%d,%d,%v)"/>`, d, colour>>16, colour>>8&0xff, colour&0xff, opacity)
	}
}

func (c *canvas) outlined(d path, inside, edge RGB, width number) {
	if d != "" {
		c.printf(`<path d="%s" fill="%v" stroke="%v" stroke-width="%v"/>`, d, inside, edge, width)
	}
}

func (c *canvas) stroke(d path, colour RGB, width number) {
	if d != "" {
		c.printf(`<path d="%s" stroke="%v" stroke-width="%v"/>`, d, colour, width)
	}
}

func (c *canvas) dashed(d path, colour RGB, width, dash, gap number) {
	if d != "" {
		c.printf(`<path d="%s" stroke="%v" stroke-width="%v" stroke-dasharray="%v %v"/>`, d, colour, width, dash, gap)
	}
}

// pill draws a rectangle whose corners have a radius.
func (c *canvas) pill(centre, size point, radius number, inside, edge RGB, width number) {
	c.printf(`<rect x="%v" y="%v" width="%v" height="%v" rx="%v" fill="%v" stroke="%v" stroke-width="%v"/>`,
		number(centre.X-size.X/2), number(centre.Y-size.Y/2), number(size.X), number(size.Y), radius, inside, edge, width)
}

// text centres a line on a point. It is set large and scaled down, since
// browsers round tiny font sizes.
func (c *canvas) text(centre point, size float64, colour RGB, text string) {
	c.turnedText(centre, 0, size, colour, text)
}

func (c *canvas) turnedText(centre point, angle, size float64, colour RGB, text string) {
	turn := ""
	if degrees := number(angle * 180 / math.Pi).String(); degrees != "0" {
		turn = "rotate(" + degrees + ")"
	}
	c.printf(`<text transform="translate(%s)%sscale(.01)" y="%v" font-size="%v" font-family="system-ui,sans-serif" `+
		`font-weight="700" text-anchor="middle" fill="%v">%s</text>`,
		coordinates(centre), turn, number(size*35), number(size*100), colour, escape(text))
}

// escape makes any string safe as the text of an element, in XML and in HTML.
func escape(text string) string {
	printable := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r == 0xfffe, r == 0xffff:
			return unicode.ReplacementChar
		}
		return r
	}, text)
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;").Replace(printable)
}
