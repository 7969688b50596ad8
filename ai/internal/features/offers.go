package features

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Some offers are never made to a token that has the board to itself: one that
// picks a rival, and one that leaves steps to a second token.

// A pick is what an offer does when a token picks the rival on some cell.
type pick struct {
	rolls Rolls
	to    board.Place // where the token goes
	// sent is where the rival goes, as a place of the token's seat. It is the
	// yard if the rival stays, is captured, or leaves that route.
	sent board.Place
}

func (pr *probe) offers(kind variant.Pick) bool {
	return slices.ContainsFunc(pr.rules.Offers(), func(o variant.Offer) bool { return o.Pick() == kind })
}

// tryOffers calls try with each offer that some rolls make to a token on any
// place, beside another token.
func (pr *probe) tryOffers(rolls Rolls, other placement, try func(throw, variant.State, variant.Move)) {
	var moves []variant.Move
	for from := board.Yard; int(from) < pr.board.Places(); from++ {
		s, ok := pr.position(placement{pr.seat, from}, other)
		for i := 0; ok && i < len(pr.outcomes); i++ {
			if pr.outcomes[i].bits&rolls == 0 {
				continue
			}
			rolled := pr.rules.Roll(s, pr.outcomes[i].roll, nil)
			moves = pr.rules.AppendMoves(moves[:0], rolled)
			for _, m := range moves {
				if m.Token() == 0 && m.Offer() != "" {
					try(throw{from, i}, rolled, m)
				}
			}
		}
	}
}

// trySplitting gives the token a companion, in two places since either may be in its way.
func (pr *probe) trySplitting() {
	pr.split = map[throw][]variant.Path{}
	for _, place := range []board.Place{pr.board.Last() / 4, pr.board.Last() / 2} {
		pr.tryOffers(^Rolls(0), placement{pr.seat, place}, func(th throw, rolled variant.State, m variant.Move) {
			if m.PickedSteps() > 0 {
				pr.split[th] = append(pr.split[th], pr.rules.Path(rolled, m))
			}
		})
	}
}

// tryPickingRivals sets a rival on each cell in turn. That is slow, so it tries
// every roll on only some of them, and on the rest those that have picked a rival.
func (pr *probe) tryPickingRivals() {
	const thoroughEvery = 8
	var picking Rolls
	places := pr.board.Places()
	pr.picked, pr.picks = map[throw][]board.Cell{}, make([]pick, (places+1)*places)
	for place := range board.Place(places) {
		cell := pr.board.Cell(pr.seat, place)
		victim, reached := pr.rivalOn(cell)
		if !reached {
			continue
		}
		rolls := picking
		if picking == 0 || place%thoroughEvery == 0 {
			rolls = ^Rolls(0)
		}
		pr.tryOffers(rolls, victim, func(th throw, rolled variant.State, m variant.Move) {
			if _, target := m.Target(); target < 0 {
				return
			}
			picking |= pr.outcomes[th.outcome].bits
			p := &pr.picks[int(th.from+1)*places+int(place)]
			*p = pick{p.rolls | pr.outcomes[th.outcome].bits, m.To(), board.Yard}
			if pr.rules.Path(rolled, m).Captures() != 0 {
				pr.picked[th] = addOnce(pr.picked[th], cell)
			} else if after := pr.rules.Move(rolled, m, nil).Place(victim.seat, 0); after != victim.place {
				if sent, ok := pr.board.Place(pr.seat, pr.board.Cell(victim.seat, after)); ok {
					p.sent = sent
				}
			}
		})
	}
}

// pickRivals adds what one side could do by picking another's tokens.
func (c *Tables) pickRivals(pos *Position, attacker, defender *Side) {
	rt, places := attacker.Route, int(c.Last)+1
	for i := range defender.Tokens {
		victim := &defender.Tokens[i]
		target := int(rt.target[victim.Cell])
		if target < 0 || target >= places {
			continue
		}
		var worst float32
		for j := range attacker.attackers {
			t := &attacker.attackers[j]
			p := &rt.picks[int(t.Place+1)*places+target]
			if p.rolls == 0 {
				continue
			}
			chance := pos.Chance(p.rolls)
			gain := float32(chance * (rt.infos[p.to+1].Progress - t.Progress))
			t.Gain = max(t.Gain, gain)
			if p.sent == board.Yard {
				continue
			}
			if sent := int(defender.Route.target[c.board.Cell(attacker.Seat, p.sent)]); sent >= 0 && sent < places {
				loss := float32(chance * (victim.Progress - defender.Route.infos[sent+1].Progress))
				if gain+loss > 0 {
					worst = max(worst, loss)
				}
			}
		}
		victim.Setback += worst
	}
}
