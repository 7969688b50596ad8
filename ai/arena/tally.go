package arena

import (
	"maps"
	"slices"
)

// A tally counts games as they end. Where their order matters, one waits for
// those before it, so that the workers change neither a verdict nor a listing.
type tally struct {
	*Match
	result  *Result
	next    int
	early   map[int]*game
	decided bool
}

func (t *tally) take(g *game) {
	if t.EachGame == nil && !t.tests() {
		t.count(g)
		return
	}
	for t.early[g.number] = g; t.early[t.next] != nil; t.next++ {
		t.count(t.early[t.next])
		delete(t.early, t.next)
	}
}

// finish counts the games that still wait for one that was interrupted.
func (t *tally) finish() {
	for _, number := range slices.Sorted(maps.Keys(t.early)) {
		t.count(t.early[number])
	}
}

func (t *tally) count(g *game) {
	if t.decided {
		return
	}
	t.result.add(&g.result)
	if t.EachGame != nil {
		t.EachGame(g.outcome)
	}
	if t.Progress != nil {
		t.Progress(t.result.Completed(), t.Shard.of(t.Games).len())
	}
	t.decided = t.result.Verdict() != Undecided
}
