package variant

import (
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
)

// A method that reads a probe unnoticed would make the tables silently wrong. So
// each must panic, note a question, or be listed here with the reason why not.
var readsNothing = []string{
	// The same in every state that a probe stands for.
	"State.Phase", "State.Mover", "State.Winner", "State.Won", "State.Facts",
	// They only write.
	"Facts.With", "Facts.WithSeat",
	// No hook may call them.
	"Rules.Roll", "Rules.AppendMoves", "Rules.Move",
}

func TestEveryWayToReadAStateIsObserved(t *testing.T) {
	b, err := board.Cross{Arms: 4, Arm: 5, Exit: 18, Column: 2}.Board()
	require.NoError(t, err)
	fact := Fact{Key: "some"}
	spec := Spec{Board: b, Dice: dice.Cubes(1), Rules: []Rule{{Facts: []Fact{fact}}}}
	config, err := Definition{Name: "probed", Build: func(Config) (Spec, error) { return spec, nil }, Defaults: []Option{Set("teams", "on")}}.config()
	require.NoError(t, err)
	shared, err := readShared(config, &spec)
	require.NoError(t, err)
	e := new(engine)
	e.rules = Rules{e}
	e.define(spec, shared)

	checked := 0
	for _, receiver := range []any{Rules{}, State{}, Facts{}} {
		for i := range reflect.TypeOf(receiver).NumMethod() {
			o := e.newObserver()
			s := o.probeAt(o.side(board.Red), laneFor(3), CountsOf(Die(2)))
			given, takesProbe := []any{o.rules, s, s.Facts(), fact, Single, Everyone}, false
			method := reflect.TypeOf(receiver).Method(i)
			var args []reflect.Value
			for n := range method.Type.NumIn() {
				in := method.Type.In(n)
				args, takesProbe = append(args, reflect.Zero(in)), takesProbe || in == reflect.TypeFor[State]() || in == reflect.TypeFor[Facts]()
				if at := slices.IndexFunc(given, func(v any) bool { return reflect.TypeOf(v) == in }); at >= 0 {
					args[n] = reflect.ValueOf(given[at])
				}
			}
			name := reflect.TypeOf(receiver).Name() + "." + method.Name
			if !takesProbe || slices.Contains(readsNothing, name) {
				continue
			}
			switch cause := catch(func() { method.Func.Call(args) }).(type) {
			case read, readsMode:
			default:
				assert.True(t, cause == nil && !o.askedOnly(Places{}), "%s reads a probe unnoticed: %v", name, cause)
			}
			checked++
		}
	}
	assert.Greater(t, checked, 30)
}
