package thumb

import (
	"context"
	"sync/atomic"

	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

// A Pupil learns a model of one game by playing itself: TD(λ), with a step of
// Newton's method after each lesson. It counts work and not time, so it always
// learns the same.
type Pupil struct {
	model atomic.Pointer[model]
	done  atomic.Bool
	// desk holds the study, unless a goroutine has taken it to work on.
	desk chan *study
}

var pupils = variant.PerRules(func(r variant.Rules) *Pupil { return NewPupil(r, nil) })

// NewPupil returns a pupil that has yet to learn a game. If it has an adviser, it
// also learns how far to trust it.
func NewPupil(r variant.Rules, adviser Adviser) *Pupil {
	p := &Pupil{desk: make(chan *study, 1)}
	p.model.Store(firstGuess(r, adviser))
	p.desk <- newStudy(p.model.Load())
	return p
}

// Learn returns the evaluator that the pupil learns. If the context ends first,
// it returns what is known so far, and the next call goes on from there.
func (p *Pupil) Learn(ctx context.Context) search.Evaluator {
	if !p.done.Load() {
		select {
		case st := <-p.desk:
			p.work(ctx, st)
		case <-ctx.Done():
		}
	}
	return p.model.Load().evaluate
}

// work goes on with a study, and puts back what is left of it, even if a rule panics.
func (p *Pupil) work(ctx context.Context, st *study) {
	defer func() { p.desk <- st }()
	for st != nil && search.Expired(ctx) == nil {
		p.model.Store(st.advance(p.model.Load()))
		if st.lesson >= lessons {
			st = nil
		}
	}
	p.done.Store(st == nil)
}
