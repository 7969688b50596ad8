package bind

// The JavaScript package's tests, in js/test, cover each call. These cover what they all share.

import (
	"encoding/json"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/variant"

	_ "github.com/homeward-go/homeward/ludo"
)

type answer struct {
	Result json.RawMessage
	Error  *call.Fault
}

func ask(t *testing.T, name, args string) (a answer) {
	t.Helper()
	assert.NoError(t, json.Unmarshal([]byte(Call(name, args)), &a))
	return a
}

func result(t *testing.T, name, args string) string {
	t.Helper()
	a := ask(t, name, args)
	require.Nil(t, a.Error, name)
	return string(a.Result)
}

// openGame returns the arguments that name a new game.
func openGame(t *testing.T, args string) string {
	t.Helper()
	game := `{"game": ` + result(t, "newGame", args) + `}`
	t.Cleanup(func() { Call("game.free", game) })
	return game
}

// with adds members to an object.
func with(object, members string) string {
	return strings.TrimSuffix(object, "}") + ", " + members + "}"
}

const duel = `{"rules": "ludo/classic players=2 tokens=1",
	"options": {"position": "red=1 blue=1 turn=red", "rolls": [2, 3], "bots": {"blue": "medium"}, "onlyMove": true}}`

func TestUndoChoiceSkipsWhatNoPersonChose(t *testing.T) {
	g := openGame(t, duel)
	result(t, "game.roll", g)
	for result(t, "game.waiting", g) == "false" {
		result(t, "game.step", g)
	}
	result(t, "game.undoChoice", g)
	assert.Contains(t, result(t, "game.standing", g), "red=1 blue=1 turn=red")
	assert.Equal(t, "false", result(t, "game.canUndoChoice", g))
	result(t, "game.redoChoice", g)
	assert.Contains(t, result(t, "game.standing", g), "red=3 blue=4 turn=red")
}

func TestOutcome(t *testing.T) {
	g := openGame(t, `{"rules": "ludo/classic players=2 tokens=1", "options": {"position": "red=54 blue=1 turn=red"}}`)
	result(t, "game.roll", with(g, `"given": 2`))
	before := result(t, "game.save", g)
	assert.Regexp(t, `"points":[1-9]\d*,"position":"red=56 .*"rank":1`, result(t, "game.outcome", with(g, `"move": "red1:54-56/2"`)))
	assert.Equal(t, before, result(t, "game.save", g))
}

func TestAPanicAfterAChangeChangesNothing(t *testing.T) {
	calls["crash"] = changing(func(g *game, _ call.None) (any, error) {
		_, err := g.Roll()
		require.NoError(t, err)
		panic("a bug")
	})
	defer delete(calls, "crash")
	g := openGame(t, duel)
	before := result(t, "game.save", g)
	assert.Equal(t, "panic", ask(t, "crash", g).Error.Code)
	assert.Equal(t, before, result(t, "game.save", g))
	result(t, "game.roll", g)
}

func TestAFaultNamesItsArgument(t *testing.T) {
	g := openGame(t, duel)
	for args, name := range map[string]string{
		"":                                 "game",
		`{"game": "1"}`:                    "game",
		`{"game": 1`:                       "arguments",
		`[1]`:                              "arguments",
		"null":                             "arguments",
		"{\"\xff\": 1}":                    "arguments",
		g:                                  "changes",
		with(g, `"chnages": {}`):           "arguments",
		with(g, `"changes": {"name": {}}`): "changes",
		with(g, `"changes": {"names": {"red": 1}}`):     "changes.names.red",
		with(g, `"changes": {"people": ["red", null]}`): "changes.people[1]",
	} {
		f := ask(t, "game.set", args).Error
		require.NotNil(t, f, args)
		assert.Equal(t, call.CodeArgument, f.Code, args)
		assert.Equal(t, variant.ArgsOf("name", name), f.Args, args)
	}
}

func TestArgumentsAsAFileHoldsThem(t *testing.T) {
	assert.Equal(t, result(t, "rules", `{"text":"ludo"}`), result(t, "rules", "\ufeff {\r\n\t\"text\": \"ludo\"\r\n}\r\n"))
}

