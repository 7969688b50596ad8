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
	onTheWay := CaptureRule(c.Value("capture")) == EachTouchdown
	crash := func(r variant.Rules, s variant.State, p variant.Path, l variant.Landing) variant.Landing {
		if (onTheWay || l.Next == variant.Stay) && isStack(r, s, p, p.To()) && !r.Board().Info(p.Seat(), p.To()).Safe {
			l.Next, l.To, l.Note = variant.Return, board.Yard, Crashed
		}
		return l
	}
	switch StackRule(c.Value("stack")) {
	case Crash:
		spec.Rules = append(spec.Rules, variant.Rule{Land: crash})
	case Wall:
		spec.Rules = append(spec.Rules, variant.Rule{Land: crash, Steer: turnAtWall})
	case Repel:
		spec.Rules = append(spec.Rules, variant.Rule{Land: crash, Capture: repel})
	}
}

func isStack(r variant.Rules, s variant.State, p variant.Path, place board.Place) bool {
	return r.Finds(s, p, place, variant.Stack, variant.Rivals) != 0
}

func repel(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
	if p.To() == board.Yard {
		spare = r.Meets(s, p, lastTouchdown(p))
	}
	return 0, spare
}

func turnAtWall(r variant.Rules, s variant.State, p variant.Path) variant.Path {
	if p.Len() != 1 || p.Last().Motion != variant.Step {
		return p
	}
	for wall := p.From() + 1; wall < p.To(); wall++ {
		if isStack(r, s, p, wall) {
			return p.Cut(wall).Then(variant.Bounce, max(0, wall-(p.To()-wall)))
		}
	}
	return p
}
