package main

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// These rules are written as a stranger's first try would be: with Meets, and no
// thought for speed. Each is a preset on ludo/classic.
func init() {
	stranger("place", func(_ variant.Rules, _ variant.State, p variant.Path) bool {
		return p.To() == 30 && p.Move().Counts() == variant.CountsOf(variant.Die(3))
	})
	stranger("cell", func(r variant.Rules, s variant.State, p variant.Path) bool {
		return !r.Board().Home(p.To()) && r.Meets(s, p, p.To())&r.TokensOf(p.Seat()) != 0
	})
	stranger("way", func(r variant.Rules, s variant.State, p variant.Path) bool {
		for place := p.From() + 1; place <= p.To() && !r.Board().Home(place); place++ {
			if (r.Meets(s, p, place) & r.RivalsOf(p.Seat())).Len() > 1 {
				return true
			}
		}
		return false
	})
	stranger("state", func(_ variant.Rules, s variant.State, p variant.Path) bool {
		return s.Place(board.Red, 0) == p.To() && p.To() == 30
	})
}

var errStranger = variant.NewReason("stranger", "the rule says no")

func stranger(looksAt string, refuses func(variant.Rules, variant.State, variant.Path) bool) {
	allow := func(r variant.Rules, s variant.State, p variant.Path) error {
		if refuses(r, s, p) {
			return errStranger
		}
		return nil
	}
	ludo.Register("stranger/"+looksAt, "A stranger's rule", ludo.Classic, ludo.With(variant.Rule{Allow: allow}))
}
