package aeroplane

import "github.com/homeward-go/homeward/variant"

// A FlightRule says when a plane on the flight cell flies.
type FlightRule string

// The values for [Flight].
const (
	AlwaysFly   FlightRule = "always"
	FlyIfDirect FlightRule = "direct"   // a plane that jumps onto the cell stays there
	MayFly      FlightRule = "optional" // it may fly or stay, which are two moves
)

// Flight sets when a plane that touches down on the flight cell flies.
func Flight(rule FlightRule) Option { return set("flight", rule) }

var flightSetting = variant.Setting{
	Key: "flight", Title: "Flights", Group: groupFlights, Kind: variant.Choice, Values: variant.Values(AlwaysFly, FlyIfDirect, MayFly),
	Default: string(AlwaysFly),
	Help:    "Whether a plane on the flight cell always flies, only if it did not jump there, or by choice.",
	ValueHelp: map[string]string{
		"always":   "A plane that touches down on the flight cell flies.",
		"direct":   "A plane that jumps onto the flight cell stays there.",
		"optional": "A plane that touches down on the flight cell may fly or stay.",
	},
}

func addFlight(c variant.Config, spec *variant.Spec) {
	switch FlightRule(c.Value("flight")) {
	case FlyIfDirect:
		spec.Rules = append(spec.Rules, variant.Rule{Land: flyIfDirect})
	case MayFly:
		spec.Rules = append(spec.Rules, variant.Rule{Land: mayFly, Forks: true})
	}
}

func flyIfDirect(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
	if l.Next == variant.Fly && p.Last().Motion == variant.Jump {
		l.Next = variant.Stay
	}
	return l
}

func mayFly(_ variant.Rules, _ variant.State, _ variant.Path, l variant.Landing) variant.Landing {
	if l.Next == variant.Fly {
		if l.Fork = true; l.Second {
			l.Next = variant.Stay
		}
	}
	return l
}
