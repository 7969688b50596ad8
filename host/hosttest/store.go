// Package hosttest helps to test programs that use package host: [CheckStore]
// checks a store of your own, and [Clock] is a time that the test moves.
package hosttest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/homeward-go/homeward/host"
)

// CheckStore checks that a store keeps the promises of [host.Store], and of
// [host.SharedStore] if it is one, and returns every fault that it finds. It
// makes a few tables and indexes of its own, and deletes them. It cannot tell
// whether a write would survive a crash.
func CheckStore(ctx context.Context, store host.Store) error {
	var faults []error
	for _, check := range []struct {
		name string
		run  func(*probe)
	}{
		{"an unknown table", (*probe).unknown},
		{"appending and reading", (*probe).appends},
		{"writing at a wrong version", (*probe).conflicts},
		{"writing at the same time", (*probe).races},
		{"reading during writes", (*probe).snapshots},
		{"replacing", (*probe).replaces},
		{"deleting", (*probe).deletes},
		{"the order of an index", (*probe).orders},
		{"changing the indexes", (*probe).reindexes},
		{"notices", (*probe).notices},
	} {
		p := &probe{ctx: ctx, store: store, id: fmt.Sprintf("check-%x", rand.Uint64()), made: map[string]bool{}}
		check.run(p)
		p.tidy()
		if p.fault != nil {
			faults = append(faults, fmt.Errorf("%s: %w", check.name, p.fault))
		}
	}
	return errors.Join(faults...)
}

// A probe is one check. It keeps its first fault, from which others follow.
type probe struct {
	ctx   context.Context
	store host.Store
	id    string // of its table and its index, and the start of any others
	made  map[string]bool
	fault error
}

func (p *probe) failf(format string, args ...any) {
	if p.fault == nil {
		p.fault = fmt.Errorf(format, args...)
	}
}

func (p *probe) want(what string, err, target error) {
	if !errors.Is(err, target) {
		p.failf("%s returned %v, not %v", what, err, target)
	}
}

func (p *probe) tidy() {
	for id := range p.made {
		if v, _, err := p.store.Read(p.ctx, id, math.MaxInt32); err == nil {
			p.save(host.Write{ID: id, Old: v, Replace: true})
		}
	}
}

// samples returns changes that a store would alter by parsing them, or by
// treating them as short or as ASCII.
func samples(numbers ...int) (changes [][]byte) {
	for _, n := range numbers {
		changes = append(changes, fmt.Appendf(nil, `{"z": %d,  "a": "Grün 飞 \u0000 \\ ' %%s %s"}`, n, strings.Repeat("x", n%4/3*100_000)))
	}
	return changes
}

// stamp returns one that needs all 64 bits.
func stamp() int64 { return int64(rand.Uint64()) }

// save makes a write that must succeed, and returns the version after it.
func (p *probe) save(w host.Write) host.Version {
	p.made[w.ID], w.Stamp = true, stamp()
	p.want("Save", p.store.Save(p.ctx, w), nil)
	// The store must have kept none of the caller's memory.
	for _, change := range w.Changes {
		clear(change)
	}
	clear(w.Index)
	return w.New()
}

// add appends samples to the table, and puts it in the index at their last number.
func (p *probe) add(old host.Version, numbers ...int) host.Version {
	return p.save(host.Write{ID: p.id, Old: old, Changes: samples(numbers...), Index: map[string]int64{p.id: int64(numbers[len(numbers)-1])}})
}

// holds checks the table's version, and that its changes after the first n are these samples.
func (p *probe) holds(want host.Version, n int, numbers ...int) {
	v, changes, err := p.store.Read(p.ctx, p.id, n)
	p.want("Read", err, nil)
	if v != want {
		p.failf("Read after %d gave the version %v, not %v", n, v, want)
	}
	if !slices.EqualFunc(changes, samples(numbers...), bytes.Equal) {
		p.failf("Read after %d gave %.12q, not the %d changes that were saved, byte for byte and in order", n, changes, len(numbers))
	}
	for _, change := range changes {
		clear(change) // they are the caller's
	}
}

