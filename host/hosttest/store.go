// Package hosttest helps to test programs that use package host: [CheckStore]
// checks a store of your own, and [Clock] is a time that the test moves.
package hosttest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/homeward-go/homeward/host"
)

// CheckStore checks that a store keeps the promises of [host.Store], and of
// [host.SharedStore] if it is one, and returns every fault that it finds. It
// makes a few tables and deletes them, so run no host on the store meanwhile.
// It cannot tell whether a change would survive a crash.
func CheckStore(ctx context.Context, store host.Store) error {
	var faults []error
	for _, check := range []struct {
		name string
		run  func(probe) error
	}{
		{"an unknown table", probe.unknown},
		{"appending and reading", probe.appends},
		{"appending under a wrong number", probe.conflicts},
		{"appending at the same time", probe.races},
		{"listing", probe.lists},
		{"deleting", probe.deletes},
		{"watching", probe.watches},
	} {
		p := probe{ctx, store, fmt.Sprintf("check%x", rand.Uint64())}
		if err := check.run(p); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", check.name, err))
		}
		if changes, err := store.Read(ctx, p.id, 0); err == nil {
			faults = append(faults, store.Delete(ctx, p.id, len(changes)))
		}
	}
	return errors.Join(faults...)
}

// A probe tries a store on one table.
type probe struct {
	ctx   context.Context
	store host.Store
	id    string
}

// sample returns a change that a store would alter by parsing it, or by
// treating it as short or as ASCII.
func sample(n int) []byte {
	return fmt.Appendf(nil, `{"z": %d,  "a": "Grün 飞 \u0000 \\ ' %%s %s"}`, n, strings.Repeat("x", n%4/3*100_000))
}

func want(what string, err, target error) error {
	if !errors.Is(err, target) {
		return fmt.Errorf("%s returned %v, not %v", what, err, target) //nolint:errorlint // they are the subject, not the cause
	}
	return nil
}

// fill appends samples 1 to n.
func (p probe) fill(n int) error {
	for i := 1; i <= n; i++ {
		change := sample(i)
		if err := p.store.Append(p.ctx, p.id, i, change); err != nil {
			return fmt.Errorf("its Append of change %d: %w", i, err)
		}
		clear(change) // the store must not have kept the slice
	}
	return nil
}

// holds checks that the changes after the first n are these samples.
func (p probe) holds(n int, samples ...int) error {
	changes, err := p.store.Read(p.ctx, p.id, n)
	if err != nil {
		return fmt.Errorf("its Read after %d: %w", n, err)
	}
	if !slices.EqualFunc(changes, samples, func(change []byte, i int) bool { return bytes.Equal(change, sample(i)) }) {
		return fmt.Errorf("its Read after %d gave %.12q, not the %d changes that were saved, byte for byte and in order", n, changes, len(samples))
	}
	return nil
}

func (p probe) unknown() error {
	second := p.store.Append(p.ctx, p.id, 2, sample(2))
	_, read := p.store.Read(p.ctx, p.id, 0)
	_, later := p.store.Read(p.ctx, p.id, 3)
	return errors.Join(
		want("Append of change 2", second, host.ErrConflict),
		want("Read", read, host.ErrNoTable),
		want("Read after 3", later, host.ErrNoTable),
		want("Delete", p.store.Delete(p.ctx, p.id, 1), host.ErrConflict))
}

func (p probe) appends() error {
	return errors.Join(p.fill(11), p.holds(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), p.holds(8, 9, 10, 11), p.holds(11), p.holds(12))
}

func (p probe) conflicts() error {
	faults := []error{p.fill(2)}
	for _, n := range []int{0, 1, 2, 4} {
		faults = append(faults, want(fmt.Sprintf("Append of change %d after 2", n), p.store.Append(p.ctx, p.id, n, sample(8)), host.ErrConflict))
	}
	return errors.Join(append(faults, p.holds(0, 1, 2))...)
}

func (p probe) races() error {
	const rounds, writers = 5, 8
	var saved []int
	for n := 1; n <= rounds; n++ {
		var results [writers]chan error
		for w := range results {
			results[w] = make(chan error, 1)
			go func() { results[w] <- p.store.Append(p.ctx, p.id, n, sample(4*w)) }()
		}
		var faults []error
		for w, result := range results {
			if err := <-result; err == nil {
				saved = append(saved, 4*w)
			} else {
				faults = append(faults, want("the Append that lost", err, host.ErrConflict))
			}
		}
		if len(saved) != n {
			return fmt.Errorf("%d writers saved change %d, not one", len(saved)-n+1, n)
		}
		if err := errors.Join(faults...); err != nil {
			return err
		}
	}
	return p.holds(0, saved...)
}

// listed returns the table's entries, of which there should be one at most.
func (p probe) listed() ([]host.Entry, error) {
	entries, err := p.store.List(p.ctx)
	return slices.DeleteFunc(entries, func(e host.Entry) bool { return e.ID != p.id }), err
}

func (p probe) lists() error {
	filled := p.fill(2)
	entries, err := p.listed()
	if err == nil && (len(entries) != 1 || entries[0].Changes != 2 || time.Since(entries[0].Saved).Abs() > time.Hour) {
		err = fmt.Errorf("its List gave %v, not one entry with 2 changes that was saved just now", entries)
	}
	return errors.Join(filled, err)
}

func (p probe) deletes() error {
	err := errors.Join(p.fill(2), want("Delete at 1 of 2 changes", p.store.Delete(p.ctx, p.id, 1), host.ErrConflict), p.holds(0, 1, 2), p.store.Delete(p.ctx, p.id, 2))
	if err != nil {
		return err
	}
	entries, err := p.listed()
	if len(entries) > 0 {
		err = errors.New("its List still has the table")
	}
	return errors.Join(err, want("Append of change 3", p.store.Append(p.ctx, p.id, 3, sample(3)), host.ErrConflict), p.unknown(), p.fill(1), p.holds(0, 1))
}

func (p probe) watches() error {
	shared, ok := p.store.(host.SharedStore)
	if !ok {
		return nil
	}
	const listening = -1
	ctx, cancel := context.WithTimeout(p.ctx, 30*time.Second)
	defer cancel()
	heard, ended := make(chan int, 16), make(chan struct{})
	go func() {
		defer close(ended)
		_ = shared.Watch(ctx, func() { heard <- listening }, func(id string, n int) {
			if id == p.id {
				heard <- n
			}
		})
	}()
	hear := func(want int, what string) error {
		select {
		case n := <-heard:
			if n != want {
				return fmt.Errorf("its Watch reported %d in place of %s", n, what)
			}
			return nil
		case <-ctx.Done():
			return fmt.Errorf("its Watch did not report %s", what)
		}
	}
	if err := hear(listening, "that it is ready"); err != nil {
		return err
	}
	err := errors.Join(p.fill(2), hear(1, "change 1"), hear(2, "change 2"), p.store.Delete(p.ctx, p.id, 2), hear(0, "the deletion"))
	cancel()
	select {
	case <-ended:
		return err
	case <-time.After(30 * time.Second):
		return errors.Join(err, errors.New("its Watch did not return when its context ended"))
	}
}
