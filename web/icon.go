package web

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
)

// icon draws the picture of static/icon.svg as a PNG, which phones need in
// order to install the game. It fills its square, since they cut their own shape.
func icon(side int) ([]byte, error) {
	const samples = 3 // each way in a pixel, to smooth the edges
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	at := func(pixel, sample int) float64 {
		return (float64(pixel*samples+sample)+0.5)/float64(side*samples)*100 - 50
	}
	for y := range side {
		for x := range side {
			var r, g, b int
			for i := range samples * samples {
				c := iconColour(at(x, i%samples), at(y, i/samples))
				r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
			}
			const n = samples * samples
			picture.SetRGBA(x, y, color.RGBA{R: uint8(r / n), G: uint8(g / n), B: uint8(b / n), A: 0xff})
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// iconColour is a white house where four colours meet, from -50 to 50 each way.
func iconColour(x, y float64) color.RGBA {
	across := math.Abs(x)
	roof, walls := y <= 0 && across <= y+28, y > 0 && y <= 24 && across <= 19
	door := y >= 7 && across <= 6
	switch {
	case (roof || walls) && !door:
		return color.RGBA{R: 0xff, G: 0xff, B: 0xff}
	case y < -across:
		return color.RGBA{R: 0xf9, G: 0xc1, B: 0x13}
	case y > across:
		return color.RGBA{R: 0x22, G: 0xa4, B: 0x55}
	case x < 0:
		return color.RGBA{R: 0xe5, G: 0x38, B: 0x3b}
	}
	return color.RGBA{R: 0x1f, G: 0x7a, B: 0xe0}
}
