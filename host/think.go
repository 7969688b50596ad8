package host

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

// maxWasted is how long the bots of an abandoned game think in all, before
// ai.Heuristic stands in for them.
const maxWasted = 50 * time.Millisecond

// think has a bot roll or move. If it fails, the first move stands in for its
// choice, since the others at the table are waiting.
func (d *draft) think(ctx context.Context) (a variant.Action) {
	h, seat := d.table.host, d.game.State().Turn()
	bot := h.config.Bots[d.setup.Bots[seat]]
	if bot == nil {
		bot = h.config.Bot
	}
	err := recovered(func() (err error) {
		a, err = choose(ctx, d.game, d.rationed(bot), nil)
		return err
	})
	if err == nil {
		return a
	}
	if ctx.Err() == nil {
		h.report(failure(d.table.id, err))
	}
	return variant.Action{Seat: seat, Kind: variant.MoveAction, Move: d.game.Moves()[0]}
}

// rationed keeps a bot from taking the processors that other tables need.
// ai.Heuristic stands in for one that gets no time.
func (d *draft) rationed(bot ai.Bot) ai.Bot {
	return ai.BotFunc(func(ctx context.Context, t ai.Turn) (variant.Move, error) {
		standIn := func() (variant.Move, error) { return ai.Heuristic{}.Choose(context.WithoutCancel(ctx), t) }
		wasted, searching, abandoned := &d.table.wasted, d.table.host.searching, d.abandoned()
		if !abandoned {
			wasted.Store(0)
		}
		left := maxWasted - time.Duration(wasted.Load())
		if left <= 0 {
			return standIn()
		}
		if searches(bot) {
			if searching.acquire(ctx) != nil {
				return standIn()
			}
			defer searching.release()
		}
		if !abandoned {
			return bot.Choose(ctx, t)
		}
		began := time.Now()
		hurried, cancel := context.WithTimeout(ctx, left)
		defer cancel()
		move, err := bot.Choose(hurried, t)
		if wasted.Add(int64(time.Since(began))); err != nil && hurried.Err() != nil {
			return standIn()
		}
		return move, err
	})
}

// searches reports whether a bot is known to keep a processor busy. An app's own
// may just be waiting for a network, and must not wait its turn to do that.
func searches(bot ai.Bot) bool {
	switch bot := bot.(type) {
	case ai.Level:
		return bot != ai.Easy && bot != ai.Medium
	case ai.Expert, ai.Expectimax, ai.MCTS:
		return true
	}
	return false
}

const unnamedBot = "bot"

// nameOf returns what a record calls a bot.
func nameOf(bot ai.Bot) string {
	if named, ok := bot.(fmt.Stringer); ok {
		return cmp.Or(named.String(), unnamedBot)
	}
	return unnamedBot
}
