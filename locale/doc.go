// Package locale words a game for people: its events, the reasons for refusals,
// option errors and settings, in their language, with the players' names and the
// game's own words.
//
// A [Printer] does the wording. English, Simplified Chinese, Spanish and German
// are built in. To add a language, or the words of your own variant or program,
// [Register] a [Catalogue]. What a language lacks is said in English, and [Check]
// finds it.
//
// The English catalogue, catalogues/en.json, lists every code with its arguments.
package locale
