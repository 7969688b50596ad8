// Package arena plays matches between bots, and says how sure the result is.
//
// Fill in a [Match] and run it. Seats rotate, all cores play, and a seed gives
// the same games with any number of workers. A bot that panics, hangs or plays
// an illegal move forfeits that game, and the match goes on.
//
// To learn whether a change helped, give the match a [Comparison]: it measures
// a difference on shared dice, and can stop as soon as the answer is known.
//
// A [Result] prints as a table, and is saved with package encoding/json and
// opened with [Read]. To spread a match over machines, give each a [Shard] and
// [Merge] what they return.
//
// A [Program] is a bot in any language, which plays over its standard input
// and output.
package arena
