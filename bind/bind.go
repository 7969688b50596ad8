// Package bind is the one API through which other languages use Homeward: text
// in, text out. The JavaScript package, the Python module and the C library all
// stand on it, and gomobile can bind it as it is.
//
// It offers every game, option and catalogue that the program imports.
// docs/bind.md lists the calls.
//
// A build tag leaves a part out, for a smaller program: homeward_nobots,
// homeward_nopictures, homeward_noreceipts or homeward_nowords.
package bind

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/bind/internal/call"
)

// Protocol changes when a caller that was written for an earlier one would break.
const Protocol = 2

// Call runs the call of a name, such as "game.move", on arguments that are a JSON
// object, such as {"game": 1, "move": "red1:1-3/2"}. An empty text is no arguments.
//
// The answer is {"result": ...}, or else {"error": {"code": ..., "text": ...}},
// and then nothing has changed. Call never panics, and is safe for concurrent use:
// the changes to one game take turns, and nothing else waits for them.
func Call(name, arguments string) string {
	if _, known := calls[name]; !known && len(leftOut) > 0 {
		return call.Refuse(errLeftOut(name))
	}
	return calls.Run(name, arguments)
}

// calls is filled by the init function of each file that has some.
var calls = call.Table{}

// leftOut has the parts that build tags have left out.
var leftOut = []string{"bots", "pictures", "receipts", "words"}

// addPart adds calls that a build tag may leave out.
func addPart(part string, table call.Table) {
	leftOut = slices.DeleteFunc(leftOut, func(name string) bool { return name == part })
	maps.Copy(calls, table)
}

func errLeftOut(what string) error {
	return call.Coded(call.CodeCall, fmt.Errorf("this engine has no %.40q; it was built without %s", what, strings.Join(leftOut, ", ")))
}

// An object is a result that only the caller reads.
type object = map[string]any
