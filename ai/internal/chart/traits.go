package chart

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// readTraits replays a plain move among other pieces, to see what they change.
func (sv *survey) readTraits(tr *Traits) {
	if i := slices.IndexFunc(sv.trials, func(t trial) bool { return sv.board.Home(t.path.To()) }); i >= 0 {
		tr.GoalBonus = sv.bonus(sv.retry(sv.trials[i]))
	}
	i := slices.IndexFunc(sv.trials, sv.isPlain)
	if i < 0 {
		return
	}
	t := sv.trials[i]
	to := t.path.To()
	own := func(back board.Place) piece { return piece{sv.seat, to - back} }
	rival := func(back board.Place) piece {
		p, _ := sv.rivalOn(sv.board.Cell(sv.seat, to-back))
		return p
	}
	hindered := func(others ...piece) bool {
		res := sv.retry(t, others...)
		return res.possible && (!res.legal || res.path.To() != to)
	}

	tr.CaptureBonus = sv.bonus(sv.retry(t, rival(0)))
	tr.Shares = !hindered(own(0))
	if res := sv.retry(t, rival(0), rival(0)); res.possible {
		tr.StackSafe = res.path.Captures() == 0
		tr.StackCrashes = res.legal && res.path.To() == board.Yard
	}
	for gap := range board.Place(2) {
		if !tr.Walls && hindered(rival(1), rival(1+gap)) {
			tr.Walls, tr.WallGap, tr.OwnWalls = true, gap, hindered(own(1), own(1+gap))
		}
	}
	// A second token, just behind, could move too unless it is a duty to capture.
	if res := sv.retry(t, rival(0), piece{sv.seat, t.path.From() - 1}); res.legal {
		tr.MustCapture = !slices.ContainsFunc(sv.rules.AppendMoves(nil, res.rolled), func(m variant.Move) bool { return m.Token() == 1 })
	}
	if s, ok := sv.position(piece{sv.seat, t.path.From()}); ok {
		tr.MustEnter = slices.ContainsFunc(sv.throws, func(th throw) bool {
			moves := sv.rules.AppendMoves(nil, sv.rules.Roll(s, th.roll, nil))
			return len(moves) > 0 && !slices.ContainsFunc(moves, func(m variant.Move) bool { return m.From() != board.Yard })
		})
	}
}

// isPlain reports whether a trial is three steps over cells where
// tokens capture.
func (sv *survey) isPlain(t trial) bool {
	p := t.path
	if p.Len() != 1 || p.From() < 1 || p.To()-p.From() != 3 {
		return false
	}
	for place := p.From() + 1; place <= p.To(); place++ {
		if !sv.captures[touchdown{place: place}] {
			return false
		}
	}
	return true
}

// bonus returns the steps that a move earns.
func (sv *survey) bonus(res result) int {
	var log variant.Log
	if res.legal {
		sv.rules.Move(res.rolled, res.path.Move(), &log)
	}
	return steps(logged(log, variant.Bonus))
}
