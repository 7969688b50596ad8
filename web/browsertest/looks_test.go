package browsertest

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

var screenshots = flag.String("screenshots", "", "write a picture of every board, theme and screen to this `folder`")

// checkFit checks that nothing sticks out of the screen's sides, and that every
// control has a name and is large enough to tap.
func (tb *tab) checkFit(name string) {
	tb.Helper()
	assert.LessOrEqual(tb, eval[int](tb, `document.documentElement.scrollWidth`), tb.device.width, name)
	assert.Empty(tb, eval[[]string](tb, `$$('dialog[open] .sheet, .card').filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.id || e.className)`), name)
	assert.Empty(tb, eval[[]string](tb, `$$('button, select, input').filter((e) => e.checkVisibility()).filter((e) => {
		const { width, height } = (e.closest('label') ?? e).getBoundingClientRect();
		return Math.min(width, height) < 24 || !(e.ariaLabel || (e.closest('label') ?? e).textContent.trim());
	}).map((e) => e.outerHTML)`), name)
	if *screenshots != "" {
		picture, err := tb.page.Screenshot(false, nil)
		require.NoError(tb, err)
		file := strings.NewReplacer("/", "-", " ", "-", "=", "-").Replace(tb.device.name + " " + name + ".png")
		require.NoError(tb, os.MkdirAll(*screenshots, 0o755))
		require.NoError(tb, os.WriteFile(filepath.Join(*screenshots, file), picture, 0o644))
	}
}

// played returns a game that is well under way with a choice to make, or else over.
func played(t *testing.T, rules string, rolls int) *variant.Game {
	t.Helper()
	r, err := variant.Parse(rules)
	require.NoError(t, err)
	g, err := variant.NewGame(r, variant.WithDice(dice.Seeded(7)))
	require.NoError(t, err)
	rng := rand.New(rand.NewPCG(7, 7))
	for g.State().Phase() != variant.Over && (g.Rolls() < rolls || rolls > 0 && len(g.Moves()) < 2) {
		if g.State().Phase() == variant.Rolling {
			_, err = g.Roll()
		} else {
			m, _ := ai.Easy.Choose(context.Background(), ai.Turn{Rules: r, State: g.State(), Moves: g.Moves(), Rand: rng})
			_, err = g.Move(m)
		}
		require.NoError(t, err)
	}
	return g
}

func TestLooks(t *testing.T) {
	boards := []string{"aeroplane", "ludo", "ludo/parchis arms=6 teams=on"}
	themes := []string{"classic"}
	if *screenshots != "" { // the rest differ only in the picture
		boards = append(boards, "aeroplane/cross", "aeroplane/traditional", "ludo/classic", "ludo/maedn", "pachisi", "chowka", "yut", "wahoo", "fia", "parques", "cardrace")
		themes = append(themes, "pastel", "night", "wood")
	}
	for _, d := range []device{phone, desktop, {name: "sideways", width: 740, height: 360, touch: true}} {
		t.Run(d.name, func(t *testing.T) {
			tb := hurried(t, d)
			tb.checkFit("setup")
			tb.click(`[id="preset-ludo"]`)
			tb.unfold()
			tb.checkFit("house rules")
			for _, theme := range themes {
				tb.set("#menu-theme-" + theme)
				for _, rules := range boards {
					tb.open(played(t, rules, 90))
					require.Equal(t, "move", tb.waiting())
					tb.checkFit(rules + " " + theme)
					assert.True(t, eval[bool](tb, `['#table', '#dice'].every((s) => $(s).getBoundingClientRect().bottom <= innerHeight)`),
						"%s: the board and the dice show without scrolling", rules)
				}
			}
			tb.open(played(t, "aeroplane players=3 tokens=2", 10_000))
			for _, dialog := range []struct{ button, name, ready string }{
				{"#show-menu", "menu", "#speed-fast"}, {"#show-rules", "guide", "figure"}, {"#show-review", "review", ".chart"},
			} {
				tb.click(dialog.button)
				tb.until(`$('dialog[open] ` + dialog.ready + `')`)
				tb.checkFit(dialog.name)
				tb.click("dialog[open] .close")
			}
		})
	}
}

