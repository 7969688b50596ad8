package aeroplane

import "github.com/homeward-go/homeward/variant"

// A JumpRule says whether a plane jumps on after a flight.
type JumpRule string

// The values for [JumpAfterFlight].
const (
	AlwaysJump   JumpRule = "always"
	JumpIfDirect JumpRule = "direct" // unless it reached the flight by a jump
	NeverJump    JumpRule = "never"
)

// JumpAfterFlight sets whether a plane jumps on after a flight.
func JumpAfterFlight(rule JumpRule) Option { return set("jump-after-flight", rule) }

var jumpAfterFlightSetting = variant.Setting{
	Key: "jump-after-flight", Title: "Jump after a flight", Group: groupFlights, Kind: variant.Choice, Values: variant.Values(AlwaysJump, JumpIfDirect, NeverJump), Default: string(AlwaysJump),
	Help: "Whether a plane jumps on after a flight; direct is unless it jumped to the flight.",
	ValueHelp: map[string]string{
		"always": "A plane jumps on after every flight.",
		"direct": "A plane jumps on after a flight, unless it reached the flight by a jump.",
		"never":  "A plane stops where its flight ends.",
	},
}

// addJumps chains the board's shortcuts. The engine takes the first by itself.
func addJumps(c variant.Config, spec *variant.Spec) {
	rule := JumpRule(c.Value("jump-after-flight"))
	land := func(r variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
		came := p.Last().Motion
		if came != variant.Jump && came != variant.Fly {
			return l
		}
		shortcut, ok := r.Board().Shortcut(p.To())
		before := p.Leg(p.Len() - 2).Motion
		switch {
		case !ok:
		case came == variant.Jump && shortcut.Flight && before != variant.Fly:
			l.Next, l.To = variant.Fly, shortcut.To
		case came == variant.Fly && !shortcut.Flight && (rule == AlwaysJump || rule == JumpIfDirect && before != variant.Jump):
			l.Next, l.To = variant.Jump, shortcut.To
		}
		return l
	}
	spec.Rules = append(spec.Rules, variant.Rule{Land: land})
}
