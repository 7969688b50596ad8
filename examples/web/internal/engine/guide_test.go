package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board/svg"
)

func TestScenesFollowTheRules(t *testing.T) {
	const absent = "no such scene"
	for _, c := range []struct{ rules, scene, want string }{
		{"aeroplane", "enter", "entered"},
		{"aeroplane", "jump", "stepped jumped"},
		{"aeroplane", "flight", "stepped flew jumped"},
		{"aeroplane/cross", "flight", "stepped flew turn-began"},
		{"aeroplane", "safe", absent},
		{"aeroplane", "stack", "captured captured turn-began"},
		{"aeroplane stack=crash", "stack", "sent-back"},
		{"aeroplane stack=wall", "pass", "stepped bounced"},
		{"aeroplane", "overshoot", "stepped bounced"},
		{"aeroplane finish=any", "overshoot", "came-home"},
		{"aeroplane tokens=1", "pass", absent},
		{"ludo", "enter", "entered"},
		{"ludo", "jump", absent},
		{"ludo", "safe", "slipped"},
		{"ludo", "pass", "blockade"},
		{"ludo", "overshoot", "exact"},
		{"ludo/pegboard", "pass", "blockade"},
		{"ludo/pegboard", "capture", "captured"},
		{"ludo/parcheesi", "safe", "safe cell"},
		{"ludo/parcheesi seats=yellow,green", "capture", "captured bonus"},
		{"ludo/classic", "safe", "stepped turn-began"},
		{"ludo/classic arms=6 teams=on", "capture", "captured"},
		{"ludo/maedn", "stack", absent},
		{"ludo/maedn", "overshoot", "exact"},
	} {
		g, err := newGuide(c.rules, svg.Classic)
		require.NoError(t, err)
		got := absent
		for _, s := range g.Scenes {
			if s.Name == c.scene {
				words := []string{s.Refusal}
				for _, e := range s.Events {
					words = append(words, string(e.Kind))
				}
				got = strings.Join(words, " ")
			}
		}
		assert.Contains(t, got, c.want, "%s: %s", c.rules, c.scene)
	}
}
