package play

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "github.com/homeward-go/homeward/aeroplane"
	"github.com/homeward-go/homeward/cli/internal/command"
	_ "github.com/homeward-go/homeward/examples/ur"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/locale"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

const quick = "ludo/classic players=2 tokens=3 enter=1,6"

var firstChoices = strings.Repeat("1\n", 1000)

func play(t *testing.T, input string, args ...string) (out, errs string, status int) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var stdout strings.Builder
	err := run(ctx, command.Call{Args: args, In: strings.NewReader(input), Out: &stdout}, console{})
	if err != nil {
		errs = err.Error()
	}
	return stdout.String(), errs, int(command.StatusOf(err))
}

// ending returns the final board and all that follows it.
func ending(out string) string { return out[strings.LastIndex(out, "Home:"):] }

func TestEveryPresetPlaysToAWin(t *testing.T) {
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			out, errs, status := play(t, "", "-rules", p.Name+" players=2", "-humans", "none", "-seed", "1")
			assert.Zero(t, status, errs)
			assert.Regexp(t, `\n(red|yellow|blue) wins\n$`, out, p.Name)
			assert.Contains(t, out, "Review")
			assert.NotContains(t, out, "\x1b")
		}
	}
}

func TestSeedRepeats(t *testing.T) {
	first, _, _ := play(t, firstChoices, "-rules", quick, "-seed", "0", "-bot", "easy")
	again, _, _ := play(t, firstChoices, "-rules", quick, "-seed", "0", "-bot", "easy")
	other, _, _ := play(t, firstChoices, "-rules", quick, "-seed", "2", "-bot", "easy")
	assert.Equal(t, first, again)
	assert.NotEqual(t, first, other)
}

func TestSlipsHintsAndUndoChangeNothing(t *testing.T) {
	clean, _, _ := play(t, firstChoices, "-rules", quick, "-seed", "4")
	typed := "undo\n0\n99\n\x1b[2J\n\n" + strings.Repeat("x", 1<<20) + "\nHINT\r\n2\nu\n\ufeff 1. \r\n"
	out, errs, status := play(t, typed+firstChoices, "-rules", quick, "-seed", "4")
	assert.Zero(t, status, errs)
	assert.Equal(t, ending(clean), ending(out))
	for _, said := range []string{"no earlier choice", `"99" is not one of the choices`, "best move first", "Back to the last choice"} {
		assert.Contains(t, out, said)
	}
	assert.NotContains(t, out, "\x1b")
}

func TestSaveAndLoad(t *testing.T) {
	whole, _, _ := play(t, firstChoices, "-rules", quick, "-seed", "4")
	for _, name := range []string{"game.txt", "game.json"} {
		path := filepath.Join(t.TempDir(), name)
		out, errs, status := play(t, "1\n1\n", "-rules", quick, "-seed", "4", "-save", path)
		require.Zero(t, status, errs)
		require.Contains(t, out, "Stopped after")

		rest, errs, status := play(t, firstChoices, "-load", path, "-save", path)
		require.Zero(t, status, errs)
		assert.Equal(t, ending(whole), ending(rest))
	}
}

// interrupter is a keyboard on which someone presses only Ctrl-C.
type interrupter struct {
	interrupt func()
	released  chan struct{}
}

func (k interrupter) Read([]byte) (int, error) {
	k.interrupt()
	<-k.released
	return 0, io.EOF
}

func TestCtrlCAtThePrompt(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	keyboard := interrupter{cancel, make(chan struct{})}
	defer close(keyboard.released)
	var out strings.Builder
	assert.NoError(t, run(ctx, command.Call{Args: []string{"-seed", "3"}, In: keyboard, Out: &out}, console{colour: true}))
	assert.Contains(t, out.String(), "Stopped after")
	assert.Contains(t, out.String(), "\x1b[")
}

func TestBadFlags(t *testing.T) {
	damaged := filepath.Join(t.TempDir(), "damaged.txt")
	require.NoError(t, os.WriteFile(damaged, []byte("not a game\n"), 0o600))
	for want, args := range map[string][]string{
		`did you mean “ludo”`:   {"-rules", "lodo"},
		`did you mean "expert"`: {"-bot", "expret"},
		"green is not in play":  {"-rules", quick, "-humans", "Red, green"},
		"put rules in quotes":   {"-rules", "ludo", "players=2"},
		"invalid value":         {"-seed", "x"},
		"neither -rules":        {"-load", damaged, "-seed", "1"},
		"not a game record":     {"-load", damaged},
		"the file exists":       {"-save", damaged},
		"it is a folder":        {"-save", t.TempDir()},
		"no winner after 5":     {"-humans", "none", "-limit", "5"},
	} {
		_, errs, status := play(t, "", args...)
		assert.NotZero(t, status, args)
		assert.Contains(t, errs, want)
	}
}

