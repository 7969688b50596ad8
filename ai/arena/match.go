package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

const (
	defaultGames    = 1000
	defaultMoveTime = 10 * time.Second
	defaultMaxRolls = 10_000
	maxGames        = 1_000_000_000
	maxWorkers      = 1024
	maxMoveTime     = 24 * time.Hour
	// grace is how long a bot may take to answer after its deadline.
	grace = 500 * time.Millisecond
)

// An Entrant is a bot in a match.
type Entrant struct {
	// Name is by default what the bot's String method returns, or its type.
	Name string
	// Bot plays several games at once, so it must be safe for concurrent use.
	// It is not asked when there is only one legal move.
	Bot ai.Bot
}

// A Match is a number of games between bots. Rules and Entrants must be set.
//
// Each entrant plays one side, which is a seat or a team, and the last also
// plays any that are left: two entrants at a table for four are one against three.
type Match struct {
	Rules    variant.Rules
	Entrants []Entrant
	// Games is by default 1000. With a [Test] it is the most to play, and by
	// default a million.
	Games int
	// Seed settles the seating, the dice and each bot's [ai.Turn.Rand].
	Seed uint64
	// MoveTime is the deadline of a bot's context, by default 10 seconds. A
	// bot that has not answered half a second after it forfeits.
	MoveTime time.Duration
	// MaxRolls stops a game, which nobody then wins. It is by default 10,000.
	MaxRolls int
	// Compare, if set, plays each game again with a baseline for the first
	// entrant. A pair counts as one game.
	Compare *Comparison

	// Shard, if set, is the only part of the match to play.
	Shard Shard
	// Workers is how many games are played at once, by default one on each core.
	Workers int
	// Progress, if set, is called after each game, on the goroutine of Run.
	Progress func(played, total int)
	// EachGame, if set, is called there too, in the order of the games' numbers.
	EachGame func(Outcome)
}

// Run plays the match. If ctx ends first, it returns the result of the games
// that were completed, together with the context's error. A [Test] ends it
// at its verdict, with no error; but a shard plays all its games.
//
// Go cannot stop a goroutine, so a bot that never returns is left running.
func (m Match) Run(ctx context.Context) (*Result, error) {
	if err := m.check(ctx); err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	if m.tests() {
		m.Games = cmp.Or(m.Games, defaultTestGames)
	}
	m.Games = cmp.Or(m.Games, defaultGames)
	m.MoveTime = cmp.Or(m.MoveTime, defaultMoveTime)
	m.MaxRolls = cmp.Or(m.MaxRolls, defaultMaxRolls)
	games := m.Shard.of(m.Games)
	if m.Shard.Count == 1 {
		m.Shard = Shard{}
	}
	m.Workers = min(cmp.Or(m.Workers, runtime.GOMAXPROCS(0)), games.len())

	if err := m.startPrograms(ctx); err != nil && ctx.Err() == nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	t := tally{Match: &m, result: m.emptyResult(), next: games.First, early: map[int]*game{}}
	for g := range m.play(playing, games) {
		if t.take(g); t.decided {
			stop()
		}
	}
	if t.finish(); !t.decided && t.result.Completed() < games.len() {
		return t.result, ctx.Err()
	}
	return t.result, nil
}

func (m *Match) tests() bool { return m.Compare != nil && m.Compare.Test != Test{} }

// play sends the games that are completed, in the order that they end.
func (m *Match) play(ctx context.Context, games Span) <-chan *game {
	results := make(chan *game, 16*m.Workers)
	var taken atomic.Int64
	sides := sidesOf(m.Rules)
	work := func(int) {
		for ctx.Err() == nil {
			number := games.First + int(taken.Add(1)) - 1
			if number > games.Last {
				return
			}
			if g := newGame(m, sides, number); g.play(ctx) && (m.Compare == nil || g.pair(ctx, sides)) {
				g.history = nil // it may wait long to be counted
				results <- g
			}
		}
	}
	go func() {
		each(m.Workers, work)
		close(results)
	}()
	return results
}

func (m *Match) startPrograms(ctx context.Context) error {
	entrants := m.Entrants
	if m.Compare != nil {
		entrants = append(slices.Clip(entrants), m.Compare.Baseline)
	}
	for _, e := range entrants {
		if p, ok := e.Bot.(*Program); ok {
			if err := p.prepare(ctx, m.Workers); err != nil {
				return fmt.Errorf("%q: %w", e.name(), err)
			}
		}
	}
	return nil
}

func (m *Match) check(ctx context.Context) error {
	if m.Rules == (variant.Rules{}) {
		return errors.New("the match has no rules")
	}
	var faults []error
	if sides := len(sidesOf(m.Rules)); len(m.Entrants) < 2 || len(m.Entrants) > sides {
		faults = append(faults, fmt.Errorf("a match takes two bots or more, and %q has room for %d: got %d", m.Rules, sides, len(m.Entrants)))
	}
	for i, e := range m.Entrants {
		if e.Bot == nil {
			faults = append(faults, fmt.Errorf("entrant %d has no bot", i+1))
		}
	}
	return words.JoinFaults(append(faults,
		within("the number of games", m.Games, maxGames),
		within("the time for a move", m.MoveTime, maxMoveTime),
		within("the limit on rolls", m.MaxRolls, maxGames),
		within("the number of workers", m.Workers, maxWorkers),
		m.Shard.check(),
		m.Compare.check(ctx, m),
	)...)
}

func within[T int | int64 | time.Duration](what string, value, most T) error {
	if value < 0 || value > most {
		return fmt.Errorf("%s must be from 0 to %v, not %v", what, most, value)
	}
	return nil
}

func (m *Match) emptyResult() *Result {
	r := m.emptyScores()
	if c := m.Compare; c != nil {
		r.Paired = &Paired{Baseline: m.withBaseline().emptyScores(), Test: c.Test.withDefaults()}
		if !c.KeepLuck {
			r.Paired.Judge = nameOf(c.judge())
		}
	}
	return r
}

func (m *Match) emptyScores() *Result {
	r := &Result{Rules: rulesText(m.Rules), Games: m.Games, Seed: m.Seed, MoveTime: m.MoveTime, MaxRolls: m.MaxRolls, Shard: m.Shard}
	for _, e := range m.Entrants {
		r.Scores = append(r.Scores, Score{Name: e.name(), Sides: 1})
	}
	r.Scores[len(r.Scores)-1].Sides += len(sidesOf(m.Rules)) - len(m.Entrants)
	return r
}

// rulesText spells out every option, unless the rules have no name.
func rulesText(r variant.Rules) string {
	if text, err := r.FullText(); err == nil {
		return text
	}
	return r.String()
}

func (e Entrant) name() string {
	if e.Name != "" {
		return e.Name
	}
	return nameOf(e.Bot)
}

// nameOf names a bot or an evaluator.
func nameOf(v any) string {
	if s, ok := v.(fmt.Stringer); ok {
		return s.String()
	}
	return fmt.Sprintf("%T", v)
}
