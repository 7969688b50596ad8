package host

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/variant"
)

const (
	// The bots' actions are saved, and so shown, at least this often.
	batchActions = 200
	batchTime    = 100 * time.Millisecond
	// maxWasted is how long the bots of an abandoned game think in all, before
	// ai.Heuristic stands in for them.
	maxWasted = 50 * time.Millisecond
	// maxAnimation bounds the wait for actions to be shown. A front end that is
	// further behind skips ahead.
	maxAnimation = minute
)

// A draft is a change that is not yet saved, and the match after it.
type draft struct {
	*match
	change change
	table  *cachedTable
}

// draft begins a change to m, in which only time has passed.
func (c *cachedTable) draft(m *match) *draft {
	config := &c.host.config
	ch := change{Follows: m.version.Stamp, At: c.host.now()}
	down, pause := c.lostTime(ch.At)
	if m.format < changeVersion {
		ch.Version, ch.MaxActions, ch.LobbyTime = changeVersion, config.MaxActions, max(lengthOf(config.LobbyTime), 1)
		// Earlier releases had no heartbeat, so the last change is the last sign of life.
		pause = max(ch.At-m.at, 0)
	}
	if down > m.down {
		ch.Down = down
	}
	if m.deadline() != 0 {
		ch.Pause = pause
	}
	d := &draft{m.clone(), ch, c}
	d.version.Changes++
	d.passTime(ch)
	d.change.Shown = max(d.shownBy-d.at, 0)
	return d
}

// add has a step happen, or refuses it.
func (d *draft) add(s step) error {
	if s.request != nil {
		return d.play(*s.request)
	}
	d.change.step = s
	return d.take(s)
}

func (d *draft) play(req request) error {
	turn := d.game.State().Turn()
	a, err := d.act(req)
	switch {
	case err != nil:
		return err
	case req.By != variant.ByPerson:
		d.change.Shown = min(d.change.Shown+max(lengthOf(d.table.host.config.Animation(a)), 0), maxAnimation)
	case req.Seat == turn: // so they have seen all that came before
		d.change.Shown = 0
	}
	d.change.Requests = append(d.change.Requests, req)
	return nil
}

// defaultAnimation is about the pace of the browser game.
func defaultAnimation(a variant.Action) (d time.Duration) {
	for _, e := range a.Events {
		if e.Kind == variant.Rolled {
			d += 700 * time.Millisecond
		} else if !e.Carried {
			d += time.Duration(len(e.Path())) * 160 * time.Millisecond
		}
	}
	return d
}

// playOn ends the change with a batch of the actions that need no person. The
// bots hurry once thinking ends. Once stop ends it returns, and drops a choice
// that was cut short.
func (d *draft) playOn(thinking, stop context.Context) error {
	for began := time.Now(); len(d.change.Requests) < batchActions; {
		a, due := d.due(d.at)
		if !due {
			break
		}
		if by := a.By; a.Kind == 0 {
			if a = d.think(thinking); stop.Err() != nil {
				break
			}
			a.By = by
		}
		if err := d.play(request{Number: d.game.Number() + 1, Seat: a.Seat, Kind: a.Kind, Move: a.Move, By: a.By, Reason: a.Reason}); err != nil {
			return err
		}
		if time.Since(began) > batchTime {
			break
		}
	}
	d.change.Took = max(d.table.host.now()-d.at, 0)
	d.waitForBots(d.change)
	return nil
}

// think has a bot roll or move. If it fails, the first move stands in for its
// choice, since the others at the table are waiting.
func (d *draft) think(ctx context.Context) (a variant.Action) {
	h, seat := d.table.host, d.game.State().Turn()
	fail := func(err error) {
		if ctx.Err() == nil {
			h.report(failure(d.table.id, err))
		}
		a = variant.Action{Seat: seat, Kind: variant.MoveAction, Move: d.game.Moves()[0]}
	}
	defer func() {
		// On a timer's goroutine, a panic would end every game of the process.
		if fault := recover(); fault != nil {
			fail(fmt.Errorf("host: %v's bot panicked: %v", seat, fault))
		}
	}()
	bot := h.config.Bots[d.setup.Bots[seat]]
	if bot == nil {
		bot = h.config.Bot
	}
	switch wasted := &d.table.wasted; {
	case !d.abandoned():
		wasted.Store(0)
	case time.Duration(wasted.Load()) > maxWasted:
		bot = ai.Heuristic{}
	default:
		defer func(began time.Time) { wasted.Add(int64(time.Since(began))) }(time.Now())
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
