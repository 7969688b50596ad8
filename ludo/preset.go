package ludo

import "github.com/homeward-go/homeward/variant"

// The presets. One applies before the other options wherever it stands, and
// two are an error. With none, the game is two-dice Ludo with five tokens.
var (
	// Pegboard is the two-dice game on a board with one hole for each cell.
	Pegboard = Option(variant.UsePreset("ludo/pegboard"))
	// Parcheesi is the American game, with bonuses and four moves for doubles.
	Parcheesi = Option(variant.UsePreset("ludo/parcheesi"))
	// Parchis is the Spanish game, with one die and two tokens to a cell.
	Parchis = Option(variant.UsePreset("ludo/parchis"))
	// Classic is the one-die game with star cells, as in phone apps.
	Classic = Option(variant.UsePreset("ludo/classic"))
	// Maedn is the German game Mensch ärgere Dich nicht.
	Maedn = Option(variant.UsePreset("ludo/maedn"))
	// Master is Classic, where a seat must capture before it may go home.
	Master = Option(variant.UsePreset("ludo/master"))
	// Quick is Master with a head start, and the first token home wins.
	Quick = Option(variant.UsePreset("ludo/quick"))
	// Points is Classic with no yard, which ends on score after 30 rounds.
	Points = Option(variant.UsePreset("ludo/points"))
)

var presets = []variant.PresetDefinition{
	{Name: "ludo/pegboard", Title: "Pegboard Ludo", Options: unwrap(Blockade(NeighbouringPegs), Combine(CombineOnly))},
	{Name: "ludo/parcheesi", Title: "Parcheesi", Options: unwrap(
		Tokens(4), ThirdRoll(LoseFurthest), Safe(Forbid), MustEnter(NeedNotEnter), CaptureBonus(20), GoalBonus(10),
		Combine(CombineOff), FullRoll(false), FlipDoubles(true), NoConvoy(true),
	)},
	{Name: "ludo/parchis", Title: "Parchís", Options: oneDie(
		ThirdRoll(LoseLastOnRing), Room(2), Safe(Share), EnterCapture(CaptureWhenFull), MustEnter(EnterFirst),
		CaptureBonus(20), GoalBonus(10), SixCountsSeven(true), OpenOnSix(true),
	)},
	{Name: "ludo/classic", Title: "Classic Ludo", Options: classic()},
	{Name: "ludo/maedn", Title: "Mensch ärgere Dich nicht", Options: oneDie(
		Board(40), Enter(6), Blockade(NoBlockades), Room(1), Safe(NoSafeCells), EnterCapture(CaptureNormally),
		MustEnter(EnterFirst), ClearStart(true),
	)},
	{Name: "ludo/master", Title: "Master Ludo", Options: classic(CaptureFirst(true))},
	{Name: "ludo/quick", Title: "Quick Ludo", Options: classic(CaptureFirst(true), ToWin(1), HeadStart(true))},
	{Name: "ludo/points", Title: "Ludo for points", Options: classic(Yard(false), Rounds(30))},
}

func classic(opts ...Option) []variant.Option {
	return append(oneDie(
		Board(52), Enter(6), Again(OnSix, OnCapture, OnGoal), ThirdRoll(LoseTurn), Blockade(NoBlockades),
		Safe(Share), EnterCapture(CaptureNormally), MustEnter(NeedNotEnter),
	), unwrap(opts...)...)
}

func oneDie(opts ...Option) []variant.Option {
	return append(unwrap(Tokens(4), Dice(1), Again(OnSix), Combine(CombineOff), FullRoll(false)), unwrap(opts...)...)
}
