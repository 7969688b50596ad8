package browsertest

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"
)

var lag = flag.Duration("lag", 0, "delay each answer of the engine and the host by up to this `time`, as a busy machine would")

// Most delays are short, so that a whole game still ends soon.
const skew = 4

func dawdle() { time.Sleep(time.Duration(math.Pow(rand.Float64(), skew) * float64(*lag))) }

// lagging delays each request, and each piece of its answer.
func lagging(h http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		dawdle()
		h(laggard{w}, r)
	}
}

type laggard struct{ http.ResponseWriter }

func (w laggard) FlushError() error {
	dawdle()
	return http.NewResponseController(w.ResponseWriter).Flush()
}

func (w laggard) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// slowEngine delays the engine's answers, and keeps their order.
func (s *site) slowEngine(t *testing.T) {
	t.Helper()
	if *lag > 0 {
		s.edit(t, "js/worker.js", "await ready.then(", fmt.Sprintf(`await (globalThis.queue = (globalThis.queue ?? ready).then((service) =>
			new Promise((wake) => setTimeout(wake, Math.random() ** %d * %d, service)))).then(`, skew, lag.Milliseconds()))
	}
}
