package ludo

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// Dice sets how many dice are rolled: 1 or 2.
func Dice(n int) Option { return set("dice", n) }

// Enter sets the faces that bring a token out of the yard. Two dice whose sum
// is one of them do so too.
func Enter(faces ...int) Option { return set("enter", faces...) }

// A CombineRule says whether one move may spend both dice.
type CombineRule string

// The values for [Combine].
const (
	CombineOff  CombineRule = "off"  // two dice on one token are two moves
	CombineOn   CombineRule = "on"   // a token may also take their sum, without landing in between
	CombineOnly CombineRule = "only" // the sum is the only way to advance one token by both
)

// Combine sets whether one move may spend both dice.
func Combine(rule CombineRule) Option { return set("combine", rule) }

// FullRoll sets whether every die must be played when it can be, and whether a
// roll that was not played in full loses the further roll that it earned.
func FullRoll(on bool) Option { return set("full-roll", on) }

var (
	diceSetting = variant.Setting{
		Key: "dice", Title: "Dice", Group: variant.GroupDice, Kind: variant.Number, Min: 1, Max: 2, Default: "2",
		Help:      "How many dice are rolled.",
		ValueHelp: map[string]string{"1": "One die is rolled.", "2": "Two dice are rolled."},
	}
	enterSetting = variant.Setting{
		Key: "enter", Title: "Enter on", Group: variant.GroupEntering, Kind: variant.List, Values: variant.Values(1, 2, 3, 4, 5, 6), Default: "5",
		Help:     "The faces, or sums of two dice, that bring a token out of the yard.",
		Sentence: "It takes a %s to bring a token out of the yard.",
	}
	combineSetting = variant.Setting{
		Key: "combine", Title: "Both dice at once", Group: variant.GroupDice, Kind: variant.Choice, Values: variant.Values(CombineOff, CombineOn, CombineOnly), Default: string(CombineOn),
		Help: "Whether a token may take both dice in one move, or only in that way.",
		ValueHelp: map[string]string{
			"off":  "Two dice on one token are two moves.",
			"on":   "A token may take the sum of both dice, without landing in between.",
			"only": "One token can take both dice only as their sum.",
		},
	}
	fullRollSetting = variant.Setting{
		Key: "full-roll", Title: "Play the full roll", Group: variant.GroupDice, Kind: variant.Switch, Default: "on",
		Help: "Every die must be played if it can be, and a roll left unplayed earns no other.",
	}
)

func addDice(c variant.Config, spec *variant.Spec) error {
	spec.Dice, spec.Enter, spec.FullRoll = dice.Cubes(c.Int("dice")), c.Ints("enter"), c.On("full-roll")
	switch CombineRule(c.Value("combine")) {
	case CombineOn:
		spec.Combine = variant.CombineOn
	case CombineOnly:
		spec.Combine = variant.CombineOnly
	}
	return nil
}
