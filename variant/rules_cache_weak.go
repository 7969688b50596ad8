package variant

import "weak"

// A weakEngine finds an engine for as long as anyone holds it.
type weakEngine struct{ pointer weak.Pointer[engine] }

func weakly(e *engine) weakEngine { return weakEngine{weak.Make(e)} }

func (w weakEngine) get() *engine { return w.pointer.Value() }
