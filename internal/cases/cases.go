// Package cases checks worked cases: lines of the form
//
//	rules | position | rolls | outcome | outcome ...
//
// The rolls are played in order from the position, trying every legal move,
// until the last has been played out or the game is won. The outcomes are all
// the positions that can result, with each seat's places sorted and no field
// but the places and turn or winner.
package cases

import (
	"bufio"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/plain"
	"github.com/homeward-go/homeward/variant"
)

// CheckFile checks every case in a file, in which # starts a comment.
func CheckFile(t *testing.T, path string) {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, 1<<20)
	checked := 0
	for lines.Scan() {
		if line, _, _ := strings.Cut(lines.Text(), "#"); strings.TrimSpace(line) != "" {
			fields := strings.Split(line, "|")
			require.Greater(t, len(fields), 3, line)
			Check(t, fields[0], fields[1], fields[2], fields[3:]...)
			checked++
		}
	}
	require.NoError(t, lines.Err())
	require.NotZero(t, checked, "%s has no cases", path)
}

var made sync.Map // rule text to its fast and plain rules

func bothEngines(t *testing.T, text string) [2]variant.Rules {
	t.Helper()
	if both, ok := made.Load(text); ok {
		return both.([2]variant.Rules)
	}
	r, err := variant.Parse(text)
	require.NoError(t, err, text)
	both := [2]variant.Rules{r, plain.Rules(r).(variant.Rules)}
	made.Store(text, both)
	return both
}

// Check checks one case, on both the fast engine and the plain one.
func Check(t *testing.T, rules, position, rolls string, outcomes ...string) {
	t.Helper()
	var want []string
	for _, outcome := range outcomes {
		want = append(want, strings.TrimSpace(outcome))
	}
	for _, r := range bothEngines(t, rules) {
		s, err := variant.ParseState(r, position)
		if !assert.NoError(t, err, "%s | %s", rules, position) {
			return
		}
		found := map[string]bool{}
		explore(r, s, parseRolls(t, rolls), found)
		if !assert.ElementsMatch(t, want, slices.Collect(maps.Keys(found)), "%s | %s | %s", rules, position, rolls) {
			return
		}
	}
}

func parseRolls(t *testing.T, text string) (rolls []dice.Roll) {
	t.Helper()
	for _, word := range strings.Fields(text) {
		roll, err := dice.ParseRoll(word)
		require.NoError(t, err)
		rolls = append(rolls, roll)
	}
	return rolls
}

func explore(r variant.Rules, s variant.State, rolls []dice.Roll, found map[string]bool) {
	switch {
	case s.Phase() == variant.Moving:
		for _, m := range r.AppendMoves(nil, s) {
			explore(r, r.Move(s, m, nil), rolls, found)
		}
	case s.Phase() == variant.Rolling && len(rolls) > 0:
		explore(r, r.Roll(s, rolls[0], nil), rolls[1:], found)
	default:
		fields := strings.Fields(r.Canonical(s).String())
		found[strings.Join(fields[:len(r.Seats())+1], " ")] = true
	}
}

// Position returns the rules and the state that a position and a roll lead to.
// The roll may be empty.
func Position(t *testing.T, rules, position, roll string) (variant.Rules, variant.State) {
	t.Helper()
	r := bothEngines(t, rules)[0]
	s, err := variant.ParseState(r, position)
	require.NoError(t, err)
	for _, roll := range parseRolls(t, roll) {
		s = r.Roll(s, roll, nil)
	}
	return r, s
}

// Refusal returns why the mover's token cannot spend counts after a roll, or nil.
func Refusal(t *testing.T, rules, position, roll string, token int, counts string) error {
	t.Helper()
	r, s := Position(t, rules, position, roll)
	var spent variant.Counts
	require.NoError(t, spent.UnmarshalText([]byte(counts)))
	_, err := r.Find(s, token, spent)
	return err
}
