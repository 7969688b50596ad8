package features

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// readTraits replays a plain move among other tokens, to see what they change.
func (pr *probe) readTraits(tr *Traits) {
	if i := slices.IndexFunc(pr.trials, func(t trial) bool { return pr.board.Home(t.path.To()) }); i >= 0 {
		tr.GoalBonus = pr.bonus(pr.retry(pr.trials[i]))
	}
	i := slices.IndexFunc(pr.trials, pr.isPlain)
	if i < 0 {
		return
	}
	t := pr.trials[i]
	to := t.path.To()
	own := func(back board.Place) placement { return placement{pr.seat, to - back} }
	rival := func(back board.Place) placement {
		p, _ := pr.rivalOn(pr.board.Cell(pr.seat, to-back))
		return p
	}
	hindered := func(others ...placement) bool {
		res := pr.retry(t, others...)
		return res.possible && (!res.legal || res.path.To() != to)
	}

	tr.CaptureBonus = pr.bonus(pr.retry(t, rival(0)))
	tr.Shares, tr.NoPassing = !hindered(own(0)), hindered(own(1))
	if res := pr.retry(t, rival(0), rival(0)); res.possible {
		tr.StackSafe = res.path.Captures() == 0
		tr.StackCrashes = res.legal && res.path.To() == board.Yard
	}
	for gap := range board.Place(2) {
		if !tr.Walls && hindered(rival(1), rival(1+gap)) {
			tr.Walls, tr.WallGap, tr.OwnWalls = true, gap, hindered(own(1), own(1+gap))
		}
	}
	// A second token, just behind, could move too unless it is a duty to capture.
	if res := pr.retry(t, rival(0), placement{pr.seat, t.path.From() - 1}); res.legal {
		tr.MustCapture = !slices.ContainsFunc(pr.rules.AppendMoves(nil, res.rolled), func(m variant.Move) bool { return m.Token() == 1 })
	}
	if s, ok := pr.position(placement{pr.seat, t.path.From()}); ok {
		tr.MustEnter = slices.ContainsFunc(pr.outcomes, func(o outcome) bool {
			moves := pr.rules.AppendMoves(nil, pr.rules.Roll(s, o.roll, nil))
			return len(moves) > 0 && !slices.ContainsFunc(moves, func(m variant.Move) bool { return m.From() != board.Yard })
		})
	}
}

// isPlain reports whether a trial is three steps over cells where
// tokens capture.
func (pr *probe) isPlain(t trial) bool {
	p := t.path
	if p.Len() != 1 || p.From() < 1 || p.To()-p.From() != 3 {
		return false
	}
	for place := p.From() + 1; place <= p.To(); place++ {
		if !pr.captures[landing{place: place}] {
			return false
		}
	}
	return true
}

// bonus returns the steps that a move earns.
func (pr *probe) bonus(res result) int {
	var log variant.Log
	if res.legal {
		pr.rules.Move(res.rolled, res.path.Move(), &log)
	}
	return steps(logged(log, variant.Bonus))
}
