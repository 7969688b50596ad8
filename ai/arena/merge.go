package arena

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// ErrIncomplete is the error, wrapped, for merging results that leave out games.
var ErrIncomplete = errors.New("the match is incomplete")

// Merge adds up parts of one match, in any order. All its shards together give
// the result of one whole run.
//
// It refuses parts that share a game or come from different matches. If games
// are missing it returns the sum of the rest, together with an [ErrIncomplete]
// that names those games and their shards, unless the rest has a [Verdict].
func Merge(parts ...*Result) (*Result, error) {
	if len(parts) == 0 {
		return nil, errors.New("arena: there are no results to merge")
	}
	for i, part := range parts {
		if err := part.check(); err != nil {
			return nil, fmt.Errorf("arena: result %d: %w", i+1, err)
		}
		if err := sameMatch(parts[0], part); err != nil {
			return nil, fmt.Errorf("arena: results 1 and %d are from different matches: %w", i+1, err)
		}
	}
	if err := checkApart(parts); err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	sum := parts[0].asWhole()
	for _, part := range parts[1:] {
		sum.add(part)
	}
	if missing := gaps(sum.Played, sum.Games); len(missing) > 0 && sum.Verdict() == Undecided {
		return sum, fmt.Errorf("arena: %w: it lacks games %s%s", ErrIncomplete, list(missing), inShards(missing, parts))
	}
	return sum, nil
}

// asWhole returns a copy to which the other parts can be added.
func (r *Result) asWhole() *Result {
	sum := *r
	sum.Shard, sum.Played, sum.Scores, sum.Forfeits = Shard{}, slices.Clone(r.Played), slices.Clone(r.Scores), slices.Clone(r.Forfeits)
	if r.Paired != nil {
		paired := *r.Paired
		paired.Baseline, sum.Paired = paired.Baseline.asWhole(), &paired
	}
	return &sum
}

func sameMatch(a, b *Result) error {
	entrants := func(r *Result) (names string) {
		for _, s := range r.Scores {
			names += fmt.Sprintf(" %q", s.Name)
		}
		return "[" + names[1:] + "]"
	}
	return cmp.Or(
		sameRules(a, b),
		same("bots", entrants(a), entrants(b)),
		same("seeds", a.Seed, b.Seed),
		same("numbers of games", a.Games, b.Games),
		same("times for a move", a.MoveTime, b.MoveTime),
		same("limits on rolls", a.MaxRolls, b.MaxRolls),
		same("comparisons", a.Paired.terms(), b.Paired.terms()),
	)
}

// sameRules lets the texts differ, since a later release spells out more options.
func sameRules(a, b *Result) error {
	if a.Rules == b.Rules {
		return nil
	}
	return same("rules", strconv.Quote(a.shortRules()), strconv.Quote(b.shortRules()))
}

// terms says what a comparison was asked to do.
func (p *Paired) terms() string {
	if p == nil {
		return "none"
	}
	return fmt.Sprintf("[baseline %q, judge %q, test %v]", p.Baseline.Scores[0].Name, p.Judge, p.Test.withDefaults())
}

func same[T comparable](what string, a, b T) error {
	if a != b {
		return fmt.Errorf("their %s are %v and %v", what, a, b)
	}
	return nil
}

// checkApart returns an error if two parts share a game.
func checkApart(parts []*Result) error {
	type owned struct {
		Span
		part int
	}
	var spans []owned
	for i, part := range parts {
		for _, s := range part.Played {
			spans = append(spans, owned{s, i})
		}
	}
	slices.SortStableFunc(spans, func(a, b owned) int { return cmp.Compare(a.First, b.First) })
	for i := 1; i < len(spans); i++ {
		a, b := spans[i-1], spans[i]
		if both := a.shared(b.Span); both.len() > 0 {
			return fmt.Errorf("results %d (shard %v) and %d (shard %v) overlap: both count games %v",
				a.part+1, parts[a.part].Shard, b.part+1, parts[b.part].Shard, both)
		}
	}
	return nil
}

// inShards names the shards of the missing games, if all parts were cut alike.
func inShards(missing []Span, parts []*Result) string {
	count := parts[0].Shard.Count
	if count < 2 || slices.ContainsFunc(parts, func(r *Result) bool { return r.Shard.Count != count }) {
		return ""
	}
	var shards []Shard
	for i := 1; i <= count && len(missing) > 0; i++ {
		games := Shard{i, count}.of(parts[0].Games)
		if games.shared(missing[0]).len() > 0 {
			shards = append(shards, Shard{i, count})
		}
		for len(missing) > 0 && missing[0].Last <= games.Last {
			missing = missing[1:]
		}
	}
	return "; play shard " + list(shards)
}

func list[T fmt.Stringer](items []T) string {
	const most = 20
	var texts []string
	for _, item := range items[:min(len(items), most)] {
		texts = append(texts, item.String())
	}
	if len(items) > most {
		texts = append(texts, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(texts, ", ")
}
