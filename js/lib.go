// Package js holds the JavaScript package, for Go programs that serve it. See
// docs/javascript.md.
package js

import "embed"

// Lib has the package's modules, in the folder lib. They expect engine.js and
// engine.wasm beside that folder.
//
//go:embed lib
var Lib embed.FS
