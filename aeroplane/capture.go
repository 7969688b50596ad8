package aeroplane

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A CaptureRule says which of a move's touchdowns capture.
type CaptureRule string

// The values for [Capture].
const (
	EachTouchdown CaptureRule = "each"
	LastTouchdown CaptureRule = "last" // the others do not meet a stack either
)

// Capture sets which of a move's touchdowns capture. [FlightHit] holds either way.
func Capture(rule CaptureRule) Option { return set("capture", rule) }

var captureSetting = variant.Setting{
	Key: "capture", Title: "Captures on the way", Group: variant.GroupCapturing, Kind: variant.Choice, Values: variant.Values(EachTouchdown, LastTouchdown),
	Default: string(EachTouchdown),
	Help:    "Whether every touchdown of a move captures, or only the last.",
	ValueHelp: map[string]string{
		"each": "Every touchdown of a move captures.",
		"last": "Only the last touchdown of a move captures.",
	},
}

func addCapture(c variant.Config, spec *variant.Spec) {
	if CaptureRule(c.Value("capture")) == LastTouchdown {
		spec.Rules = append(spec.Rules, variant.Rule{Capture: spareOnTheWay})
	}
}

func spareOnTheWay(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
	for i, last := 0, lastTouchdown(p); i < p.Len(); i++ {
		if leg := p.Leg(i); leg.Lands && leg.To != last {
			spare |= r.Meets(s, p, leg.To)
		}
	}
	return 0, spare
}

// lastTouchdown returns where a path ends, or where its plane has crashed.
func lastTouchdown(p variant.Path) board.Place {
	if leg := p.Last(); !leg.Lands {
		return leg.From
	}
	return p.To()
}
