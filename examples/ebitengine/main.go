// Ebitengine plays any game against bots in a window, drawn with Ebitengine.
// Click to roll. Then click a ringed token, and where it is to go; or click a
// move in the list.
//
//	go run . -rules yut
package main

import (
	"context"
	"flag"
	"log"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/host"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func main() {
	rules := flag.String("rules", "ludo/classic", "a rule text")
	flag.Parse()
	a, err := newApp(*rules)
	if err == nil {
		ebiten.SetWindowTitle("Homeward")
		ebiten.SetWindowSize(side+panel, side)
		err = ebiten.RunGame(a)
	}
	if err != nil {
		log.Fatal(err)
	}
}

const side, panel, row = 640, 400, 18 // the board, the list beside it and a line of that, in pixels

var colours = svg.Night.Palette()

type app struct {
	host.Local
	table  *svg.Table
	scale  float64         // pixels to a cell
	shown  []svg.Token     // the tokens, as far as the animation has got
	events []variant.Event // those yet to be shown
	tick   int             // of the first of them
	said   []string        // the last few that were
	picked []variant.Move  // those of the token that was clicked
}

func newApp(text string) (*app, error) {
	rules, err := variant.Parse(text)
	if err != nil {
		return nil, err
	}
	var bots []variant.GameOption
	for _, seat := range rules.Seats()[1:] {
		bots = append(bots, variant.WithBot(seat, "medium"))
	}
	game, err := variant.NewGame(rules, bots...)
	table := svg.NewTable(rules)
	return &app{Local: host.Local{Game: game}, table: table, scale: side / max(table.Plan.Size.X, table.Plan.Size.Y)}, err
}

func (a *app) Layout(int, int) (int, int) { return side + panel, side }

func (a *app) Update() (err error) {
	if len(a.events) > 0 {
		a.animate()
		return nil
	}
	a.shown = a.table.Tokens(a.Game.State())
	switch {
	case !a.Waiting() && a.Game.State().Phase() != variant.Over:
		var action variant.Action
		action, err = a.Step(context.Background())
		a.events = action.Events
	case a.Waiting() && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft):
		a.events, err = a.click(ebiten.CursorPosition())
	}
	return err
}

// animate takes the first event's token a little further along its waypoints.
func (a *app) animate() {
	const ticks = 8 // from one point to the next
	e, way := a.events[0], a.table.Waypoints(a.events[0])
	if a.tick++; a.tick/ticks >= max(len(way)-1, 1) {
		a.events, a.tick, a.said = a.events[1:], 0, append(a.said[max(len(a.said)-7, 0):], e.String())
	} else if way != nil {
		from, to, part := way[a.tick/ticks], way[a.tick/ticks+1], float64(a.tick%ticks+1)/ticks
		i := slices.IndexFunc(a.shown, func(t svg.Token) bool { return t.Seat == e.Seat && t.Index == e.Token })
		a.shown[i].At = board.Point{X: from.X + (to.X-from.X)*part, Y: from.Y + (to.Y-from.Y)*part}
	}
}

// listed returns the moves of the picked token, or else all.
func (a *app) listed() []variant.Move {
	if a.picked != nil {
		return a.picked
	}
	return a.Game.Moves()
}

func (a *app) click(x, y int) ([]variant.Event, error) {
	s, at := a.Game.State(), board.Point{X: float64(x) / a.scale, Y: float64(y) / a.scale}
	if s.Phase() == variant.Rolling {
		return a.Game.Roll()
	}
	cell, listed := a.table.Plan.CellAt(at), slices.Clone(a.listed())
	a.picked = slices.DeleteFunc(a.picked, func(m variant.Move) bool { return a.Game.Rules().Board().Cell(m.Seat(), m.To()) != cell })
	if i := y/row - 10; x > side && i >= 0 && i < len(listed) {
		a.picked = listed[i : i+1]
	} else if len(a.picked) == 0 || cell == board.NoCell {
		a.picked = nil
		if token, ok := a.table.TokenAt(s, at); ok && token.Seat == s.Mover() {
			a.picked = a.Game.MovesOf(token.Index)
		}
	}
	if len(a.picked) != 1 {
		return nil, nil
	}
	defer func() { a.picked = nil }()
	return a.Game.Move(a.picked[0])
}

func (a *app) Draw(screen *ebiten.Image) {
	screen.Fill(colours.Ground)
	for seat, yard := range a.table.Plan.Yards {
		for _, slot := range yard.Slots {
			a.ring(screen, slot, 0.5, colours.Seat(board.Seat(seat)))
		}
	}
	for c := range board.Cell(len(a.table.Plan.Points)) {
		var path vector.Path
		for _, corner := range a.table.Plan.Outline(c) {
			path.LineTo(a.pixel(corner))
		}
		path.Close()
		var inside, edge vector.DrawPathOptions
		inside.ColorScale.ScaleWithColor(a.table.CellColour(c, colours))
		edge.ColorScale.ScaleWithColor(colours.Line)
		vector.FillPath(screen, &path, nil, &inside)
		vector.StrokePath(screen, &path, &vector.StrokeOptions{Width: 2}, &edge)
	}
	for _, slide := range a.table.Plan.Slides {
		x0, y0 := a.pixel(a.table.Plan.Points[slide.Cells[0]])
		x1, y1 := a.pixel(a.table.Plan.Points[slide.Cells[len(slide.Cells)-1]])
		vector.StrokeLine(screen, x0, y0, x1, y1, 8, colours.Seat(slide.Seat), true)
	}
	asking, lines := len(a.events) == 0 && a.Waiting(), make([]string, 10)
	copy(lines, a.said)
	for _, t := range a.shown {
		x, y := a.pixel(t.At)
		vector.FillCircle(screen, x, y, float32(0.36*t.Size*a.scale), colours.Seat(t.Seat), true)
		a.ring(screen, t.At, 0.36*t.Size, colours.Line)
		if asking && t.Seat == a.Game.State().Mover() && a.Game.MovesOf(t.Index) != nil {
			a.ring(screen, t.At, 0.46*t.Size, colours.Ink)
		}
	}
	for _, m := range a.picked {
		a.ring(screen, a.table.Point(m.Seat(), m.Token(), m.To()), 0.25, colours.Ink)
	}
	if asking {
		lines[9] = map[variant.Phase]string{variant.Rolling: "Click to roll.", variant.Moving: "Click a token or a move:"}[a.Game.State().Phase()]
		for _, m := range a.listed() {
			lines = append(lines, "> "+m.String())
		}
	}
	for i, line := range lines {
		ebitenutil.DebugPrintAt(screen, line, side+10, i*row)
	}
}

func (a *app) ring(screen *ebiten.Image, at board.Point, radius float64, colour svg.RGB) {
	x, y := a.pixel(at)
	vector.StrokeCircle(screen, x, y, float32(radius*a.scale), 3, colour, true)
}

func (a *app) pixel(p board.Point) (x, y float32) {
	return float32(p.X * a.scale), float32(p.Y * a.scale)
}