func TestAnUnknownCallOrGame(t *testing.T) {
	f := ask(t, "game.rol", "").Error
	assert.Equal(t, call.CodeCall, f.Code)
	assert.Contains(t, f.Text, `did you mean "game.roll"?`)

	g := openGame(t, duel)
	result(t, "game.free", g)
	for _, args := range []string{g, `{"game": 0}`, `{"game": 1000000000}`} {
		assert.Equal(t, call.CodeFreed, ask(t, "game.roll", args).Error.Code)
		assert.Equal(t, call.CodeFreed, ask(t, "game.free", args).Error.Code)
	}
}

func TestManyThreads(t *testing.T) {
	const bots = `{"rules": "ludo/classic players=2 # %d", "options": {"seed": 1, "bots": {"red": "random", "blue": "random"}}}`
	const threads, steps = 8, 10
	alone, shared := openGame(t, fmt.Sprintf(bots, 0)), openGame(t, fmt.Sprintf(bots, 0))
	var wg sync.WaitGroup
	for i := range threads {
		wg.Go(func() {
			own := `{"game": ` + string(ask(t, "newGame", fmt.Sprintf(bots, i)).Result) + `}`
			for range steps {
				for _, name := range []string{"game.step", "game.view"} {
					assert.Nil(t, ask(t, name, shared).Error)
					assert.Nil(t, ask(t, name, own).Error)
				}
			}
			assert.Nil(t, ask(t, "game.free", own).Error)
		})
	}
	wg.Wait()
	for range threads * steps {
		result(t, "game.step", alone)
	}
	assert.Equal(t, result(t, "game.save", alone), result(t, "game.save", shared), "no step is lost")
}

func TestLookingDoesNotWaitForAChange(t *testing.T) {
	g := openGame(t, duel)
	before := result(t, "game.view", g)
	calls["slow"] = changing(func(game *game, _ call.None) (any, error) {
		events, err := game.Roll()
		assert.Equal(t, before, result(t, "game.view", g))
		return events, err
	})
	defer delete(calls, "slow")
	result(t, "slow", g)
	assert.NotEqual(t, before, result(t, "game.view", g))
}

func TestRulesAreNotKeptWithoutLimit(t *testing.T) {
	for i := range 100 {
		result(t, "rules", fmt.Sprintf(`{"text": "ludo # %d"}`, i))
	}
	assert.Less(t, len(parsed), 50)
}

func TestATagLeavesItsPackagesOut(t *testing.T) {
	for tags, packages := range map[string][]string{
		"homeward_nobots,homeward_noreceipts": {"ai", "host"},
		"homeward_nopictures":                 {"board/svg"},
		"homeward_nowords":                    {"locale"},
	} {
		out, err := exec.Command("go", "list", "-deps", "-tags", tags).Output()
		require.NoError(t, err)
		assert.Contains(t, string(out), "/homeward/variant\n")
		for _, name := range packages {
			assert.NotContains(t, string(out), "/homeward/"+name+"\n", tags)
		}
	}
}

func FuzzArguments(f *testing.F) {
	names := slices.Sorted(maps.Keys(calls))
	for i := range names {
		f.Add(uint8(i), `{}`)
		f.Add(uint8(i), `{"options": {"seed": "1", "trails": [{"move": "red1:1-3/2", "before": ""}]}, "given": [6], "seat": "none", "move": ""}`)
	}
	f.Fuzz(func(t *testing.T, i uint8, text string) {
		g, name := openGame(t, duel), names[int(i)%len(names)]
		// What the call is about is right, and the rest is whatever it takes of the text.
		var members map[string]json.RawMessage
		if json.Unmarshal([]byte(text), &members) == nil && members != nil {
			require.NoError(t, json.Unmarshal([]byte(with(g, `"rules": "ludo/classic", "printer": {"rules": "ludo"}`)), &members))
			maps.DeleteFunc(members, func(key string, _ json.RawMessage) bool { return !slices.Contains(calls[name].Params(), key) })
			args, err := json.Marshal(members)
			require.NoError(t, err)
			text = string(args)
		}
		before := result(t, "game.save", g)
		if refused := ask(t, name, text).Error; refused != nil {
			assert.NotEqual(t, "panic", refused.Code, "%s: %s", name, refused.Text)
			assert.Equal(t, before, result(t, "game.save", g))
		}
	})
}