func TestTheListGroupsEveryGameOnOneScreen(t *testing.T) {
	out, _, status := play(t, "", "-list")
	assert.Zero(t, status)
	assert.Regexp(t, `(?s)^[^\n]+:\n  ludo .*\nAeroplane Chess and its variants:\n  aeroplane .*\nMore games:\n.*  yut .* blockade\s.*-list -rules ludo\n$`, out)
	for _, v := range variant.Variants() {
		for _, p := range v.Presets() {
			assert.Equal(t, 1, strings.Count(out, "\n  "+p.Name+" "), p.Name)
		}
	}
	assert.LessOrEqual(t, strings.Count(out, "\n"), 36)
	assert.NotRegexp(t, `.{81}`, out)
}

func TestTheRulesAreStatedOnRequest(t *testing.T) {
	r, err := variant.Parse(quick)
	require.NoError(t, err)
	listed, _, _ := play(t, "", "-list", "-rules", quick)
	asked, _, _ := play(t, "Rules\n", "-rules", quick, "-seed", "4")
	sections := locale.Printer{Rules: r, AsTyped: true}.Rulebook()
	require.NotEmpty(t, sections)
	for _, section := range sections {
		assert.Contains(t, listed, section.Sentences[0])
		assert.Contains(t, asked, section.Sentences[0])
	}
}

func TestDescribe(t *testing.T) {
	r, state := cases.Position(t, "aeroplane players=2", "red=-,10,-,- blue=-,-,-,7 turn=red", "3")
	game, err := variant.NewGame(r, variant.WithStart(state))
	require.NoError(t, err)
	s := session{Local: host.Local{Game: game}}
	assert.Equal(t, "R2 by 3: 10 → 33, jumps, flies, captures blue", s.describe(game.Moves()[0]))
}

func TestRedoPlaysAnUndoneChoiceAgain(t *testing.T) {
	clean, _, _ := play(t, "2\n"+firstChoices, "-rules", quick, "-seed", "4")
	out, _, _ := play(t, "redo\n2\nundo\nREDO\n"+firstChoices, "-rules", quick, "-seed", "4")
	assert.Equal(t, ending(clean), ending(out))
	assert.Contains(t, out, "nothing to redo")
}

func TestALoadedGameKeepsItsPeople(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	play(t, "", "-rules", quick, "-humans", "blue", "-save", path)
	out, _, _ := play(t, "", "-load", path)
	assert.Contains(t, out, "red: medium bot, blue: you")
}

// savedAt returns the file of a game that starts at a position.
func savedAt(t *testing.T, rules, position, roll string) string {
	t.Helper()
	r, state := cases.Position(t, rules, position, roll)
	game, err := variant.NewGame(r, variant.WithStart(state))
	require.NoError(t, err)
	record, err := game.MarshalText()
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "game.txt")
	require.NoError(t, os.WriteFile(path, record, 0o600))
	return path
}

func TestAStuckGameEndsOnScoreAndSaysWhy(t *testing.T) {
	path := savedAt(t, "ludo players=2 enter=2,4,5,6", "red=0,0,-,-,- blue=0,0,-,-,- turn=red", "")
	out, errs, status := play(t, "", "-load", path)
	assert.Zero(t, status, errs)
	assert.Contains(t, out, "Note: ")
	assert.Contains(t, out, "no player can ever move again")
}

// shown returns the board and the moves on offer after some rolls.
func shown(t *testing.T, rules, position, rolls string) string {
	t.Helper()
	r, state := cases.Position(t, rules, position, rolls)
	game, err := variant.NewGame(r, variant.WithStart(state))
	require.NoError(t, err)
	var out strings.Builder
	s := session{console: console{out: &out}, Local: host.Local{Game: game}}
	s.showBoard()
	for _, m := range game.Moves() {
		out.WriteString(s.describe(m) + "\n")
	}
	return out.String()
}

func TestTheModesAndTheFamilyShowWhatMatters(t *testing.T) {
	assert.Regexp(t, `Score: red [1-9]\d*, blue 0\. Rounds: 3 of 20\.`, shown(t, "ludo/classic players=2 tokens=1 rounds=20", "red=9 blue=- turn=red rounds=3", ""))
	assert.Contains(t, shown(t, "ludo/classic players=2 tokens=1 bank=on", "red=9 blue=- turn=red", "6"), "Turn: red. Kept: 6.")
	assert.Contains(t, shown(t, "ludo/master players=2 tokens=1", "red=9 blue=- turn=red", ""), "Has captured: none.")
	assert.Contains(t, shown(t, "yut players=2 tokens=2", "red=5,5 blue=-,- turn=red", "2"), "R1 by 2: 5 → 7, carries R2\n")
	for _, way := range []string{"5 → 7, forks by way of 6 7", "5 → 33, forks by way of 19 33"} {
		assert.Contains(t, shown(t, "wahoo players=2 tokens=1", "red=5 blue=- turn=red", "2"), way)
	}
	for _, way := range []string{"15 → 18, forks by way of 16 17 18\n", "15 → 34, forks by way of 16 17 18, flies"} {
		assert.Contains(t, shown(t, "aeroplane/traditional players=2 tokens=1 flight=optional", "red=15 blue=- turn=red", "3"), way)
	}
}

