package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Pairs sets whether two tokens of a seat on a ring cell that is not safe are a
// pair, which moves as one by half of an even count. A single token may not pass
// a rival's pair, and only like captures like. It needs the board, die, room,
// safe cells and blockades of [Classic], no bonus, and neither [NoConvoy] nor
// [CaptureBack].
func Pairs(on bool) Option { return set("pairs", on) }

// The reasons why [Pairs] refuses a move.
var (
	ErrPair       = variant.NewReason("pair", "a pair moves as one, by half of an even count")
	ErrThirdToken = variant.NewReason("third-token", "no third token may join a pair")
	ErrPairBars   = variant.NewReason("pair-bars", "a single token may not pass a rival's pair")
)

var pairsSetting = variant.Setting{
	Key: "pairs", Title: "Pairs", Group: variant.GroupBlocking, Kind: variant.Switch, Default: "off",
	Help: "Two tokens on a cell move as one by half a count, and only a pair captures a pair.",
}

func addPairs(c variant.Config, spec *variant.Spec) error {
	if !c.On("pairs") {
		return nil
	}
	spec.Rules = append(spec.Rules, variant.Rule{Offers: []variant.Offer{asPair}, Allow: allowWithPairs, Capture: spareUnlike})
	faults := []error{needsNoBonus(c, "pairs")}
	for _, need := range [][2]string{
		{"board", "52"}, {"dice", "1"}, {"blockade", "off"}, {"room", "any"}, {"safe", "share"}, {"no-convoy", "off"}, {"capture-back", "off"},
	} {
		if c.Value(need[0]) != "" { // a board of one's own has no such option
			faults = append(faults, c.Needs("pairs", need[0], need[1]))
		}
	}
	return errors.Join(faults...)
}

// findsPairing is Finds, on a cell where two tokens are a pair.
func findsPairing(r variant.Rules, s variant.State, p variant.Path, place board.Place, shape variant.Shape, of variant.Owners) variant.TokenSet {
	if info := r.Board().Info(p.Seat(), place); info.Kind != board.Ring || info.Safe {
		return 0
	}
	return r.Finds(s, p, place, shape, of)
}

var asPair = variant.NewOffer("pair", "move the pair by half the count", variant.PickToken,
	func(r variant.Rules, s variant.State, p variant.Path) (variant.Plan, bool) {
		steps := p.Move().Counts().At(0).Steps()
		return variant.Plan{Steps: steps / 2, With: 1}, steps != 0 && steps%2 == 0 && findsPairing(r, s, p, p.From(), variant.Single, variant.Own) != 0
	})

func allowWithPairs(r variant.Rules, s variant.State, p variant.Path) error {
	if p.Move().Offer() == asPair.Name() {
		if findsPairing(r, s, p, p.To(), variant.Single, variant.Own) != 0 {
			return ErrThirdToken
		}
		return nil
	}
	if findsPairing(r, s, p, p.From(), variant.Single, variant.Own) != 0 {
		return ErrPair
	}
	for place := range p.Passed() {
		if findsPairing(r, s, p, place, variant.Stack, variant.Rivals) != 0 {
			return ErrPairBars
		}
	}
	if findsPairing(r, s, p, p.To(), variant.Stack, variant.Own) != 0 {
		return ErrThirdToken
	}
	return nil
}

func spareUnlike(r variant.Rules, s variant.State, p variant.Path) (take, spare variant.TokenSet) {
	spare = findsPairing(r, s, p, p.To(), variant.Stack, variant.Rivals)
	if p.Move().Offer() == asPair.Name() {
		spare = r.Meets(s, p, p.To()) &^ spare
	}
	return 0, spare
}
