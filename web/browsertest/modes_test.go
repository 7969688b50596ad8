package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

func TestScoresRoundsAndKeptCounts(t *testing.T) {
	tb := hurried(t, phone)
	tb.stage("ludo/points players=2 tokens=1", "red=10 blue=12 turn=red rounds=29", dice.Of(4), dice.Of(1))
	tb.roll()
	assert.Equal(t, "Round 30 of 30", tb.text("#facts"))
	assert.Equal(t, []string{"14 points", "12 points"}, eval[[]string](tb, `$$('.seat .score').map((e) => e.textContent)`))
	tb.checkFit("points")
	require.Equal(t, "over", tb.roll())
	tb.checkWinner(tb.game())
	assert.Equal(t, "The game ends on score: the last round has been played.", tb.text("#result-reason"))
	assert.Equal(t, "1stRed14 points2ndBlue13 points", tb.text("#result-ranks"))
	tb.checkFit("ended on score")
	tb.click("#result .close")

	tb.stage("ludo enter=2,4,5,6", "red=0,0,-,-,- yellow=0,0,-,-,- blue=0,0,-,-,- green=0,0,-,-,- turn=red", dice.Of(1, 2))
	tb.until(`$('#result').open`)
	assert.Contains(t, tb.text("#result-reason"), "The game ends on score: no player can ever move again.")
	tb.click("#result .close")

	tb.stage("yut players=2", "red=-,-,-,- blue=-,-,-,- turn=red", dice.Of(5), dice.Of(4), dice.Of(0))
	tb.roll()
	require.Equal(t, "roll", tb.roll())
	assert.Equal(t, "You keep 4 and 5. Throw the sticks again.", tb.text("#status-text"))
	require.Equal(t, "move", tb.roll())
	assert.Contains(t, tb.text("#status-text"), "1 back")
	assert.Equal(t, []int{1, 3, 1}, []int{tb.count("#dice .up"), tb.count("#dice .back"), tb.count("#dice .mark")}, "the marked stick alone lies flat side up")
	tb.checkFit("kept")
}

func TestAForkShowsBothWays(t *testing.T) {
	tb := hurried(t, phone)
	for _, c := range []struct {
		rules, position, move string
		to                    board.Place
	}{
		{"yut players=2 tokens=1", "red=4 blue=- turn=red", "red1:4-22/3", 22},
		{"aeroplane/traditional players=2 tokens=1 flight=optional", "red=15 blue=- turn=red", "red1:15-18/3", 18},
	} {
		tb.stage(c.rules, c.position, dice.Of(3))
		require.Equal(t, "move", tb.roll())
		assert.Equal(t, []int{2, 2, 2}, []int{tb.count("#table .trail"), tb.count(".target"), tb.count(".choice")}, c.rules)
		assert.ElementsMatch(t, []string{"1A", "1B"}, tb.texts(".target"))
		assert.Equal(t, []string{"1A", "1B"}, tb.texts(".choice > b"))
		tb.checkFit("fork " + c.rules)
		tb.click(token("red", 0))
		assert.Contains(t, tb.text("#status-text"), "which way?")
		assert.ElementsMatch(t, []string{"+3A", "+3B"}, eval[[]string](tb, `$$('.target').map((mark) => mark.textContent)`))
		tb.checkFit("fork picked " + c.rules)
		tb.click(fmt.Sprintf(`.target[data-move=%q]`, c.move))
		assert.Equal(t, c.to, tb.place(board.Red, 0))
	}

	tb.stage("wahoo players=2", "red=5,24,38,49 blue=-,-,-,- turn=red", dice.Of(4))
	tb.roll()
	require.Len(t, tb.game().Moves(), 7)
	ways := []string{"1A", "1B", "1C", "1D"}
	assert.Equal(t, len(ways), tb.count("#table .trail"))
	assert.ElementsMatch(t, ways, tb.texts(".target"))
	tb.checkFit("many forks")
	tb.click(token("red", 0))
	assert.Equal(t, ways, tb.texts(".choice > b"))
	assert.ElementsMatch(t, []string{"+4A", "+4B", "+4C", "+4D"}, tb.texts(".target"))
	tb.checkFit("many forks picked")
}

func TestLapsAndStacksInMotion(t *testing.T) {
	tb := newTab(t, desktop)
	tb.hurry(t)
	// Each hop is noted with the point at which it ends, and finishes at once.
	tb.before(`window.hops = [];
		const animate = Element.prototype.animate;
		Element.prototype.animate = function (frames, options) {
			const [x, y] = frames.transform?.[2]?.match(/[\d.]+/g).map(Number) ?? [];
			if (this.matches('.token') && x) hops.push({ token: +this.dataset.token, at: { x, y } });
			return animate.call(this, frames, { ...options, duration: 0 });
		};`)
	tb.load()
	tb.set("#speed-fast")
	tb.prefer("no-preference")
	type hop struct {
		Token int
		At    board.Point
	}

	tb.stage("ludo/master players=2 tokens=1", "red=48 blue=- turn=red", dice.Of(5))
	tb.roll()
	assert.Contains(t, tb.text(".seat"), "Home shut")
	b := tb.game().Rules().Board()
	hops := eval[[]hop](tb, `hops.splice(0)`)
	require.Len(t, hops, 5)
	for i, place := range []board.Place{49, 50, 57, 0, 1} {
		want := b.Plan(1).Points[b.Cell(board.Red, place)]
		assert.InDeltaSlice(t, []float64{want.X, want.Y}, []float64{hops[i].At.X, hops[i].At.Y}, 0.01, "place %v", place)
	}
	assert.Contains(t, tb.text("#log"), "Red’s token 1 moves 5.")

	tb.stage("aeroplane players=2 tokens=2 join=on", "red=2,2 blue=-,- turn=red", dice.Of(2))
	tb.roll()
	assert.Equal(t, []int{0, 1, 0, 1}, eval[[]int](tb, `hops.map(({ token }) => token)`), "they take each step together")
	assert.Contains(t, tb.text("#log"), "Red’s plane 1 moves 2. Red’s plane 2 goes with it.")
}

