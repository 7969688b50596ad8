package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// CaptureBack sets whether a token on the ring may take a die backwards, if it
// captures there. It needs Dice(1), CaptureFirst(false) and blockades other
// than [NeighbouringPegs].
func CaptureBack(on bool) Option { return set("capture-back", on) }

var captureBackSetting = variant.Setting{
	Key: "capture-back", Title: "Capture backwards", Group: variant.GroupCapturing, Kind: variant.Switch, Default: "off",
	Help: "A token on the ring may go backwards by a die, if it captures there.",
}

func addCaptureBack(c variant.Config, spec *variant.Spec) error {
	if !c.On("capture-back") {
		return nil
	}
	spec.Rules = append(spec.Rules, variant.Rule{Offers: []variant.Offer{captureBack}, Allow: backOnlyToCapture})
	return errors.Join(c.Needs("capture-back", "dice", "1"), c.Needs("capture-back", "capture-first", "off"), needsNoPegboard(c, "capture-back"))
}

var captureBack = variant.NewOffer("back", "capture backwards", variant.PickToken,
	func(r variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
		count, b := p.Move().Counts().At(0), r.Board()
		to := p.From() - board.Place(count.Steps())
		return variant.Plan{Steps: -count.Steps()},
			count.IsDie() && to >= 0 && b.Info(p.Seat(), p.From()).Kind == board.Ring && !b.Info(p.Seat(), to).Safe &&
				r.Finds(s, p, to, variant.Single, variant.Rivals) != 0
	})

// ErrBackWithoutCapture refuses a move backwards onto a rival that another rule spares.
var ErrBackWithoutCapture = variant.NewReason("back-without-capture", "a token may go backwards only to capture")

func backOnlyToCapture(_ variant.Rules, _ variant.State, p variant.Path) error {
	if p.Move().Offer() == captureBack.Name() && p.Captures() == 0 {
		return ErrBackWithoutCapture
	}
	return nil
}
