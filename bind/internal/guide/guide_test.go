package guide

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"

	_ "github.com/homeward-go/homeward/aeroplane"
	_ "github.com/homeward-go/homeward/examples/straighthome"
	_ "github.com/homeward-go/homeward/family"
	_ "github.com/homeward-go/homeward/ludo"
)

func parse(t *testing.T, rules string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	return r
}

// told returns a scene's refusal, or the kinds of event of each of its ways.
func told(s scene) (text string) {
	if s.Refusal != nil {
		return s.Refusal.Reasons[0].Text
	}
	for _, w := range s.Ways {
		var kinds []string
		for _, e := range w.Events {
			kinds = append(kinds, string(e.Kind))
		}
		text += strings.Join(kinds, " ") + "."
	}
	return text
}

func TestScenesFollowTheRules(t *testing.T) {
	const absent = "no such scene"
	for _, c := range []struct{ rules, scene, want string }{
		{"aeroplane", "enter", "entered"},
		{"aeroplane", "jump", "stepped jumped"},
		{"aeroplane", "flight", "stepped flew jumped"},
		{"aeroplane/cross", "flight", "stepped flew."},
		{"aeroplane", "safe", absent},
		{"aeroplane", "stack", "captured captured."},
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
		{"ludo/classic", "safe", "stepped."},
		{"ludo/classic arms=6 teams=on", "capture", "captured"},
		{"ludo/classic teams=on", "partner", "stepped."},
		{"ludo/classic", "partner", absent},
		{"ludo/classic", "own", absent},
		{"ludo/maedn", "own", "no room"},
		{"ludo/pegboard", "own", "slipped"},
		{"ludo/master", "lap", "stepped lapped."},
		{"ludo/master", "overshoot", "exact"},
		{"ludo/classic", "lap", absent},
		{"ludo/points", "enter", absent},
		{"ludo/classic straight-home=always", "capture", "captured jumped came-home"},
		{"aeroplane join=on", "together", "stepped stepped."},
		{"aeroplane", "together", absent},
		{"aeroplane stack=repel", "stack", "stepped crashed sent-back."},
		{"aeroplane flight=optional", "flight", "stepped."},
		{"pachisi", "enter", "entered"},
		{"pachisi", "safe", "castle"},
		{"chowka", "lap", "stepped lapped."},
		{"chowka", "pass", "stepped."},
		{"chowka", "safe", "stepped."},
		{"chowka", "own", "may not share"},
		{"yut", "fork", "stepped.stepped."},
		{"yut", "back", "stepped."},
		{"yut", "together", "stepped stepped."},
		{"wahoo", "overtake", "in the way"},
		{"wahoo", "held", "leave the centre"},
		{"ludo/maedn", "held", "must enter"},
		{"ludo/parcheesi", "held", absent},
		{"ludo/master", "held", absent},
		{"aeroplane", "held", absent},
		{"pachisi", "held", absent},
		{"chowka", "held", absent},
		{"yut", "held", absent},
		{"wahoo", "fork", "stepped.stepped."},
		{"ludo/maedn", "stack", absent},
		{"ludo/maedn", "overshoot", "exact"},
	} {
		g := New(parse(t, c.rules))
		got := absent
		for _, s := range g.Scenes {
			if s.Name == c.scene {
				got = told(s)
			}
		}
		assert.Contains(t, got, c.want, "%s: %s", c.rules, c.scene)
	}
}

func TestAScenePicturesItsGroupOfRules(t *testing.T) {
	groups := map[string]variant.SettingGroup{}
	for _, s := range New(parse(t, "aeroplane")).Scenes {
		groups[s.Name] = s.Group
	}
	assert.Equal(t, variant.GroupCapturing, groups["capture"])
	assert.Equal(t, variant.GroupFinishing, groups["overshoot"])
	assert.Equal(t, variant.SettingGroup("Jumps and flights"), groups["flight"])
}

func TestOnlyAnUnusualDieIsExplained(t *testing.T) {
	for _, rules := range []string{"ludo", "ludo/classic", "wahoo"} {
		assert.Empty(t, newStage(parse(t, rules)).throws(), rules)
	}
	var told []string
	for _, throw := range newStage(parse(t, "chowka")).throws() {
		told = append(told, fmt.Sprint(throw.Counts, throw.Chance*16, throw.Again))
	}
	assert.Equal(t, []string{"8 1 true", "1 4 false", "2 6 false", "3 4 false", "4 1 true"}, told)
}

func TestEachOfferHasAScene(t *testing.T) {
	for text, want := range map[string][]string{
		"cardrace": {"split", "one-back", "swap", "oust"}, "fia": {"two"}, "parques": {"free", "prize"},
		"ludo/classic pairs=on decline=on": {"pair"}, "ludo/maedn capture-back=on roll-off=on": {"back"}, "ludo decline=on": nil,
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		var got []string
		for _, s := range New(r).Scenes {
			assert.NotContains(t, []string{"fork", "lap"}, s.Name, text)
			if s.Name == "offer" {
				got = append(got, s.Ways[0].Events[0].Reason.Code)
			}
		}
		assert.Equal(t, want, got, text)
	}
}
