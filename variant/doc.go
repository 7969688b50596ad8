// Package variant is the engine that every game shares. It has two levels.
//
// [Game] is the checked level, for servers and front ends. It refuses anything
// illegal with a [Reason], reports what happened as [Event] values, and undoes,
// saves and replays. Start there.
//
// [Rules] is the pure, fast level, for bots and search: [Rules.Roll],
// [Rules.AppendMoves] and [Rules.Move] turn one [State] into the next without
// allocating, and trust their caller.
//
// Rules come from a variant package, such as ludo or aeroplane, or from a text
// by [Parse]. [Variants] lists what is on offer, with every option.
//
// To change a game, write a [Rule]. To make a new one, [Register] a
// [Definition]. Package varianttest checks either.
package variant