// inSight reports whether each element is wholly on the screen, with nothing over its middle.
func (tb *tab) inSight(selector string) []bool {
	tb.Helper()
	return eval[[]bool](tb, fmt.Sprintf(`$$(%q).filter((e) => e.checkVisibility()).map((e) => {
		const { left, top, right, bottom } = e.getBoundingClientRect();
		const shows = (x, y) => e.contains(document.elementFromPoint(x, y));
		return shows(left + 4, (top + bottom) / 2) && shows(right - 4, (top + bottom) / 2) && shows((left + right) / 2, top + 1) && shows((left + right) / 2, bottom - 1);
	})`, selector))
}

func TestSmallScreens(t *testing.T) {
	all := func(n int) []bool { return slices.Repeat([]bool{true}, n) }
	tb := hurried(t, device{name: "short", width: 375, height: 628, touch: true})
	tb.stageFlight()
	tb.offer(strings.Replace(tb.record(), "rules aeroplane", "rules backgammon", 1))
	assert.Equal(t, all(1), tb.inSight("#record-fault"))
	assert.Contains(t, tb.text("#record-fault"), "backgammon")
	assert.NotContains(t, tb.text("#record-fault"), "import")
	tb.checkFit("refused record")
	tb.click("#menu .close")

	tb.use(narrow)
	tb.open(played(t, "aeroplane players=2 tokens=1", 10_000))
	require.Equal(t, "over", tb.waiting())
	assert.Equal(t, all(6), tb.inSight(".actions button, .bar button"))
	tb.checkFit("over")

	tb.use(device{name: "tall", width: 390, height: 720, touch: true})
	tb.stage("ludo players=2", "red=1,10,20,30,40 blue=-,-,-,-,9 turn=red", dice.Of(3, 4))
	tb.roll()
	assert.Equal(t, all(15), tb.inSight(".choice"))
	tb.checkFit("fifteen moves")
}

func TestEveryMoveIsOnTheScreen(t *testing.T) {
	tb := hurried(t, narrow)
	for _, d := range []device{narrow, {name: "low", width: 375, height: 553, touch: true}, {name: "sideways", width: 568, height: 320, touch: true}, {name: "netbook", width: 1024, height: 560}} {
		tb.use(d)
		inSight := func(name string) {
			t.Helper()
			assert.NotContains(t, tb.inSight("#choices button, #table, #dice"), false, "%s: %s", d.name, name)
			assert.Zero(t, eval[int](tb, `scrollY + $('.panel').scrollTop`), "%s: %s", d.name, name)
			tb.checkFit(name)
		}
		tb.stage("ludo/parcheesi players=2", "red=1,10,20,30 blue=38,-,-,- turn=red", dice.Of(4, 3))
		tb.roll()
		inSight("two dice")
		tb.click(token("red", 0))
		tb.click(move("red1:1-4/3"))
		require.Equal(t, "move", tb.waiting())
		inSight("bonus")

		tb.stage("ludo", "red=1,10,20,30,40 yellow=-,-,-,-,- blue=-,-,-,-,9 green=-,-,-,-,- turn=red", dice.Of(3, 4))
		tb.roll()
		inSight("fifteen moves")
		if tb.count(".folded") > 0 {
			tb.click(".folded:nth-child(5)")
			inSight("unfolded")
		}
		tb.click(move("red5:40-47/3+4"))
		assert.Equal(t, board.Place(47), tb.place(board.Red, 4))
	}
}

func TestTheReviewShowsTheMoveThatIsTapped(t *testing.T) {
	tb := hurried(t, narrow)
	tb.open(played(t, "ludo/classic players=2 tokens=2", 10_000))
	tb.click("#show-review")
	tb.click(".slips .choice")
	assert.Equal(t, []bool{true, true}, tb.inSight(".slips figure"))
	tb.checkFit("worst move")
}

func TestASlowLoadShowsProgress(t *testing.T) {
	engine, err := os.ReadFile(filepath.Join(siteDir, "engine.wasm"))
	require.NoError(t, err)
	tb := newTab(t, phone)
	tb.hurry(t)
	rest := make(chan struct{})
	tb.replaced.Store("engine.wasm", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// As with a host that compresses, the length of the answer says nothing.
		_, _ = w.Write(engine[:len(engine)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-rest:
			_, _ = w.Write(engine[len(engine)/2:])
		case <-r.Context().Done():
		}
	}))
	require.NoError(t, tb.page.Navigate(tb.server.URL+tb.path))
	tb.until(`Math.abs($('#loading progress')?.value - 0.5) < 0.01 && $('#loading-text').textContent`)
	assert.Equal(t, []bool{true, true}, tb.inSight("#loading progress, #loading-text"))
	tb.checkFit("loading")
	close(rest)
	tb.centre("#play")
}
