package variant

import (
	"reflect"
	"slices"
	"sync"
	"weak"
)

// keptEngines is how many of the latest engines stay in memory though nobody
// holds their rules, for a program that parses a text anew for each use.
const keptEngines = 32

// engines lets equal named rules share one engine.
var engines = struct {
	mu     sync.Mutex // never held while an engine is made
	byText map[engineKey]*engineSlot
	latest [keptEngines]*engine
	next   int
	sweep  int // the size of byText at which to drop its empty slots
}{byText: map[engineKey]*engineSlot{}}

type engineKey struct {
	variant *Variant
	text    string
}

type engineSlot struct {
	mu     sync.Mutex // held to make the engine, so that it is made once
	engine weakEngine
	users  int // those waiting for mu; guarded by engines.mu
}

// sharedEngine returns an engine for a draft, which is an earlier one if it can.
func sharedEngine(d draft) *engine {
	if !d.name.named {
		return newEngine(d, true)
	}
	slot, e := claimSlot(engineKey{d.name.chosen.variant, d.name.shortest()}), (*engine)(nil)
	defer func() { releaseSlot(slot, e) }()
	slot.mu.Lock()
	defer slot.mu.Unlock()
	if e = slot.engine.get(); e == nil || !e.madeFrom(d.spec) {
		e = newEngine(d, true)
		slot.engine = weakly(e)
	}
	if e.name.chosen == d.name.chosen && len(e.name.config.settings) == len(d.name.config.settings) {
		return e
	}
	// Equal rules that start from another preset, or know of more options, differ only in their name.
	alias := *e
	alias.name = d.name
	return &alias
}

// madeFrom guards against a Build that reads more than its Config.
func (e *engine) madeFrom(spec Spec) bool {
	return e.Dice == spec.Dice && slices.Equal(e.Enter, spec.Enter) && e.Combine == spec.Combine && e.FullRoll == spec.FullRoll &&
		e.Room == spec.Room && len(e.Rules) == len(spec.Rules)+len(e.added) && reflect.DeepEqual(e.Board, spec.Board.Clone())
}

func claimSlot(key engineKey) *engineSlot {
	engines.mu.Lock()
	defer engines.mu.Unlock()
	if len(engines.byText) >= engines.sweep {
		for key, slot := range engines.byText {
			if slot.users == 0 && slot.engine.get() == nil {
				delete(engines.byText, key)
			}
		}
		engines.sweep = 2*len(engines.byText) + keptEngines
	}
	slot := engines.byText[key]
	if slot == nil {
		slot = new(engineSlot)
		engines.byText[key] = slot
	}
	slot.users++
	return slot
}

func releaseSlot(slot *engineSlot, e *engine) {
	engines.mu.Lock()
	defer engines.mu.Unlock()
	if slot.users--; !slices.Contains(engines.latest[:], e) {
		engines.latest[engines.next], engines.next = e, (engines.next+1)%keptEngines
	}
}

// A weakEngine finds an engine for as long as anyone holds it.
type weakEngine struct{ pointer weak.Pointer[engine] }

func weakly(e *engine) weakEngine { return weakEngine{weak.Make(e)} }

func (w weakEngine) get() *engine { return w.pointer.Value() }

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
