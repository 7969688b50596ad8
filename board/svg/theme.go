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
func (t Theme) Colour(seat board.Seat) string { return t.palette().seat(seat).String() }

func (t Theme) apply(p *picture) { p.palette = t.palette() }

type palette struct {
	ground, frame rgb
	cloth         rgb
	cell, safe    rgb // of cells that have no seat's colour
	line, ink     rgb
	colours       [board.MaxSeats]rgb
	grain         bool
}

func (t Theme) palette() palette {
	switch Theme(words.Clean(string(t))) {
	case Pastel:
		return palette{
			ground: 0xf6eff7, frame: 0xd8c9e3, cloth: 0xb995c4, cell: 0xfffdfb, safe: 0xebe3f2, line: 0x9d8db0, ink: 0x54486a,
			colours: [...]rgb{0xf2929b, 0xf5d27a, 0x8fbcee, 0x8fd3ae, 0xc0a3e8, 0xf8b283},
		}
	case Night:
		return palette{
			ground: 0x0f1527, frame: 0x2c3860, cloth: 0x5c2549, cell: 0x293557, safe: 0x3f4e7d, line: 0x0a0e1b, ink: 0xe8edff,
			colours: [...]rgb{0xf0506e, 0xeebf3f, 0x409cf5, 0x2dc48d, 0xa77bf3, 0xf98a3c},
		}
	case Wood:
		return palette{
			ground: 0xd9ab6f, frame: 0x6b4222, cloth: 0x64202a, cell: 0xf7e7c6, safe: 0xe4c994, line: 0x6b4626, ink: 0x3d2512,
			colours: [...]rgb{0xb5382d, 0xdfa526, 0x2f6696, 0x48803f, 0x774a8a, 0xcf6a24}, grain: true,
		}
	default:
		return palette{
			ground: 0xf3efe4, frame: 0x27324a, cloth: 0x7a1c38, cell: 0xffffff, safe: 0xe2e6ee, line: 0x59647a, ink: 0x1d2537,
			colours: [...]rgb{0xe5383b, 0xf9c113, 0x1f7ae0, 0x22a455, 0x8e4fd1, 0xf77f1b},
		}
	}
}

func (p palette) seat(s board.Seat) rgb {
	if s < 0 || s >= board.MaxSeats {
		return 0x808080
	}
	return p.colours[s]
}

// An rgb is a colour as 0xrrggbb.
type rgb uint32

const (
	black rgb = 0x000000
	white rgb = 0xffffff
)

// mix returns c with some hundredths of d in it.
func (c rgb) mix(d rgb, percent rgb) rgb {
	var mixed rgb
	for shift := 0; shift < 24; shift += 8 {
		mixed |= ((c>>shift&0xff)*(100-percent) + (d>>shift&0xff)*percent) / 100 << shift
	}
	return mixed
}

// contrast returns a colour that can be read on c.
func (c rgb) contrast() rgb {
	if 3*(c>>16)+6*(c>>8&0xff)+c&0xff > 1700 {
		return c.mix(black, 55)
	}
	return white
}

func (c rgb) String() string {
	text := []byte("#000000")
	for i := range 6 {
		text[6-i] = "0123456789abcdef"[c>>(4*i)&0xf]
	}
	return string(text)
}
