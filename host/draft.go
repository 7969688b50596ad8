package host

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

// The bots' actions are saved, and so shown, at least this often.
const (
	batchActions = 200
	batchTime    = 100 * time.Millisecond
)

// A draft is a change that is not yet saved, and the match after it.
type draft struct {
	*match
	change change
	host   *Host
}

func (h *Host) draft(m *match, c change) (*draft, error) {
	c.At = h.now()
	d := &draft{m.clone(), c, h}
	d.revision++
	return d, d.apply(c)
}

// playOn adds a batch of the actions that need no person. The bots hurry once
// thinking ends. Once stop ends it returns, and drops a choice that was cut short.
func (d *draft) playOn(thinking, stop context.Context) error {
	for began := time.Now(); len(d.change.Requests) < batchActions; {
		a, due := d.due(d.at, d.host.config.MaxActions)
		if !due {
			break
		}
		if by := a.By; a.Kind == 0 {
			if a = d.think(thinking); stop.Err() != nil {
				break
			}
			a.By = by
		}
		req := request{Number: d.game.Number() + 1, Seat: a.Seat, Kind: a.Kind, Move: a.Move, By: a.By, Reason: a.Reason}
		if err := d.act(req); err != nil {
			return err
		}
		if d.change.Requests = append(d.change.Requests, req); time.Since(began) > batchTime {
			break
		}
	}
	d.change.Took = max(d.host.now()-d.at, 0)
	d.allow(d.change)
	return nil
}

// think has a bot roll or move. If it fails, the first move stands in for its
// choice, since the others at the table are waiting.
func (d *draft) think(ctx context.Context) (a variant.Action) {
	config, seat := &d.host.config, d.game.State().Turn()
	fail := func(err error) {
		if ctx.Err() == nil {
			d.host.report(err)
		}
		a = variant.Action{Seat: seat, Kind: variant.MoveAction, Move: d.game.Moves()[0]}
	}
	defer func() {
		// On a timer's goroutine, a panic would end every game of the process.
		if fault := recover(); fault != nil {
			fail(fmt.Errorf("host: %v's bot panicked: %v", seat, fault))
		}
	}()
	bot := config.Bots[d.setup.Bots[seat]]
	if bot == nil {
		bot = config.Bot
	}
	a, err := choose(ctx, d.game, bot, nil)
	if err != nil {
		fail(err)
	}
	return a
}

const unnamedBot = "bot"

// nameOf returns what a record calls a bot.
func nameOf(bot ai.Bot) string {
	if named, ok := bot.(fmt.Stringer); ok {
		return cmp.Or(named.String(), unnamedBot)
	}
	return unnamedBot
}
