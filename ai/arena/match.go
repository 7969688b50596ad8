package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/homeward-go/homeward/ai"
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
	// Games is by default 1000.
	Games int
	// Seed settles the seating, the dice and each bot's [ai.Turn.Rand].
	Seed uint64
	// MoveTime is the deadline of a bot's context, by default 10 seconds. A
	// bot that has not answered half a second after it forfeits.
	MoveTime time.Duration
	// MaxRolls stops a game, which nobody then wins. It is by default 10,000.
	MaxRolls int

	// Shard, if set, is the only part of the match to play.
	Shard Shard
	// Workers is how many games are played at once, by default one on each core.
	Workers int
	// Progress, if set, is called after each game, on the goroutine of Run.
	Progress func(played, total int)
}

// Run plays the match. If ctx ends first, it returns the result of the games
// that were completed, together with the context's error.
//
// Go cannot stop a goroutine, so a bot that never returns is left running.
func (m Match) Run(ctx context.Context) (*Result, error) {
	if err := m.check(); err != nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	m.Games = cmp.Or(m.Games, defaultGames)
	m.MoveTime = cmp.Or(m.MoveTime, defaultMoveTime)
	m.MaxRolls = cmp.Or(m.MaxRolls, defaultMaxRolls)
	games := m.Shard.of(m.Games)
	if m.Shard.Count == 1 {
		m.Shard = Shard{}
	}
	m.Workers = min(cmp.Or(m.Workers, runtime.GOMAXPROCS(0)), games.len())

	result := m.emptyResult()
	if err := m.startPrograms(ctx); err != nil && ctx.Err() == nil {
		return nil, fmt.Errorf("arena: %w", err)
	}
	played := 0
	for one := range m.play(ctx, games) {
		result.add(one)
		if played++; m.Progress != nil {
			m.Progress(played, games.len())
		}
	}
	if played < games.len() {
		return result, ctx.Err()
	}
	return result, nil
}

// play sends the result of each game, in the order that they end.
func (m *Match) play(ctx context.Context, games Span) <-chan *Result {
	results := make(chan *Result, 16*m.Workers)
	var taken atomic.Int64
	sides := sidesOf(m.Rules)
	work := func(int) {
		for ctx.Err() == nil {
			number := games.First + int(taken.Add(1)) - 1
			if number > games.Last {
				return
			}
			// Outside any move's time, replace the processes that have died.
			// One that cannot be replaced forfeits when it is asked to move.
			_ = m.startPrograms(ctx)
			if one, completed := newGame(m, sides, number).play(ctx); completed {
				results <- one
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
	for _, e := range m.Entrants {
		if p, ok := e.Bot.(*Program); ok {
			if err := p.prepare(ctx, m.Workers); err != nil {
				return fmt.Errorf("%q: %w", e.name(), err)
			}
		}
	}
	return nil
}

func (m *Match) check() error {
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
	return errors.Join(append(faults,
		within("the number of games", m.Games, maxGames),
		within("the time for a move", m.MoveTime, maxMoveTime),
		within("the limit on rolls", m.MaxRolls, maxGames),
		within("the number of workers", m.Workers, maxWorkers),
		m.Shard.check(),
	)...)
}

func within[T int | int64 | time.Duration](what string, value, most T) error {
	if value < 0 || value > most {
		return fmt.Errorf("%s must be from 0 to %v, not %v", what, most, value)
	}
	return nil
}

func (m *Match) emptyResult() *Result {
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
	if s, ok := e.Bot.(fmt.Stringer); ok && e.Name == "" {
		return s.String()
	}
	return cmp.Or(e.Name, fmt.Sprintf("%T", e.Bot))
}
