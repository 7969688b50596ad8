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
