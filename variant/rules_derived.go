package variant

import "sync"

// PerRules returns a function that calls build once for each game, and then
// returns what it gave, as sync.OnceValue does for a whole program. The value
// lives as long as the rules do, and equal rules that have a name share it. It
// is for tables such as a bot's. Call it once, to initialise a package-level
// variable.
func PerRules[T any](build func(Rules) T) func(Rules) T {
	key := &build
	return func(r Rules) T {
		once, ok := r.engine().derived.Load(key)
		if !ok {
			once, _ = r.engine().derived.LoadOrStore(key, sync.OnceValue(func() T { return build(r) }))
		}
		return once.(func() T)()
	}
}
