package ludo

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A BlockadeRule says what bars the way, and to whom.
type BlockadeRule string

// The values for [Blockade].
const (
	NoBlockades BlockadeRule = "off"
	BarAll      BlockadeRule = "all"    // two tokens of a seat on one cell bar every token
	BarRivals   BlockadeRule = "rivals" // they bar only its rivals
	// NeighbouringPegs is for boards with one hole for each cell. A token hops
	// over its own seat's, and two on neighbouring places bar every token. It
	// needs Room(AnyRoom), and safe cells that are not shared.
	NeighbouringPegs BlockadeRule = "pegboard"
)

// Blockade sets what bars a token from passing, landing or entering.
func Blockade(rule BlockadeRule) Option { return set("blockade", rule) }

// ErrBlockade refuses a move that a blockade bars. The variant.Reason in the
// refusal has the blockade's cell.
var ErrBlockade = variant.NewReason("blockade", "a blockade is in the way")

var blockadeSetting = variant.Setting{
	Key: "blockade", Title: "Blockades", Group: variant.GroupBlocking, Kind: variant.Choice, Values: variant.Values(NoBlockades, BarAll, BarRivals, NeighbouringPegs), Default: string(BarAll),
	Help: "Whom two tokens on one cell bar; on a pegboard, two on neighbouring cells bar all.",
	ValueHelp: map[string]string{
		"off":      "Nothing bars the way.",
		"all":      "Two tokens of a seat on one cell bar every token.",
		"rivals":   "Two tokens of a seat on one cell bar its rivals.",
		"pegboard": "A token hops over its own seat's, and two on neighbouring cells bar every token.",
	},
}

func addBlockade(c variant.Config, spec *variant.Spec) error {
	rule := BlockadeRule(c.Value("blockade"))
	if rule != BarAll && rule != BarRivals {
		return nil
	}
	breaksIn := EnterCaptureRule(c.Value("enter-capture")) == CaptureWhenFull
	barredAt := reasonsByCell(ErrBlockade, spec.Board)
	allow := func(r variant.Rules, s variant.State, p variant.Path) error {
		if breaksIn && p.From() == board.Yard && p.Captures() != 0 {
			return nil
		}
		barring := ^variant.TokenSet(0)
		if rule == BarRivals {
			barring = r.RivalsOf(p.Seat())
		}
		for place := range touched(p) {
			if r.Stacked(r.Meets(s, p, place)&barring) != 0 && canBar(r, place) {
				return barredAt[r.Board().Cell(p.Seat(), place)]
			}
		}
		return nil
	}
	watch := variant.WatchBarriers
	if rule == BarRivals {
		watch = variant.WatchRivalBarriers
	}
	spec.Rules = append(spec.Rules, variant.Rule{Allow: allow, Watch: watch})
	return nil
}

// touched yields each place that a path passes or lands on, leg by leg.
func touched(p variant.Path) func(yield func(board.Place) bool) {
	return func(yield func(board.Place) bool) {
		for i := range p.Len() {
			for place, last := p.Leg(i).Touched(); place <= last; place++ {
				if !yield(place) {
					return
				}
			}
		}
	}
}

// canBar reports whether tokens at a place can be part of a blockade.
func canBar(r variant.Rules, place board.Place) bool {
	kind := r.Board().Info(board.Red, place).Kind
	return kind == board.Ring || kind == board.Column
}

// reasonsByCell returns a reason for each cell, made ahead so that refusing a
// move allocates nothing.
func reasonsByCell(err error, b *board.Board) []error {
	reason, _ := err.(variant.Reason) //nolint:errorlint // it comes straight from NewReason
	reasons := make([]error, len(b.Cells))
	for cell := range reasons {
		reason.Cell = board.Cell(cell)
		reasons[cell] = reason
	}
	return reasons
}
