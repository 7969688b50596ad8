package ur_test

import (
	"testing"

	"github.com/homeward-go/homeward/internal/cases"

	_ "github.com/homeward-go/homeward/examples/ur"
)

func TestRules(t *testing.T) {
	const rules = "ur tokens=2"
	for name, c := range map[string][]string{
		"zero passes the turn":        {"red=-,2 yellow=-,- turn=red", "0+0+0+0", "red=-,2 yellow=-,- turn=yellow"},
		"a token enters by its total": {"red=-,- yellow=-,- turn=red", "1+0+1+1", "red=-,2 yellow=-,- turn=yellow"},
		"a rosette rolls again":       {"red=-,- yellow=-,- turn=red", "1+1+1+1", "red=-,3 yellow=-,- turn=red"},
		"own tokens never share":      {"red=-,1 yellow=-,- turn=red", "1+1+0+0", "red=-,3 yellow=-,- turn=red"},
		"the middle lane is shared":   {"red=4,14 yellow=-,5 turn=red", "0+0+1+0", "red=5,14 yellow=-,- turn=yellow"},
		"own rows are private":        {"red=11,14 yellow=-,12 turn=red", "0+0+1+0", "red=12,14 yellow=-,12 turn=yellow"},
		"the middle rosette is safe":  {"red=6,14 yellow=-,7 turn=red", "0+0+1+0", "red=6,14 yellow=-,7 turn=yellow"},
		"leaving needs an exact roll": {"red=13,14 yellow=-,7 turn=red", "1+0+1+0", "red=13,14 yellow=-,7 turn=yellow"},
		"the last token off wins":     {"red=13,14 yellow=-,7 turn=red", "1+0+0+0", "red=14,14 yellow=-,7 winner=red"},
	} {
		t.Run(name, func(t *testing.T) { cases.Check(t, rules, c[0], c[1], c[2:]...) })
	}
	cases.Check(t, rules+" rosettes=off", "red=-,- yellow=-,- turn=red", "1+1+1+1", "red=-,3 yellow=-,- turn=yellow")
}
