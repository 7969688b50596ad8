package bind

// The package's own tests, in js/test, cover each method. These need no Node.js.

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/variant"

	_ "github.com/homeward-go/homeward/ludo"
)

type answer struct {
	Result json.RawMessage
	Error  *fault
}

func ask(t *testing.T, e *Engine, method, subject, args string) (a answer) {
	t.Helper()
	require.NoError(t, json.Unmarshal(e.Call(method, fmt.Appendf(nil, `{"subject": %s, "args": %s}`, subject, args)), &a))
	return a
}

func result(t *testing.T, e *Engine, method, subject, args string) string {
	t.Helper()
	a := ask(t, e, method, subject, args)
	require.Nil(t, a.Error, method)
	return string(a.Result)
}

func newDuel(t *testing.T) (e *Engine, game string) {
	t.Helper()
	e = new(Engine)
	return e, result(t, e, "newGame", "null", `{"rules": "ludo/classic players=2 tokens=1",
		"options": {"position": "red=1 blue=1 turn=red", "rolls": [2, 3], "bots": {"blue": "medium"}, "onlyMove": true}}`)
}

func TestUndoChoiceSkipsWhatNoPersonChose(t *testing.T) {
	e, g := newDuel(t)
	result(t, e, "roll", g, "{}")
	for result(t, e, "waiting", g, "{}") == "false" {
		result(t, e, "step", g, "{}")
	}
	result(t, e, "undoChoice", g, "{}")
	assert.Contains(t, result(t, e, "standing", g, "{}"), "red=1 blue=1 turn=red")
	assert.Equal(t, "false", result(t, e, "canUndoChoice", g, "{}"))
	result(t, e, "redoChoice", g, "{}")
	assert.Contains(t, result(t, e, "standing", g, "{}"), "red=3 blue=4 turn=red")
}

func TestAPanicAfterAChangeChangesNothing(t *testing.T) {
	gameMethods["crash"] = func(g *game, _ arguments) (any, error) {
		_, err := g.Roll()
		require.NoError(t, err)
		panic("a bug")
	}
	defer delete(gameMethods, "crash")
	e, g := newDuel(t)
	before := result(t, e, "save", g, "{}")
	assert.Equal(t, codePanic, ask(t, e, "crash", g, "{}").Error.Code)
	assert.Equal(t, before, result(t, e, "save", g, "{}"))
}

func TestAFaultNamesItsArgument(t *testing.T) {
	e, g := newDuel(t)
	for args, name := range map[string]string{
		`{}`: "changes", `{"changes": {"name": {}}}`: "changes", `{"changes": {"names": {"red": 1}}}`: "changes.names.red",
		`{"changes": {"people": ["red", null]}}`: "changes.people[1]",
	} {
		f := ask(t, e, "set", g, args).Error
		require.NotNil(t, f, args)
		assert.Equal(t, codeArgument, f.Code)
		assert.Equal(t, variant.ArgsOf("name", name), f.Args)
	}
}

func TestRulesAreNotKeptWithoutLimit(t *testing.T) {
	var e Engine
	for i := range 100 {
		result(t, &e, "rules", "null", fmt.Sprintf(`{"text": "ludo # %d"}`, i))
	}
	assert.Less(t, len(e.parsed), 50)
}

func FuzzArguments(f *testing.F) {
	subjects := map[string]string{}
	for name := range engineMethods {
		subjects[name] = "null"
	}
	for name := range gameMethods {
		subjects[name] = "1"
	}
	for name := range rulesMethods {
		subjects[name] = `"ludo/classic"`
	}
	for name := range printerMethods {
		subjects[name] = `{"rules": "ludo"}`
	}
	require.Len(f, subjects, len(engineMethods)+len(gameMethods)+len(rulesMethods)+len(printerMethods), "two methods have one name")
	methods := slices.Sorted(maps.Keys(subjects))
	for i := range methods {
		f.Add(uint8(i), `{}`)
		f.Add(uint8(i), `{"options": {"seed": "1", "trails": [{"move": "red1:1-3/2", "before": ""}]}, "given": [6], "seat": "none", "move": ""}`)
	}
	f.Fuzz(func(t *testing.T, i uint8, args string) {
		if json.Unmarshal([]byte(args), new(map[string]any)) != nil {
			t.Skip("JavaScript sends only objects")
		}
		e, g := newDuel(t)
		method, before := methods[int(i)%len(methods)], result(t, e, "save", g, "{}")
		if refused := ask(t, e, method, subjects[method], args).Error; refused != nil {
			assert.NotEqual(t, codePanic, refused.Code, "%s: %s", method, refused.Text)
			assert.Equal(t, before, result(t, e, "save", g, "{}"))
		}
	})
}
