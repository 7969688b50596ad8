// Package aeroplane is Aeroplane Chess (飞行棋): Ludo with planes, in which a
// plane jumps along the cells of its own colour and flies across the board.
//
// Choose a preset, add house rules, and hand the result to variant.NewGame:
//
//	rules, err := aeroplane.New(aeroplane.Cross, aeroplane.TakeOff(2, 4, 6))
//
// Importing the package also makes the texts "aeroplane" and "aeroplane/..."
// known to variant.Parse. In the engine's words a plane is a token, and its
// hangar is the yard.
package aeroplane

import (
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// The presets. One applies before the other options wherever it stands, and
// two are an error. With none, the game is played from launch pads, with a jump
// after every flight.
var (
	// Cross is the game on the Ludo cross, where planes start on the ring.
	Cross = Option(variant.UsePreset("aeroplane/cross"))
	// Traditional is the game in which a plane crashes into a stack.
	Traditional = Option(variant.UsePreset("aeroplane/traditional"))
)

var game = variant.Register(
	variant.Definition{
		Name:  "aeroplane",
		Title: "Aeroplane Chess",
		Settings: []variant.Setting{
			boardSetting, takeOffSetting, jumpAfterFlightSetting, flightHitSetting, stackSetting,
			flightSetting, captureSetting, joinSetting,
		},
		Defaults: unwrap(Again(OnSix), Finish(Bounce)),
		Build:    build,
	},
	variant.PresetDefinition{Name: "aeroplane/cross", Title: "Aeroplane Chess on the cross", Options: unwrap(
		Board(CrossBoard), ThirdRoll(LoseMoved), JumpAfterFlight(NeverJump), FlightHit(false),
	)},
	variant.PresetDefinition{Name: "aeroplane/traditional", Title: "Traditional Aeroplane Chess", Options: unwrap(
		Board(TraditionalBoard), ThirdRoll(LoseMoved), JumpAfterFlight(JumpIfDirect), Stack(Crash),
	)},
)

// New returns the rules of Aeroplane Chess, or of a preset, with house rules.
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

// build lets each rule add itself. Order matters: jumps and flights say whether
// a touchdown is the last, and a crash then overrides them.
func build(c variant.Config) (spec variant.Spec, err error) {
	spec = variant.Spec{Board: c.Board(), Dice: dice.Cubes(1), Enter: c.Ints("takeoff")}
	if spec.Board == nil {
		field := airfields[c.Value("board")]
		if spec.Board, err = field.board(); err != nil {
			return spec, err
		}
		addFlightHit(c, &spec, field)
	}
	addJumps(c, &spec)
	addFlight(c, &spec)
	addCapture(c, &spec)
	addStacks(c, &spec)
	addJoin(c, &spec)
	spec.Rules = append(spec.Rules, variant.Rule{Sentences: sentences})
	remark(c, spec.Board)
	return spec, nil
}
