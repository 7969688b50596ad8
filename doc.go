// Package homeward is a library for the Ludo family of race games: two-dice
// Ludo, Parcheesi, Parchís, Mensch ärgere Dich nicht, Aeroplane Chess, Pachisi,
// Chowka Bhara, Yut and Wahoo.
//
// This package is empty. To play a game, take rules from package ludo,
// aeroplane or family and hand them to package variant:
//
//   - ludo, aeroplane and family are the games, with their presets and house rules.
//   - variant is the engine: the checked Game for servers and front ends, the
//     fast Rules for bots, and the hooks for games of your own.
//   - dice has rolls and their sources; board has seats, places and layouts;
//     board/svg draws any position.
//   - ai has bots, training, analysis and a solver; ai/arena measures bots.
//   - locale words events, reasons and settings in a person's language.
//   - host runs tables with clocks and storage; host/hosthttp serves them.
package homeward
