// Package host runs games for people: it plays the bots, keeps the clocks and
// saves every change. It holds no rule, and hosts any game that variant.Parse
// knows.
//
// For a game on one device, use [Local]. It has no goroutine, clock or storage.
//
// For a server, make a [Host] with [New], and open a [Table] for each game.
// People sit down, the table starts, and bots take the empty seats. Nothing is
// answered or shown to a watcher before the [Store] has saved it. Package
// hosthttp serves a Host over HTTP, and package hosttest has a clock for tests.
//
// A client keeps a [Receipt], to check afterwards that the dice were fair.
package host
