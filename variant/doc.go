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
//
// # Reading the source
//
// A file's name begins with its job:
//
//   - rules: the fast level's API, and the engine behind a Rules
//   - state, move, event: the values, and their texts
//   - hook: what a Rule can do and ask
//   - play: the definition, a plain engine that asks the hooks about every move
//   - shared: the options of every game, one rule to a file
//   - table: a cache of the definition, which only makes it fast
//   - option: variants, presets, settings and rule texts
//   - game, record: the checked level, and what a saved game means
//
// Begin with hook.go, then play_turn.go for the course of a turn,
// play_generate.go for the legal moves and play_trace.go for one move. Nothing
// needs the tables to be understood.
package variant
