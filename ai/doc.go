// Package ai plays and analyses any game of package variant. It knows no game:
// it learns what it needs from the board and by asking the rules.
//
// To get an opponent, take [Easy], [Medium] or [Hard], or name a bot to [Parse].
// [Play] plays a game out between bots.
//
// To write a bot, implement [Bot]; or write only an [Evaluator], and let
// [Expectimax] search with it. Package arena measures the result.
//
// A [Trainer] teaches [Expert] a game of your own, which makes it stronger there.
//
// An [Analyst] gives winning chances, ranks moves, and reviews a game for luck
// and errors. [Solve] finds perfect play in a small game.
package ai
