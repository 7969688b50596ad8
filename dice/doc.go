// Package dice has rolls, their exact chances, and the sources they come from.
//
// A [Set] is the dice that a game throws, and a [Roll] is what they show.
// [Set.Outcomes] lists every roll with its chance, for search. Shells,
// sticks, cards and loaded dice are a set with [Weights] and a [Look].
//
// A [Source] throws a set without bias. Choose one by who must trust it:
// [Crypto] for play, [Seeded] for games that can be repeated, [Script] for
// tests and lessons, and [Verifiable] for players who want to check a server.
package dice
