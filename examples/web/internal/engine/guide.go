package engine

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A guide shows the rules in force.
type guide struct {
	Preset string            `json:"preset"`
	Dice   int               `json:"dice"`
	Values map[string]string `json:"values"`
	Scenes []scene           `json:"scenes"`
}

// A scene is a situation, and what the rules make of it: events or a refusal.
type scene struct {
	Name    string      `json:"name"`
	Picture string      `json:"picture"`
	Count   int         `json:"count,omitempty"`
	Events  variant.Log `json:"events,omitempty"`
	Refusal string      `json:"refusal,omitempty"`
}

// A situation says where on the route to look for a scene, and where to put
// rivals. It says nothing of the outcome.
type situation struct {
	name string
	// fits judges the move on an empty board.
	fits func(b *board.Board, p variant.Path) bool
	// rivals lists ways to place them, in steps back from where the move ends.
	// The first that the rules can hold is used.
	rivals [][]board.Place
}

var situations = []situation{
	{"capture", endsOnRing(false), [][]board.Place{{0}}},
	{"safe", endsOnRing(true), [][]board.Place{{0}}},
	{"jump", goesOn(variant.Jump, 2), [][]board.Place{nil}},
	{"flight", goesOn(variant.Fly, 3), [][]board.Place{nil}},
	{"pass", endsOnRing(false), [][]board.Place{{1, 1}, {1, 2}}},
	{"stack", endsOnRing(false), [][]board.Place{{0, 0}}},
}

func endsOnRing(safe bool) func(*board.Board, variant.Path) bool {
	return func(b *board.Board, p variant.Path) bool {
		info := b.Info(p.Seat(), p.To())
		return p.Len() == 1 && info.Kind == board.Ring && info.Safe == safe
	}
}

func goesOn(motion variant.Motion, mostLegs int) func(*board.Board, variant.Path) bool {
	return func(_ *board.Board, p variant.Path) bool { return p.Leg(1).Motion == motion && p.Len() <= mostLegs }
}

func newGuide(text string, theme svg.Theme) (guide, error) {
	r, err := variant.Parse(text)
	if err != nil {
		return guide{}, err
	}
	st := newStage(r, theme)
	g := guide{Preset: r.Preset().Name, Dice: r.Dice().N, Values: map[string]string{}}
	for _, setting := range r.Preset().Settings {
		g.Values[setting.Key] = r.Value(setting.Key)
	}
	add := func(name string, s scene, ok bool) {
		if s.Name = name; ok {
			g.Scenes = append(g.Scenes, s)
		}
	}
	add("route", scene{Picture: svg.Draw(r, theme, svg.Route(st.seat), svg.Title("The route"))}, true)
	s, ok := st.entering()
	add("enter", s, ok)
	for _, sit := range situations {
		s, ok = st.find(sit)
		add(sit.name, s, ok)
	}
	s, ok = st.overshooting()
	add("overshoot", s, ok)
	return g, nil
}
