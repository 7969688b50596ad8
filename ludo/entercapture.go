package ludo

import (
	"github.com/homeward-go/homeward/variant"
	"github.com/homeward-go/homeward/variant/stock"
)

// An EnterCaptureRule says what entering onto rivals does.
type EnterCaptureRule string

// The values for [EnterCapture].
const (
	CaptureNormally EnterCaptureRule = "normal" // it is a landing like any other
	CaptureAlways   EnterCaptureRule = "always" // it captures them, though the cell is safe
	// CaptureWhenFull shares the cell if there is room, and otherwise captures
	// the rival that came last, even from a blockade. It needs Room(2).
	CaptureWhenFull EnterCaptureRule = "full"
)

// EnterCapture sets what entering onto rivals does.
func EnterCapture(rule EnterCaptureRule) Option { return set("enter-capture", rule) }

var enterCaptureSetting = variant.Setting{
	Key: "enter-capture", Title: "Entering onto a rival", Group: variant.GroupCapturing, Kind: variant.Choice, Values: variant.Values(CaptureNormally, CaptureAlways, CaptureWhenFull), Default: string(CaptureAlways),
	Help: "Whether entering onto rivals is a normal landing, always captures, or captures on a full cell.",
	ValueHelp: map[string]string{
		"normal": "Entering onto a rival is a landing like any other.",
		"always": "Entering onto a rival captures it, though the start is safe.",
		"full":   "An entering token shares the start, or on a full one captures the rival that came last.",
	},
}

func addEnterCapture(c variant.Config, spec *variant.Spec) error {
	switch EnterCaptureRule(c.Value("enter-capture")) {
	case CaptureAlways:
		spec.Rules = append(spec.Rules, stock.CaptureOnEntering())
	case CaptureWhenFull:
		spec.Rules = append(spec.Rules, variant.Rule{Capture: captureWhenFull, Remember: variant.RememberArrivals})
		return c.Needs("enter-capture", "room", "2")
	}
	return nil
}

func captureWhenFull(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
	leg := p.Leg(0)
	if leg.Motion != variant.Enter || !leg.Lands {
		return 0, 0
	}
	met := r.Meets(s, p, leg.To)
	if met.Len() >= 2 {
		take = r.LastRival(s, p.Seat())
	}
	return take, met &^ take
}
