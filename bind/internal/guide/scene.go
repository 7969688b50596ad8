package guide

import (
	"errors"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A scene is a situation, and what the rules make of it.
type scene struct {
	Name string `json:"name"`
	// Group is that of the rules which the scene pictures.
	Group    variant.SettingGroup `json:"group"`
	Position variant.State        `json:"position"`
	Tokens   []svg.Token          `json:"tokens"`
	Counts   variant.Counts       `json:"counts"`
	// Ways has the token's moves. With a Refusal, it has the one that was meant, if any.
	Ways    []way    `json:"ways,omitempty"`
	Refusal *Refusal `json:"refusal,omitempty"`
}

// A situation says where on the route to look for a scene, and who else stands
// there. It says nothing of the outcome.
type situation struct {
	name  string
	group variant.SettingGroup
	// fits judges a move on an empty board.
	fits func(stage, trial) bool
	// whose gives the seat of the other tokens.
	whose func(stage) (board.Seat, bool)
	// behind lists ways to place them, in steps back from where the move ends.
	// The first that the rules can hold is used.
	behind [][]int
	// ifUnusual leaves the scene out if the token just moves.
	ifUnusual bool
}

// beside stands for the cell where the move begins.
const beside = -1

var situations = []situation{
	{name: "enter", group: variant.GroupEntering, fits: enters},
	{name: "capture", group: variant.GroupCapturing, fits: endsOnRing(false), whose: rival, behind: [][]int{{0}}},
	{name: "safe", group: variant.GroupCapturing, fits: endsOnRing(true), whose: rival, behind: [][]int{{0}}},
	{name: "partner", group: variant.GroupCapturing, fits: endsOnRing(false), whose: partner, behind: [][]int{{0}}},
	{name: "own", group: variant.GroupBlocking, fits: endsOnRing(false), whose: own, behind: [][]int{{0}}, ifUnusual: true},
	{name: "overtake", group: variant.GroupBlocking, fits: endsOnRing(false), whose: own, behind: [][]int{{1}}, ifUnusual: true},
	{name: "together", group: variant.GroupBlocking, fits: endsOnRing(false), whose: own, behind: [][]int{{beside}}, ifUnusual: true},
	{name: "pass", group: variant.GroupBlocking, fits: endsOnRing(false), whose: rival, behind: [][]int{{1, 1}, {1, 2}}},
	{name: "stack", group: variant.GroupBlocking, fits: endsOnRing(false), whose: rival, behind: [][]int{{0, 0}}},
	{name: "jump", group: "Jumps and flights", fits: goesOn(variant.Jumped, variant.Flew)},
	{name: "flight", group: "Jumps and flights", fits: goesOn(variant.Flew, "")},
	{name: "slide", group: variant.GroupBoard, fits: goesOn(variant.Slipped, "")},
	{name: "fork", group: variant.GroupBoard, fits: func(_ stage, t trial) bool { return len(t.ways) > 1 && !t.has(variant.Flew) }},
	{name: "back", group: variant.GroupDice, fits: func(_ stage, t trial) bool { return t.count.Steps() < 0 && t.from > 1 }},
	{name: "lap", group: variant.GroupBoard, fits: laps},
}

func rival(st stage) (board.Seat, bool)   { return st.rival, true }
func partner(st stage) (board.Seat, bool) { return st.rules.Partner(st.seat) }
func own(st stage) (board.Seat, bool)     { return st.seat, true }

func enters(st stage, t trial) bool { return t.from == board.Yard && st.rest == board.Yard }

func endsOnRing(safe bool) func(stage, trial) bool {
	return func(st stage, t trial) bool {
		if t.from <= 0 || !t.plain() || t.count.Steps() < 2 {
			return false
		}
		b, steps := st.rules.Board(), t.ways[0].Events[0].Path()
		// Tokens that rest on the board would crowd the picture.
		crowded := st.rest != board.Yard && slices.ContainsFunc(steps[:len(steps)-1], func(p board.Place) bool { return b.Info(st.seat, p).Safe })
		info := b.Info(st.seat, t.ways[0].end())
		return !crowded && info.Kind == board.Ring && info.Safe == safe
	}
}

// goesOn fits a move whose steps are followed by one kind of event, and never by the other.
func goesOn(kind, never variant.EventKind) func(stage, trial) bool {
	return func(_ stage, t trial) bool {
		return t.from > 0 && !t.has(never) && slices.ContainsFunc(t.ways, func(w way) bool { return len(w.Events) > 1 && w.Events[1].Kind == kind })
	}
}

func laps(st stage, t trial) bool {
	return t.plain() && t.from > 0 && t.from < st.rules.Board().Last() && t.ways[0].end() > 0 && slices.Contains(t.ways[0].Events[0].Path(), 0)
}

// held fits a count that a token on the board may not take, though nothing is in its way.
func held(t trial) bool {
	usual := []error{variant.ErrExact, variant.ErrHome, variant.ErrCannotEnter, variant.ErrNoCount, variant.ErrFullRoll}
	return t.from > 0 && t.ways == nil && !slices.ContainsFunc(usual, t.refusal.Is)
}

func (st stage) scenes() (scenes []scene) {
	apart := false // a seat's tokens never end on one cell, so none has a stack to show
	for _, sit := range situations {
		if apart && len(sit.behind) > 0 && len(sit.behind[0]) > 1 {
			sit.behind = sit.behind[1:]
		}
		if t, meant, ok := st.find(sit); ok && (!sit.ifUnusual || !t.plain()) {
			scenes = append(scenes, st.show(sit.name, sit.group, t, meant))
			apart = apart || sit.name == "own" && (t.ways == nil || t.ways[0].end() != meant.ways[0].end())
		}
	}
	if i := slices.IndexFunc(st.probes, held); i >= 0 {
		scenes = append(scenes, st.show("held", variant.GroupBoard, st.probes[i], trial{}))
	}
	if t, meant, ok := st.overshooting(); ok {
		scenes = append(scenes, st.show("overshoot", variant.GroupFinishing, t, meant))
	}
	return scenes
}

// find puts tokens in the way of a move that is legal without them, so that
// whatever changes is their doing. It returns the move with them and without.
func (st stage) find(sit situation) (crowded, lone trial, ok bool) {
	const enough = 8 // what the rules cannot hold at these, they can hold nowhere
	var fitting []trial
	for _, p := range st.probes {
		if len(fitting) < enough && p.ways != nil && sit.fits(st, p) {
			fitting = append(fitting, p)
		}
	}
	if sit.whose == nil && fitting != nil {
		return fitting[0], fitting[0], true
	}
	for _, behind := range sit.behind {
		for _, p := range fitting {
			if l, ok := st.crowd(p, sit, behind); ok {
				if t, ok := st.try(l, p.spend); ok {
					return t, p, true
				}
			}
		}
	}
	return trial{}, trial{}, false
}

func (st stage) crowd(p trial, sit situation, behind []int) (layout, bool) {
	b := st.rules.Board()
	l := layout{st.seat: {p.from}}
	seat, ok := sit.whose(st)
	steps := p.ways[0].Events[0].Path()
	for _, back := range behind {
		at := p.from
		if back != beside && back < len(steps) {
			at = steps[len(steps)-1-back]
		}
		theirs, meets := b.Place(seat, b.Cell(st.seat, at))
		l[seat], ok = append(l[seat], theirs), ok && meets
	}
	return l, ok
}

// overshooting gives a token that is nearly home more than it takes to get
// there. It also returns the move with the exact count.
func (st stage) overshooting() (over, exact trial, ok bool) {
	b := st.rules.Board()
	for _, p := range st.probes {
		if !p.plain() || b.Home(p.from) || p.ways[0].end() != b.Last() || len(p.ways[0].Events[0].Path()) != p.count.Steps() {
			continue
		}
		for _, t := range st.probes {
			// The nearer the better, but one step makes no picture.
			nearer := !ok || p.count.Steps() > 1 && (exact.count.Steps() == 1 || p.count.Steps() < exact.count.Steps())
			if nearer && t.from == p.from && t.count.Steps() > p.count.Steps() && (t.ways != nil || errors.Is(t.refusal, variant.ErrExact)) {
				over, exact, ok = t, p, true
			}
		}
	}
	return over, exact, ok
}

func (st stage) show(name string, group variant.SettingGroup, t, meant trial) scene {
	s := scene{Name: name, Group: group, Position: t.before, Tokens: svg.Tokens(st.rules, t.before), Counts: variant.CountsOf(t.count), Ways: t.ways}
	if t.ways == nil {
		why := newRefusal(st.rules.Board(), st.seat, 0, t.refusal)
		s.Ways, s.Refusal = meant.ways, &why
	}
	return s
}