func TestTheFamilyPlaysToTheEnd(t *testing.T) {
	tb := hurried(t, desktop)
	for rules, lots := range map[string]int{"pachisi": 6, "chowka": 4, "yut": 4, "wahoo": 0, "fia": 0, "parques": 0, "cardrace": 0} {
		// The last ten rolls or so of a game are played by hand.
		g := played(t, rules+" players=2 tokens=2", 10_000)
		for rolls := g.Rolls(); g.Rolls() > max(0, rolls-10); {
			require.NoError(t, g.Undo())
		}
		require.NoError(t, g.Set(variant.WithBot(board.Blue, "medium")))
		tb.open(g)
		assert.Equal(t, lots, tb.count("#dice :is(.up, .back)"), rules)
		tb.checkWinner(tb.playOut(func() { tb.click("#dice") }, func() { tb.click(".choice") }))
		tb.click("#result .close")
		assert.Equal(t, rules == "chowka", strings.Contains(tb.guide(rules), "inner ring is shut"), rules)
		assert.Equal(t, lots > 0 || rules == "cardrace", tb.count(".throws li") > 0, rules)
		tb.click("#guide .close")
	}
}

func TestAStrangersGameAndOption(t *testing.T) {
	root, err := filepath.Abs(repository)
	require.NoError(t, err)
	const wasm = "js/cmd/engine"
	overlay, err := json.Marshal(object{"Replace": object{
		filepath.Join(root, wasm, "stranger.go"): filepath.Join(root, "web/browsertest/testdata/stranger.go"),
	}})
	require.NoError(t, err)
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o600))
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-overlay", filepath.Join(dir, "overlay.json"), "-o", filepath.Join(dir, "engine.wasm"), "./"+wasm)
	build.Dir, build.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	out, err := build.CombinedOutput()
	require.NoError(t, err, "%s", out)
	engine, err := os.ReadFile(filepath.Join(dir, "engine.wasm"))
	require.NoError(t, err)

	tb := newTab(t, desktop)
	tb.replaced.Store("engine.wasm", string(engine))
	tb.hurry(t)
	tb.load()
	tb.set("#speed-instant")
	rulesPage := func(name string) string {
		tb.click("#show-rules")
		tb.until(`$('#guide').open`)
		tb.checkFit(name)
		defer tb.click("#guide .close")
		return tb.text("#guide")
	}
	tb.click(`[id="preset-ludo/classic"]`)
	tb.unfold()
	tb.choose("#rule-straight-home", "always")
	says := rulesPage("stranger's option")
	assert.Contains(t, says, "A token that captures goes straight home.")
	assert.Contains(t, tb.text(`[data-scene="capture"]`), "is home")

	tb.click("#preset-triangle")
	says = rulesPage("stranger's game")
	assert.Contains(t, says, "Rules of Triangle <b>")
	assert.Contains(t, says, "A token comes out with a count of 7 or 8.")
	tb.choose("#level-red", "easy")
	tb.click("#play")
	assert.Equal(t, "over", tb.waiting())
	assert.NotZero(t, tb.count(`#log .die text`), "a face above 6 is a number")
	assert.Contains(t, says, "Push a <rival> back")

	tb.click("#result .close")
	const opening = "homeward record 3\nrules triangle\nstart red=3,- yellow=5,- blue=7,- turn=red\ndice seeded 1\n\n1 red roll %d given\n\nend red=3,- yellow=5,- blue=7,- turn=red counts=%[1]d\n"
	tb.offer(fmt.Sprintf(opening, 1))
	tb.click(".folded")
	assert.Equal(t, "Token 1: push a <rival> back. Which?", tb.choosing("stranger's push"))
	tb.click(token("blue", 0))
	tb.click(token("blue", 0))
	tb.waiting()
	assert.Contains(t, tb.record(), "@push=blue1")
	tb.offer(fmt.Sprintf(opening, 2))
	tb.click(".folded")
	assert.Equal(t, "Hand the turn on. Which?", tb.choosing("stranger's hand"))
	assert.Equal(t, []string{"Yellow", "Blue"}, tb.texts(".choice"))
	tb.click(move("red@hand=blue"))
	tb.waiting()
	assert.Equal(t, "Blue’s turn", tb.text("#status-title"))
}
