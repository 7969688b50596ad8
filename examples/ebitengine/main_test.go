package main

import (
	"image/color"
	"log"
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A window runs the tests in its first frame, since only then can pixels be read.
type window struct {
	app
	run func()
}

func (w *window) Update() error    { w.run(); return ebiten.Termination }
func (*window) Draw(*ebiten.Image) {}

func TestMain(m *testing.M) {
	code := 1
	if err := ebiten.RunGame(&window{run: func() { code = m.Run() }}); err != nil {
		log.Fatal(err)
	}
	os.Exit(code)
}

func clickAt(t *testing.T, a *app, p board.Point) {
	x, y := a.pixel(p)
	clickPixel(t, a, int(x), int(y))
}

func clickPixel(t *testing.T, a *app, x, y int) {
	var err error
	a.events, err = a.click(x, y)
	require.NoError(t, err)
}

// settle plays on until the person has to act, or the game is over.
func settle(t *testing.T, a *app) {
	for len(a.events) > 0 || !a.Waiting() && a.Game.State().Phase() != variant.Over {
		require.NoError(t, a.Update())
	}
	require.NoError(t, a.Update())
}

// choose clicks the last token that can move, then its target, and then the list.
func choose(t *testing.T, a *app) {
	number := a.Game.Number()
	for _, token := range slices.Backward(a.shown) {
		if moves := a.Game.MovesOf(token.Index); token.Seat == a.Game.State().Mover() && moves != nil {
			if clickAt(t, a, token.At); a.Game.Number() == number {
				require.Equal(t, moves, a.picked)
				clickAt(t, a, a.table.Point(token.Seat, token.Index, moves[0].To()))
			}
			break
		}
	}
	if a.Game.Number() == number {
		clickPixel(t, a, side+20, 10*row+5)
	}
	require.Greater(t, a.Game.Number(), number)
}

func TestClicksPlayEveryGameToItsEnd(t *testing.T) {
	screen := ebiten.NewImage(side+panel, side)
	for _, v := range variant.Variants() {
		t.Run(v.Presets()[0].Name, func(t *testing.T) {
			a, err := newApp(v.Presets()[0].Name + " players=2")
			require.NoError(t, err)
			for settle(t, a); a.Game.State().Phase() != variant.Over; settle(t, a) {
				if a.Game.State().Phase() == variant.Rolling {
					clickPixel(t, a, 1, 1)
				} else {
					choose(t, a)
				}
			}
			a.Draw(screen)
			for _, token := range a.table.Tokens(a.Game.State()) {
				x, y := a.pixel(token.At)
				assert.Equal(t, color.RGBAModel.Convert(colours.Seat(token.Seat)), screen.At(int(x), int(y)), "%+v", token)
			}
		})
	}
}
