package python

import (
	"cmp"
	"context"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/bind/internal/call"
	"github.com/homeward-go/homeward/variant"
)

// noDeadline keeps a result from depending on the clock. Ctrl-C stops a bot that hangs.
const noDeadline = 24 * time.Hour

// arena plays a match. The arena asks its bots on other goroutines, so they send
// their turns here, to be played on Python's thread. A policy that fails ends the
// match: its author wants the exception, and not a forfeit.
func (c *caller) arena(args struct {
	Rules    call.Handle
	Entrants []player
	Games    int
	Seed     uint64
	MaxRolls int `json:"max_rolls"`
}) (any, error) {
	r, err := allRules.Get(args.Rules)
	if err != nil {
		return nil, err
	}
	bots, err := botsOf(r, "entrants", args.Entrants)
	if err != nil {
		return nil, err
	}
	match := arena.Match{Rules: r.Rules, Games: args.Games, Seed: args.Seed, MaxRolls: args.MaxRolls, MoveTime: noDeadline}
	turns := make(chan func())
	for i, bot := range bots {
		if p, isPolicy := bot.(policy); isPolicy {
			bot = c.relay(p, turns)
			match.Workers = 1 // so that a policy with random numbers of its own repeats
		}
		match.Entrants = append(match.Entrants, arena.Entrant{Name: args.Entrants[i].Name, Bot: bot})
	}

	var result *arena.Result
	done := make(chan struct{})
	go func() {
		defer close(done)
		result, err = match.Run(c.Context)
	}()
	defer c.stop(nil)
	ticker := time.NewTicker(patience)
	defer ticker.Stop()
	for {
		select {
		case play := <-turns:
			play()
		case <-ticker.C:
			_ = c.Err() // which ends the match's context
		case <-done:
			if err := cmp.Or(context.Cause(c.Context), call.Coded(call.CodeArgument, err)); err != nil {
				return nil, err
			}
			var rates []arena.Rate
			for i := range result.Scores {
				rates = append(rates, result.WinRate(i))
			}
			return map[string]any{"result": result, "rates": rates, "table": result.String()}, nil
		}
	}
}

// relay returns a bot whose turns the receiver of a channel plays, by a policy.
func (c *caller) relay(p policy, turns chan<- func()) ai.Bot {
	return ai.BotFunc(func(ctx context.Context, t ai.Turn) (m variant.Move, err error) {
		played := make(chan struct{})
		play := func() {
			defer close(played)
			if m, err = p.Choose(c, t); err != nil {
				c.stop(err)
			}
		}
		select {
		case turns <- play:
			<-played
			return m, err
		case <-ctx.Done():
			return m, ctx.Err()
		}
	})
}
