package homeward_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/proptest"
	"github.com/homeward-go/homeward/variant"
)

// playsDifferently plays the same random games under two sets of rules, and
// returns the first position in which they part, or "".
func playsDifferently(a, b variant.Rules, rolls int) string {
	// Rules may differ in which tokens they tell apart, so a move is known by its way.
	type way struct {
		from, to board.Place
		counts   variant.Counts
	}
	rules, states := [2]variant.Rules{a, b}, [2]variant.State{a.Start(), b.Start()}
	rng := rand.New(rand.NewPCG(1, 2))
	var moves [2][]variant.Move
	for rolls > 0 {
		if !lookAlike(a, states[0], states[1]) {
			return fmt.Sprintf("%v\n%v", states[0], states[1])
		}
		switch states[0].Phase() {
		case variant.Over:
			states = [2]variant.State{a.Start(), b.Start()}
		case variant.Rolling:
			roll := a.Dice().Roll(rng.IntN(a.Dice().Ways()))
			states, rolls = [2]variant.State{a.Roll(states[0], roll, nil), b.Roll(states[1], roll, nil)}, rolls-1
		case variant.Moving:
			ways := [2]map[way]bool{{}, {}}
			for i, r := range rules {
				moves[i] = r.AppendMoves(moves[i][:0], states[i])
				for _, m := range moves[i] {
					ways[i][way{m.From(), m.To(), m.Counts()}] = true
				}
			}
			if !maps.Equal(ways[0], ways[1]) {
				return fmt.Sprintf("%v: %v, or %v", states[0], moves[0], moves[1])
			}
			both := slices.DeleteFunc(moves[0], func(m variant.Move) bool { return !slices.Contains(moves[1], m) })
			m := both[rng.IntN(len(both))]
			states = [2]variant.State{a.Move(states[0], m, nil), b.Move(states[1], m, nil)}
		}
	}
	return ""
}

func lookAlike(r variant.Rules, a, b variant.State) bool {
	for _, seat := range r.Seats() {
		for token := range r.Tokens() {
			if a.Place(seat, token) != b.Place(seat, token) || a.Rank(seat) != b.Rank(seat) {
				return false
			}
		}
	}
	return a.Phase() == b.Phase() && a.Turn() == b.Turn()
}

// changed returns the rules with one option changed.
func changed(r variant.Rules, key, value string) (variant.Rules, error) {
	p := r.Preset()
	text := p.Name + " " + key + "=" + value
	for _, s := range p.Settings {
		if s.Key != key {
			text += " " + s.Key + "=" + r.Value(s.Key)
		}
	}
	return variant.Parse(text)
}

func checkRemarks(t require.TestingT, r variant.Rules) {
	settings := r.Preset().Settings
	for _, remark := range r.Remarks() {
		if remark.Code == variant.MayLock {
			continue
		}
		key, like := remark.Keys[0], remark.Like
		if like == "" {
			values := settings[slices.IndexFunc(settings, func(s variant.Setting) bool { return s.Key == key })].Values
			like = values[slices.IndexFunc(values, func(v string) bool { return v != r.Value(key) })]
		}
		twin, err := changed(r, key, like)
		require.NoError(t, err, "%v: %v", r, remark)
		require.Empty(t, playsDifferently(r, twin, 2000), "%v: %v", r, remark)
	}
}

func TestRemarksAreTrueInPlay(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) { checkRemarks(t, proptest.Rules(t)) })
}

