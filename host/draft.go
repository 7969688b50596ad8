package host

import (
	"context"
	"time"

	"github.com/homeward-go/homeward/variant"
)

const (
	// The bots' actions are saved, and so shown, at least this often.
	batchActions = 200
	batchTime    = 100 * time.Millisecond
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