// lists checks a whole index, in pages of each size.
func (p *probe) lists(index string, want ...host.Entry) {
	for limit := 1; limit <= len(want)+1; limit++ {
		after := host.Entry{At: math.MinInt64}
		for page := range slices.Chunk(want, limit) {
			p.listsAfter(index, after, limit, page)
			after = page[len(page)-1]
		}
		p.listsAfter(index, after, limit, nil)
	}
	p.counts(index, math.MinInt64, len(want))
}

func (p *probe) listsAfter(index string, after host.Entry, limit int, want []host.Entry) {
	got, err := p.store.List(p.ctx, index, after, limit)
	if p.want("List", err, nil); !slices.Equal(got, want) {
		p.failf("List of %d after %v gave %v, not %v", limit, after, got, want)
	}
}

func (p *probe) counts(index string, from int64, want int) {
	got, err := p.store.Count(p.ctx, index, from)
	if p.want("Count", err, nil); got != want {
		p.failf("Count from %d gave %d, not %d", from, got, want)
	}
}

func (p *probe) unknown() {
	old := host.Version{Changes: 1}
	p.want("an append", p.store.Save(p.ctx, host.Write{ID: p.id, Old: old, Changes: samples(2)}), host.ErrConflict)
	p.want("a deletion", p.store.Save(p.ctx, host.Write{ID: p.id, Old: old, Replace: true}), host.ErrConflict)
	p.save(host.Write{ID: p.id, Index: map[string]int64{p.id: 1}}) // with no changes it is no table
	for _, n := range []int{0, 3} {
		_, _, err := p.store.Read(p.ctx, p.id, n)
		p.want("Read", err, host.ErrNoTable)
	}
	p.lists(p.id)
}

