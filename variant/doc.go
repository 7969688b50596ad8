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
// Each file has one noun or job.
//
//   - The values: state, count, move, path, event, reason, fact, standing, and
//     the text of a position.
//   - What a rule can say and ask: rule, change, offer, obstacle, query.
//   - The plain engine, which defines every game by asking its hooks: definition
//     and side arrange a [Spec]; turn is the course of a turn, generate finds the
//     legal moves, trace works one out, and play makes it.
//   - The options of every game: shared, again, finish, rolloff.
//   - A cache of the plain engine, which only makes it fast: observe finds out
//     what the hooks look at, the files named table keep their answers, and
//     engine chooses between the two.
//   - Games and their options: variant, option, setting, ruletext, remark, sentence.
//   - The checked level: the files named game, and record.
//
// Begin with rule.go, then turn.go. Nothing needs the tables to be understood.
package variant
