// Package plain lets tests reach the engine without its tables, to hold the
// fast engine to it, while the API stays free of it.
package plain

// Rules takes a variant.Rules and returns one that plays the same game by
// asking the hooks about every move. Package variant sets it; the types are
// loose because that package imports this one. The two rules' states have
// equal texts, but need not be equal values.
var Rules func(fast any) any

// Checked is Rules for rules that also check the texts that their hooks give,
// and panic with a [Fault].
var Checked func(fast any) any

// A Fault says what is wrong with a text that a hook gave.
type Fault string