func TestEachKindOfRemark(t *testing.T) {
	for text, want := range map[string]string{
		"ludo/maedn blockade=all":                                  "blockade=all does nothing with room=1: a seat never has two tokens on a cell",
		"ludo/maedn safe=share":                                    "safe=share acts as safe=forbid with room=1: there is no room to share a cell",
		"ludo enter=2,4,5,6":                                       "must-enter=strict may lock the game with enter=2,4,5,6: ",
		"ludo dice=1 again=six":                                    "combine=on does nothing with dice=1",
		"ludo/maedn again=capture full-roll=on":                    "full-roll=on does nothing with dice=1 again=capture",
		"ludo/classic no-convoy=on":                                "no-convoy=on does nothing with dice=1",
		"ludo/classic again=capture":                               "third=lose-turn does nothing with again=capture",
		"ludo/classic tokens=1":                                    "again=six,capture,goal acts as again=six,capture with tokens=1",
		"ludo/classic tokens=1 must-capture=on":                    "must-capture=on does nothing",
		"ludo/classic must-enter=strict":                           "must-enter=strict acts as must-enter=on",
		"ludo/parcheesi tokens=1":                                  "goal-bonus=10 does nothing with tokens=1",
		"ludo/pegboard open-on-six=on":                             "open-on-six=on does nothing with blockade=pegboard",
		"ludo tokens=2":                                            "blockade=all acts as blockade=rivals with tokens=2",
		"ludo/points enter=1 tries=3":                              "enter=1 does nothing with yard=off",
		"ludo/points head-start=on":                                "head-start=on does nothing with yard=off",
		"ludo/classic enter-sum=off":                               "enter-sum=off does nothing with dice=1",
		"ludo whole-doubles=on":                                    "whole-doubles=on does nothing with flip-doubles=off",
		"ludo/quick goal-bonus=10":                                 "goal-bonus=10 does nothing with to-win=1",
		"ludo/classic to-win=4":                                    "to-win=4 does nothing with tokens=4",
		"ludo/maedn again=never bank=on":                           "bank=on does nothing with again=never",
		"ludo/parchis bank=on":                                     "third=last-on-ring acts as third=lose-turn with bank=on",
		"ludo/maedn bank=on third=all must-enter=strict enter=1-5": "may lock",
		"aeroplane tokens=1 join=on":                               "join=on does nothing with tokens=1",
		"aeroplane/cross flight=direct":                            "flight=direct does nothing with board=cross",
		"aeroplane/traditional flight=direct":                      "acts as jump-after-flight=always with flight=direct",
		"chowka tries=2":                                           "tries=2 does nothing",
		"pachisi again=six,capture":                                "acts as again=capture: a 6 repeats anyway",
		"yut bank=off third=last-on-ring":                          "acts as third=last-moved",
		"ludo room=2":                                              "room=2 does nothing with blockade=all safe=slip",
		"ludo safe=off":                                            "enter-capture=always does nothing with safe=off",
		"ludo players=2 play-on=on":                                "play-on=on does nothing with players=2",
		"aeroplane teams=on play-on=on":                            "play-on=on does nothing with teams=on",
		"aeroplane board=cross":                                    "flight-hit=on does nothing with board=cross",
		"aeroplane seats=red,green":                                "flight-hit=on does nothing with seats=red,green",
		"aeroplane takeoff=1-6 tries=3":                            "tries=3 does nothing",
		"aeroplane/traditional tokens=1":                           "stack=crash does nothing with tokens=1",
		"aeroplane/cross jump-after-flight=direct":                 "acts as jump-after-flight=always with board=cross",
	} {
		r, err := variant.Parse(text)
		require.NoError(t, err)
		assert.Contains(t, fmt.Sprint(r.Remarks()), want, text)
		checkRemarks(t, r)
	}
}

func TestPlayTellsOptionsApart(t *testing.T) {
	r, err := variant.Parse("ludo/classic")
	require.NoError(t, err)
	for key, value := range map[string]string{"blockade": "all", "safe": "forbid", "third": "off", "play-on": "on"} {
		other, err := changed(r, key, value)
		require.NoError(t, err)
		assert.NotEmpty(t, playsDifferently(r, other, 2000), key)
	}
}

func TestOptionsThatAskForNothingHaveNoRemark(t *testing.T) {
	r, err := variant.Parse("ludo/classic yard=off")
	require.NoError(t, err)
	assert.Empty(t, r.Remarks())
}

func TestPresetsHaveNoRemarks(t *testing.T) {
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			r, err := variant.Parse(p.Name)
			require.NoError(t, err)
			assert.Empty(t, r.Remarks(), p.Name)
		}
	}
}

// A built-in game must declare its locks, as play finds only the common ones.
func TestMixesThatLockHaveARemark(t *testing.T) {
	locks, known := 0, true
	proptest.Check(t, func(t *rapid.T) {
		r := proptest.Rules(t)
		// Few mixes lock by chance, so lean towards those that do.
		faces := rapid.SampledFrom([]string{"1-6", "2,4,5,6", "1,4,5,6", "1-5", "2-6"}).Draw(t, "faces")
		for _, option := range [][2]string{{"must-enter", "strict"}, {"enter", faces}} {
			if riskier, err := changed(r, option[0], option[1]); err == nil {
				r = riskier
			}
		}
		if known { // however few cases are drawn, one does
			known = false
			require.NoError(t, r.UnmarshalText([]byte("ludo enter=2,4,5,6")))
		}
		for seed := range uint64(4) {
			if end, _ := r.Playout(r.Start(), 100+seed, 2000); r.Stuck(end) {
				locks++
				declared := func(remark variant.Remark) bool { return remark.Code == variant.MayLock && len(remark.Keys) > 0 }
				require.True(t, slices.ContainsFunc(r.Remarks(), declared), "stuck at %v", end)
				return
			}
		}
	})
	assert.Positive(t, locks)
}
