//go:build !homeward_nopictures

package bind

import (
	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/bind/internal/guide"
	"github.com/homeward-go/homeward/variant"
)

func init() {
	addPart("pictures", call.Table{
		"rules.guide":   onRules(func(r variant.Rules, _ call.None) (any, error) { return guide.New(r), nil }),
		"game.refusals": reading(func(g *game, _ call.None) (any, error) { return guide.Refusals(g.Game), nil }),
	})
}
