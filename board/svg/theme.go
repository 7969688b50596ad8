package svg

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// A Theme is a set of colours, and the [Option] that selects them. A Theme
// other than those below looks like Classic, the default.
type Theme string

// The themes.
const (
	Classic Theme = "classic"
	Pastel  Theme = "pastel"
	Night   Theme = "night"
	Wood    Theme = "wood"
)

// Themes returns every theme, for a menu.
func Themes() []Theme { return []Theme{Classic, Pastel, Night, Wood} }

// Colour returns a seat's colour as #rrggbb, or grey if there is no such seat.
func (t Theme) Colour(seat board.Seat) string { return t.Palette().Seat(seat).String() }

func (t Theme) apply(p *picture) { p.Palette = t.Palette() }

// A Palette is the colours of a [Theme].
type Palette struct {
	Ground, Frame RGB // of the table
	Cloth         RGB
	Cell, Safe    RGB // of cells that have no seat's colour
	Line, Ink     RGB // of the cells' edges, and of writing
	bySeat        [board.MaxSeats]RGB
	grain         bool
}

// Palette returns the theme's colours, for a front end that draws by itself.
func (t Theme) Palette() Palette {
	switch Theme(words.Clean(string(t))) {
	case Pastel:
		return Palette{
			Ground: 0xf6eff7, Frame: 0xd8c9e3, Cloth: 0xb995c4, Cell: 0xfffdfb, Safe: 0xebe3f2, Line: 0x9d8db0, Ink: 0x54486a,
			bySeat: [...]RGB{0xf2929b, 0xf5d27a, 0x8fbcee, 0x8fd3ae, 0xc0a3e8, 0xf8b283},
		}
	case Night:
		return Palette{
			Ground: 0x0f1527, Frame: 0x2c3860, Cloth: 0x5c2549, Cell: 0x293557, Safe: 0x3f4e7d, Line: 0x0a0e1b, Ink: 0xe8edff,
			bySeat: [...]RGB{0xf0506e, 0xeebf3f, 0x409cf5, 0x2dc48d, 0xa77bf3, 0xf98a3c},
		}
	case Wood:
		return Palette{
			Ground: 0xd9ab6f, Frame: 0x6b4222, Cloth: 0x64202a, Cell: 0xf7e7c6, Safe: 0xe4c994, Line: 0x6b4626, Ink: 0x3d2512,
			bySeat: [...]RGB{0xb5382d, 0xdfa526, 0x2f6696, 0x48803f, 0x774a8a, 0xcf6a24}, grain: true,
		}
	default:
		return Palette{
			Ground: 0xf3efe4, Frame: 0x27324a, Cloth: 0x7a1c38, Cell: 0xffffff, Safe: 0xe2e6ee, Line: 0x59647a, Ink: 0x1d2537,
			bySeat: [...]RGB{0xe5383b, 0xf9c113, 0x1f7ae0, 0x22a455, 0x8e4fd1, 0xf77f1b},
		}
	}
}

// Seat returns a seat's colour, or grey if there is no such seat.
func (p Palette) Seat(s board.Seat) RGB {
	if s < 0 || s >= board.MaxSeats {
		return 0x808080
	}
	return p.bySeat[s]
}

// An RGB is a colour as 0xrrggbb. It is a color.Color.
type RGB uint32

// RGBA returns the colour's levels from 0 to 0xffff. It is opaque.
func (c RGB) RGBA() (r, g, b, a uint32) {
	level := func(shift int) uint32 { return uint32(c>>shift&0xff) * 0x101 }
	return level(16), level(8), level(0), 0xffff
}

const (
	black RGB = 0x000000
	white RGB = 0xffffff
)

// mix returns c with some hundredths of d in it.
func (c RGB) mix(d RGB, percent RGB) RGB {
	var mixed RGB
	for shift := 0; shift < 24; shift += 8 {
		mixed |= ((c>>shift&0xff)*(100-percent) + (d>>shift&0xff)*percent) / 100 << shift
	}
	return mixed
}

// contrast returns a colour that can be read on c.
func (c RGB) contrast() RGB {
	if 3*(c>>16)+6*(c>>8&0xff)+c&0xff > 1700 {
		return c.mix(black, 55)
	}
	return white
}

// String returns the colour as #rrggbb.
func (c RGB) String() string {
	text := []byte("#000000")
	for i := range 6 {
		text[6-i] = "0123456789abcdef"[c>>(4*i)&0xf]
	}
	return string(text)
}