func (p *probe) appends() {
	v := p.add(p.add(p.add(host.Version{}, 1, 2), 3), 4, 5, 6, 7, 8, 9, 10, 11)
	for _, id := range []string{p.id + "0", strings.ToUpper(p.id), p.id + strings.Repeat("_", 64-len(p.id))} {
		p.save(host.Write{ID: id, Changes: samples(12)})
	}
	p.holds(v, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
	p.holds(v, 8, 9, 10, 11)
	p.holds(v, 11)
	p.holds(v, math.MaxInt32)
}

func (p *probe) conflicts() {
	first := p.add(host.Version{}, 1)
	v := p.add(first, 2)
	for _, old := range []host.Version{{}, first, {Changes: 1, Stamp: v.Stamp}, {Changes: 3, Stamp: v.Stamp}, {Changes: 2, Stamp: v.Stamp ^ 1}} {
		for _, w := range []host.Write{{Changes: samples(8)}, {Changes: samples(8), Replace: true}, {Replace: true}, {}} {
			w.ID, w.Old, w.Stamp = p.id, old, stamp()
			p.want(fmt.Sprintf("Save at %v of a table at %v", old, v), p.store.Save(p.ctx, w), host.ErrConflict)
		}
	}
	p.holds(v, 0, 1, 2)
	p.lists(p.id, host.Entry{ID: p.id, At: 2})
}

func (p *probe) races() {
	p.made[p.id] = true
	var v host.Version
	var saved []int
	for round := range 5 {
		var writes [8]host.Write
		var results [len(writes)]error
		var writing sync.WaitGroup
		for i := range writes {
			writes[i] = host.Write{ID: p.id, Old: v, Stamp: stamp(), Changes: samples(4 * i), Index: map[string]int64{p.id: int64(4 * i)}}
			writing.Go(func() { results[i] = p.store.Save(p.ctx, writes[i]) })
		}
		writing.Wait()
		for i, err := range results {
			if err == nil {
				v, saved = writes[i].New(), append(saved, 4*i)
			} else {
				p.want("the Save that lost", err, host.ErrConflict)
			}
		}
		if len(saved) != round+1 {
			p.failf("%d writers saved change %d, not one", len(saved)-round, round+1)
			return
		}
		p.lists(p.id, host.Entry{ID: p.id, At: int64(saved[round])})
	}
	p.holds(v, 0, saved...)
}

func (p *probe) snapshots() {
	v := p.add(host.Version{}, 0)
	written, torn := make(chan struct{}), make(chan error)
	go func() {
		for {
			v, changes, err := p.store.Read(p.ctx, p.id, 0)
			if err == nil && len(changes) != v.Changes {
				err = fmt.Errorf("%d changes with the version %v", len(changes), v)
			}
			select {
			case <-written:
			default:
				if err == nil {
					continue
				}
			}
			torn <- err
			return
		}
	}()
	for i := range 20 {
		v = p.save(host.Write{ID: p.id, Old: v, Replace: i%3 == 2, Changes: samples(1, 2)})
	}
	close(written)
	p.want("Read", <-torn, nil)
}

func (p *probe) replaces() {
	v := p.add(host.Version{}, 1, 2, 3)
	for _, numbers := range [][]int{{4, 5, 6}, {7}, {8, 9}} {
		v = p.save(host.Write{ID: p.id, Old: v, Replace: true, Changes: samples(numbers...)})
		p.holds(v, 0, numbers...)
	}
	p.holds(p.add(v, 10), 0, 8, 9, 10)
}

func (p *probe) deletes() {
	p.save(host.Write{ID: p.id, Old: p.add(host.Version{}, 1, 2), Replace: true, Index: map[string]int64{p.id: 2}})
	p.unknown()
	p.holds(p.add(host.Version{}, 4), 0, 4)
}

func (p *probe) orders() {
	var entries []host.Entry
	for i, at := range []int64{math.MinInt64, -256, -1, 0, 7, 7, 7, 7, 7, 256, 1<<53 + 1, math.MaxInt64} {
		// A database's collation would sort the ids of the five that tie otherwise.
		entries = append(entries, host.Entry{ID: p.id + []string{"z", "y", "x", "w", "", "-b", "B", "_", "a", "v", "u", "t"}[i], At: at})
	}
	for _, i := range rand.Perm(len(entries)) {
		p.save(host.Write{ID: entries[i].ID, Changes: samples(1), Index: map[string]int64{p.id: entries[i].At, p.id + "/longer": 0}})
	}
	p.lists(p.id, entries...)
	p.listsAfter(p.id, host.Entry{At: 7}, 2, entries[4:6])
	p.listsAfter(p.id, host.Entry{ID: p.id + "C", At: 7}, 1, entries[7:8])
	p.counts(p.id, 7, 8)
	p.counts(p.id, 8, 3)
}

func (p *probe) reindexes() {
	stays, moves, goes, comes := p.id+"/stays", p.id+"/Stays", p.id+" %'", p.id+strings.Repeat(":", 100-len(p.id))
	v := p.save(host.Write{ID: p.id, Changes: samples(1), Index: map[string]int64{stays: 1, moves: 2, goes: 0}})
	v = p.save(host.Write{ID: p.id, Old: v, Index: map[string]int64{stays: 1, moves: 3, comes: 0}})
	p.holds(v, 0, 1)
	p.lists(stays, host.Entry{ID: p.id, At: 1})
	p.lists(moves, host.Entry{ID: p.id, At: 3})
	p.lists(goes)
	p.lists(comes, host.Entry{ID: p.id})
	p.save(host.Write{ID: p.id, Old: v})
	p.lists(stays)
}

func (p *probe) notices() {
	shared, ok := p.store.(host.SharedStore)
	if !ok {
		return
	}
	const patience = 30 * time.Second
	var sent []string
	for _, size := range []int{0, 0, 1900, 1900, 1900, 1900, 1900, 1} { // two alike, and more than one batch
		sent = append(sent, fmt.Sprintf(`["%s", "飞 ' %s"]`, p.id, strings.Repeat("x", size)))
	}
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	var heard []string
	ended := make(chan error, 1)
	go func() {
		ended <- shared.Subscribe(ctx, func() {
			for _, text := range sent {
				notice := []byte(text)
				shared.Publish(notice)
				clear(notice)
			}
		}, func(notice []byte) {
			if bytes.Contains(notice, []byte(p.id)) {
				heard = append(heard, string(notice))
			}
			if len(heard) == len(sent) {
				cancel()
			}
		})
	}()
	select {
	case err := <-ended:
		if !slices.Equal(heard, sent) {
			p.failf("Subscribe heard %d notices, not the %d that were published, byte for byte and in order, and returned %v", len(heard), len(sent), err)
		}
	case <-time.After(2 * patience):
		p.failf("Subscribe did not return when its context ended")
	}
}
