// Package ludo is Ludo and its close relations: the two-dice game, Parcheesi,
// Parchís, the one-die game of phone apps, and Mensch ärgere Dich nicht.
//
// Choose a preset, add house rules, and hand the result to variant.NewGame:
//
//	rules, err := ludo.New(ludo.Parcheesi, ludo.Players(2), ludo.ThirdRoll(ludo.LoseTurn))
//
// Importing the package also makes the texts "ludo" and "ludo/..." known to
// variant.Parse.
//
// Parcheesi is a trademark of Hasbro, and Mensch ärgere Dich nicht of Schmidt
// Spiele. This project is not connected with either.
package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/variant"
)

var game = variant.Register(variant.Definition{
	Name:  "ludo",
	Title: "Ludo with two dice",
	Settings: []variant.Setting{
		boardSetting, armsSetting, diceSetting, enterSetting,
		blockadeSetting, roomSetting, safeSetting, enterCaptureSetting,
		combineSetting, fullRollSetting, flipDoublesSetting, sixCountsSevenSetting,
		captureBonusSetting, goalBonusSetting, noConvoySetting,
		mustEnterSetting, clearStartSetting, openOnSixSetting, mustCaptureSetting,
		captureFirstSetting, yardSetting, enterSumSetting, wholeDoublesSetting,
		columnJumpSetting, captureBackSetting, pairsSetting,
	},
	Defaults: unwrap(Tokens(5), Again(OnDoubles)),
	Build:    build,
}, presets...)

// New returns the rules of the two-dice game, or of a preset, with house rules.
// It reports every option that is out of range or contradicts another.
func New(opts ...Option) (variant.Rules, error) { return game.New(unwrap(opts...)...) }

// Register names a preset of your own, which may use [With] and [OnBoard], and
// returns the option that chooses it. Its rules then have texts, and their games
// can be saved. Call it to initialise a package-level variable: it panics if the
// name is taken or the options are wrong.
func Register(name, title string, opts ...Option) Option {
	return Option(game.Register(variant.PresetDefinition{Name: name, Title: title, Options: unwrap(opts...)}))
}

// RegisterOption adds an option of your own to every preset, and returns the
// function that sets it. See [variant.Variant.RegisterOption].
func RegisterOption(s variant.Setting, apply func(variant.Config, *variant.Spec) error) func(value string) Option {
	game.RegisterOption(s, apply)
	return func(value string) Option { return set(s.Key, value) }
}

// build lets each rule add itself. Order matters: the board comes first, a
// token hops before it slips, and the duties stand in order of rank.
func build(c variant.Config) (variant.Spec, error) {
	var spec variant.Spec
	var faults []error
	for _, add := range []func(variant.Config, *variant.Spec) error{
		addBoard, addDice, addRoom, addSixCountsSeven, addFlipDoubles, addWholeDoubles, addYard, addEnterSum,
		addBlockade, addPegboard, addSafe, addEnterCapture, addNoConvoy, addBonuses, addCaptureFirst,
		addColumnJump, addCaptureBack, addPairs,
		addMustEnter, addClearStart, addOpenOnSix, addMustCapture,
	} {
		faults = append(faults, add(c, &spec))
	}
	spec.Rules = append(spec.Rules, variant.Rule{Sentences: sentences})
	remark(c)
	return spec, errors.Join(faults...)
}

func addObstacles(spec *variant.Spec, obstacles ...variant.Obstacle) {
	spec.Rules = append(spec.Rules, variant.Rule{Obstacles: obstacles})
}
