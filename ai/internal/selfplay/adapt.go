package selfplay

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// adaptWork is the work of adapting to new rules.
const adaptWork = 14e6

// workFor returns less than adaptWork for a game of very few positions, or one
// whose work is slow.
func workFor(r variant.Rules) int64 {
	const workPerPosition = 400
	work := float64(workPerPosition * len(r.Seats()))
	for range r.Seats() {
		for token := range r.Tokens() {
			work = work * float64(r.Board().Places()+1+token) / float64(token+1)
		}
	}
	// The engine tries every rival or number of steps that an offer could pick.
	slowness := 1.0
	for _, o := range r.Offers() {
		if o.Pick() == variant.PickRival || o.Pick() == variant.PickSteps {
			slowness += 0.4
		}
	}
	return int64(min(work, adaptWork/slowness))
}

// An Adapter fits a network to one game as it is first used. It is safe for
// concurrent use.
type Adapter struct {
	rules   variant.Rules
	current atomic.Pointer[neural.Fit]
	done    atomic.Bool
	// training is a lock that a context can give up on: it holds the training,
	// unless a goroutine is working on it.
	training chan *Training
}

// NewAdapter returns an adapter that starts from a copy of a network.
func NewAdapter(r variant.Rules, from *neural.Network) *Adapter {
	a := &Adapter{rules: r, training: make(chan *Training, 1)}
	a.publish(from)
	a.training <- New(from.ForGame(r), []variant.Rules{r}, workFor(r), 1)
	return a
}

func (a *Adapter) publish(net *neural.Network) {
	// It is too soon to spend time on measuring the error.
	const guessedError = 0.03
	a.current.Store(&neural.Fit{Evaluate: net.Clone().Evaluator(a.rules), Error: guessedError})
}

// Fit returns the adapted network. Under a deadline it trains for at most
// half of the time left, so that the caller can still use the result. It then
// returns what is known so far, and the next call goes on from there.
func (a *Adapter) Fit(ctx context.Context) neural.Fit {
	if !a.done.Load() {
		ctx, cancel := trainingTime(ctx)
		defer cancel()
		select {
		case t := <-a.training:
			a.train(ctx, t)
		case <-ctx.Done():
		}
	}
	return *a.current.Load()
}

func trainingTime(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	// WebAssembly is about eight times slower, and a page may be waiting.
	if runtime.GOARCH == "wasm" {
		return context.WithTimeout(ctx, 250*time.Millisecond)
	}
	return ctx, func() {}
}

// train goes on with a training, and puts back what is left of it, even if a rule panics.
func (a *Adapter) train(ctx context.Context, t *Training) {
	defer func() { a.training <- t }()
	if t == nil {
		return
	}
	for t.Done() < 1 && search.Expired(ctx) == nil {
		t.Step()
	}
	if t.Done() < 1 {
		a.publish(t.net)
		return
	}
	fit := t.net.Fit(a.rules)
	a.current.Store(&fit)
	a.done.Store(true)
	t = nil
}
