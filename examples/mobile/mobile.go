// Package mobile is what to give gomobile bind: the games of an app, and the
// one function of package bind. See docs/bind.md.
package mobile

import (
	"github.com/homeward-go/homeward/bind"

	// The games on offer.
	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

// Call runs a call on arguments in JSON, and answers in JSON.
func Call(name, arguments string) string { return bind.Call(name, arguments) }
