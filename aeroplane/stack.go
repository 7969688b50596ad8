package aeroplane

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A StackRule says what a stack does: two or more planes of one rival on a ring cell.
type StackRule string

// The values for [Stack].
const (
	Share StackRule = "share" // it is captured like any planes
	Crash StackRule = "crash" // a plane that touches down on it captures it, and goes back too
	Wall  StackRule = "wall"  // as Crash, and a plane that would pass it turns round on its cell
	Repel StackRule = "repel" // a plane that touches down on it goes back, and captures nothing there
)

// Stack sets what a rival's stack does.
func Stack(rule StackRule) Option { return set("stack", rule) }

// Crashed is the event of a plane that touches down on a stack. Any
// capture comes before it, and the plane is sent back after it.
const Crashed variant.EventKind = "crashed"

var stackSetting = variant.Setting{
	Key: "stack", Title: "Stacks", Group: variant.GroupBlocking, Kind: variant.Choice, Values: variant.Values(Share, Crash, Wall, Repel), Default: string(Share),
	Help: "Whether a rival's stack is captured, takes the attacker with it, also turns planes back, or repels them.",
	ValueHelp: map[string]string{
		"share": "A stack is captured like any planes.",
		"crash": "A plane that touches down on a stack goes back with it.",
		"wall":  "A plane that touches down on a stack goes back with it, and one that would pass a stack turns round.",
		"repel": "A plane that touches down on a stack goes back, and the stack stays.",
	},
}

func addStacks(c variant.Config, spec *variant.Spec) {
	switch StackRule(c.Value("stack")) {
	case Crash:
		spec.Rules = append(spec.Rules, variant.Rule{Land: crash, Watch: variant.WatchStacks})
	case Wall:
		spec.Rules = append(spec.Rules, variant.Rule{Steer: turnAtWall, Land: crash, Watch: variant.WatchStacks})
	case Repel:
		spec.Rules = append(spec.Rules, variant.Rule{Land: repel, Watch: variant.WatchStacks})
	}
}

func stackAt(r variant.Rules, s variant.State, p variant.Path, place board.Place) variant.TokenSet {
	return r.Stacked(r.Meets(s, p, place) & r.RivalsOf(p.Seat()))
}

func crash(r variant.Rules, s variant.State, p variant.Path, l variant.Landing) variant.Landing {
	if l.Captures != 0 && l.Captures&stackAt(r, s, p, p.To()) != 0 {
		l.Next, l.To, l.Note = variant.Return, board.Yard, Crashed
	}
	return l
}

func repel(r variant.Rules, s variant.State, p variant.Path, l variant.Landing) variant.Landing {
	if l = crash(r, s, p, l); l.Note == Crashed {
		l.Captures &^= r.Meets(s, p, p.To())
	}
	return l
}

func turnAtWall(r variant.Rules, s variant.State, p variant.Path) variant.Path {
	if p.Len() != 1 || p.Last().Motion != variant.Step {
		return p
	}
	for wall := p.From() + 1; wall < p.To(); wall++ {
		if stackAt(r, s, p, wall) != 0 {
			return p.Cut(wall).Then(variant.Bounce, max(0, wall-(p.To()-wall)))
		}
	}
	return p
}
