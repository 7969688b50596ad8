package svg_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

const resvgScript = `const {Resvg} = require("@resvg/resvg-js");
process.stdout.write(new Resvg(require("fs").readFileSync(0), {background: "white"}).render().asPng())`

// render returns a picture as resvg and ImageMagick draw it, having checked that
// they agree.
func render(t *testing.T, picture string) [2]image.Image {
	t.Helper()
	magick := os.Getenv("HOMEWARD_IMAGEMAGICK")
	if magick == "" {
		t.Skip("run .ci/pictures, which installs the renderers")
	}
	t.Parallel()
	var images [2]image.Image
	for i, args := range [][]string{{"node", "-e", resvgScript}, {magick, "msvg:-", "png:-"}} {
		var complaints strings.Builder
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Stdin, cmd.Stderr = strings.NewReader(picture), &complaints
		out, err := cmd.Output()
		require.NoError(t, err, "%s: %s", args[0], &complaints)
		images[i], err = png.Decode(bytes.NewReader(out))
		require.NoError(t, err, args[0])
	}
	require.Equal(t, images[0].Bounds(), images[1].Bounds())
	// Edges and letters differ, so compare the mean colours of squares half a cell wide.
	const side, tolerance = 20, 56
	for y := 0; y+side <= images[0].Bounds().Dy(); y += side {
		for x := 0; x+side <= images[0].Bounds().Dx(); x += side {
			square := image.Rect(x, y, x+side, y+side)
			require.InDeltaSlice(t, mean(images[0], square), mean(images[1], square), tolerance, "resvg and ImageMagick differ in %v", square)
		}
	}
	return images
}

// mean returns the red, green and blue of an area, from 0 to 255.
func mean(img image.Image, area image.Rectangle) []float64 {
	sums := make([]float64, 3)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, _ := img.At(x, y).RGBA()
			for i, level := range []uint32{r, g, b} {
				sums[i] += float64(level>>8) / float64(area.Dx()*area.Dy())
			}
		}
	}
	return sums
}

func TestRenderersAgreeOnTheDiagrams(t *testing.T) {
	files, err := filepath.Glob(filepath.Join("..", "..", "docs", "img", "*.svg"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			picture, err := os.ReadFile(file)
			require.NoError(t, err)
			render(t, string(picture))
		})
	}
}

func TestRenderersShowEveryTokenInItsColour(t *testing.T) {
	for i, v := range variant.Variants() {
		for _, theme := range []svg.Theme{themes[i%len(themes)], themes[(i+2)%len(themes)]} {
			r := rules(t, v.Presets()[0].Name)
			t.Run(fmt.Sprint(r.Preset().Name, " ", theme), func(t *testing.T) {
				s, _ := r.Playout(r.Start(), 1, 40)
				for s.Phase() == variant.Rolling {
					s = r.Roll(s, r.Dice().Outcomes()[4].Roll, nil)
				}
				names := map[board.Seat]string{board.Red: "Red"}
				for _, img := range render(t, svg.Draw(r, theme, svg.Position(s), svg.Choices(r.AppendMoves(nil, s)...), svg.Names(names))) {
					for _, token := range svg.Tokens(r, s) {
						// This lies between the token's emblem and its rim.
						x, y := int((token.At.X+0.5)*40), int((token.At.Y+0.5+0.26*token.Size)*40)
						var red, green, blue uint8
						_, err := fmt.Sscanf(theme.Colour(token.Seat), "#%02x%02x%02x", &red, &green, &blue)
						require.NoError(t, err)
						assert.InDeltaSlice(t, []uint8{red, green, blue}, mean(img, image.Rect(x, y, x+1, y+1)), 40, "%+v", token)
					}
				}
			})
		}
	}
}