func TestListHasPresetsFirstThenGroupsAndNotes(t *testing.T) {
	out, _, _ := play(t, "", "-list", "-rules", "ludo/maedn blockade=all")
	assert.Regexp(t, `(?s)pachisi.*\nPlayers\n  players=.*\nFinishing\n.*rounds=off  \(off, 1 to \d+\).*\nNote: blockade=all does nothing`, out)
}

func TestOffersAreDescribed(t *testing.T) {
	const cards = "cardrace players=2 tokens=2"
	for _, c := range []struct{ rules, position, rolls, want string }{
		{cards, "red=1,5 blue=-,- turn=red", "7", "\nR1 with 7, split the 7 between two tokens (3): 1 → 4, leaves 4\n"},
		{cards, "red=56,- blue=-,10 turn=red", "11", "\nR1 with 11, swap with a rival (B2): 56 → 40, moves B2 from 10 to 26\nmake no move\n"},
		{cards, "red=1,- blue=10,- turn=red", "13", "Turn: red.\nR2, take a rival’s place (B1): yard → 40, captures blue\n"},
		{"fia players=2 tokens=2", "red=-,- blue=-,- turn=red", "6", " → 0, carries R2\n"},
		{"parques players=2 tokens=2", "red=1,- blue=-,- turn=red run=2", "2+2", "straight home: 1 → 71, comes home"},
		{"ludo/classic players=2 tokens=2 pairs=on", "red=3,3 blue=-,- turn=red", "4", "R1 with 4, move the pair by half the count: 3 → 5, carries R2\n"},
	} {
		assert.Contains(t, shown(t, c.rules, c.position, c.rolls), c.want)
	}
}

func TestTheDeckIsATable(t *testing.T) {
	out := shown(t, "cardrace players=2 tokens=1", "red=1 blue=- turn=red drawn-1=5 drawn-7=1", "")
	assert.Contains(t, out, "blue 0.\nCard         1  2  3  4  5  7  8  10  11  12  13\nIn the deck  0  4  4  4  4  3  4   4   4   4   4\n")
}

func TestAMoveIsTypedByItsTextOrItsOffer(t *testing.T) {
	path := savedAt(t, "cardrace players=2 tokens=2", "red=56,- blue=3,10 turn=red", "11")
	for typed, want := range map[string]string{
		"Decline":                    "red chooses to make no move",
		"Red1: 56-40/11 @swap=blue2": "red chooses to swap with a rival",
		"swap":                       "): \n  1) R1 with 11, swap",
		"red1:56-41/11@swap=blue2":   "red1:56-40/11@swap=blue2",
		"split":                      `"split" is not one of the choices`,
	} {
		out, errs, status := play(t, typed+"\n", "-load", path)
		assert.Zero(t, status, errs)
		assert.Contains(t, out, want)
	}
}

func TestARollOffIsToldAndThenForgotten(t *testing.T) {
	out, _, _ := play(t, "", "-rules", quick+" roll-off=on", "-seed", "4")
	assert.Regexp(t, `Rolling to begin: red and blue\.\n.*\nred rolls \d: the highest begins\n(.*\n)*.*turn: that was the highest\n`, out)
	assert.NotContains(t, ending(out), "to begin")
	assert.NotContains(t, out, "rolled")
}

func TestAPersonPlaysTheGamesWithOffers(t *testing.T) {
	if testing.Short() {
		t.Skip("reviews new rules, which the bots must first learn")
	}
	for _, rules := range []string{"fia", "parques", "cardrace", "ludo/classic pairs=on decline=on", "ludo/maedn capture-back=on column-jump=off"} {
		out, errs, status := play(t, strings.Repeat("3\n1\n2\n1\n", 1000), "-rules", rules+" players=2 roll-off=on", "-bot", "easy", "-seed", "1")
		assert.Zero(t, status, errs)
		assert.Regexp(t, `\n(red|blue) wins\n$`, out, rules)
		assert.NotRegexp(t, `play\.[a-z]|[RB]0|\{`, out, rules)
	}
}
