//go:build !go1.24

package variant

import "sync/atomic"

// Go 1.23 has no weak pointers, so there a weakEngine finds an engine until
// 256 later ones have been made.
type weakEngine struct{ number uint64 }

type numberedEngine struct {
	*engine
	number uint64
}

var (
	enginesMade atomic.Uint64
	lastMade    [256]atomic.Pointer[numberedEngine]
)

func weakly(e *engine) weakEngine {
	n := enginesMade.Add(1)
	lastMade[uint8(n)].Store(&numberedEngine{e, n})
	return weakEngine{n}
}

func (w weakEngine) get() *engine {
	if made := lastMade[uint8(w.number)].Load(); made != nil && made.number == w.number {
		return made.engine
	}
	return nil
}
