package variant

import "github.com/homeward-go/homeward/board"

// This file is the plain engine: it works one move out by asking the hooks.
// The fast tables are made from its answers.

// A trip is a path and everything else that playing it does.
type trip struct {
	path    Path
	bonuses Counts
	memo    uint32
	again   bool
}

// judge works a move out and says whether it is legal, duties aside.
func (t *tables) judge(s *State, sd *side, token uint, c Count) (trip, error) {
	tr, err := t.trace(s, sd, token, c, nil)
	if err != nil {
		return trip{}, err
	}
	for _, rule := range t.allowers {
		if err := rule.Allow(Rules{t}, *s, tr.path); err != nil {
			return tr, err
		}
	}
	return tr, t.checkRoom(s, sd, tr.path)
}

// score has a bit for each duty that a path meets, the first duty highest. To
// narrow by each duty in turn is then to keep the moves that score most.
func (t *tables) score(s *State, p Path) uint8 {
	var score uint8
	for _, rule := range t.duties {
		score = score<<1 | bitIf(rule.Duty(Rules{t}, *s, p) == nil)
	}
	return score
}

// steps returns the path that a count gives before any rule has spoken.
func (t *tables) steps(s *State, sd *side, token uint, c Count) (Path, error) {
	from := s.lane(sd.base + token)
	p := Path{move: newMove(sd.seat, token, from, from, c, s.counts)}
	switch {
	case from == t.goalLane:
		return p, ErrHome
	case from == 0 && t.enter != 0:
		if c.kind() != dieKind && c.kind() != sumKind || t.enter>>c.Steps()&1 == 0 {
			return p, t.errCannotEnter
		}
		return p.Then(Enter, 0), nil
	case c.kind() == sumKind && t.Combine == CombineOff:
		return p, errNoCombine
	case from == 0 && (c.kind() == bonusKind || c.kind() == extraKind):
		return p, t.errCannotEnter
	case from == 0:
		return t.advance(p, Enter, c.Steps()-1)
	}
	return t.advance(p, Step, int(placeOf(from))+c.Steps())
}

// trace follows a move to its end. It logs the move, but does not play it.
func (t *tables) trace(s *State, sd *side, token uint, c Count, log *Log) (trip, error) {
	p, err := t.steps(s, sd, token, c)
	if err != nil {
		return trip{}, err
	}
	tr := trip{memo: s.memo}
	var rewarded uint64 // the rules that have given their bonus
	for logged := 0; ; logged = p.Len() - 1 {
		if t.steerers != nil && p.To() != board.Yard {
			p = t.steer(s, p)
		}
		if p.To() > t.last {
			return trip{}, errOffRoute
		}
		var l Landing
		if p.To() != board.Yard {
			l = t.defaultLanding(s, sd, p, tr.memo)
			for i, rule := range t.landers {
				if l = rule.Land(Rules{t}, *s, p, l); l.Bonus && rewarded>>i&1 == 0 {
					tr.bonuses, rewarded = tr.bonuses.With(countOf(bonusKind, rule.Bonus)), rewarded|1<<i
				}
				l.Bonus = false
			}
			l.Captures = t.capturable(s, l.Captures&^p.captures&^(1<<((sd.base+token)&31)))
			p = p.landed()
			p.captures |= l.Captures
			tr.memo, tr.again = l.Memo, tr.again || l.Again
		}
		if log != nil {
			t.logLanding(log, s, p, logged, l)
		}
		if l.Next == Stay || p.Len() == maxLegs {
			tr.path = p
			return tr, nil
		}
		p = p.Then(l.Next, l.To)
	}
}

func (t *tables) steer(s *State, p Path) Path {
	// Rules that disagree could steer for ever.
	for i, turns := 0, 0; i < len(t.steerers) && turns < 2*maxLegs; i++ {
		if q := t.steerers[i].Steer(Rules{t}, *s, p); q != p && q.Len() > 0 {
			p, i, turns = q, -1, turns+1
		}
	}
	return p
}

func (t *tables) defaultLanding(s *State, sd *side, p Path, memo uint32) Landing {
	lane := laneFor(p.To())
	l := Landing{Memo: memo, Captures: sd.victims(sd.at(s, lane), lane)}
	if shortcut := t.shortcuts[lane]; shortcut.Motion != Stay && p.Last().Motion < Jump {
		l.Next, l.To = shortcut.Motion, shortcut.To
	}
	return l
}

// victims returns the tokens, of those met at a place, that landing captures.
func (sd *side) victims(met TokenSet, lane uint8) TokenSet {
	if sd.safe[lane&noLane] {
		return 0
	}
	return met & sd.rivals
}

// capturable drops the tokens that are in the yard or home.
func (t *tables) capturable(s *State, set TokenSet) TokenSet {
	for rest := set; rest != 0; rest &= rest - 1 {
		if lane := s.lane(lowestBit(uint32(rest))); lane == 0 || t.home(lane) {
			set &^= rest & -rest
		}
	}
	return set
}

// logLanding logs the legs of p from the given one on, and the landing at their end.
func (t *tables) logLanding(log *Log, s *State, p Path, first int, l Landing) {
	for i := first; i < p.Len(); i++ {
		leg := p.Leg(i)
		e := Event{Kind: motionEvents[leg.Motion], Seat: p.Seat(), Token: p.move.Token(), From: leg.From, To: leg.To}
		if i == 0 {
			e.Counts = p.move.Counts()
		}
		log.add(e)
	}
	for rest := l.Captures; rest != 0; rest &= rest - 1 {
		e := t.backToYard(s, lowestBit(uint32(rest)))
		e.Kind, e.By = Captured, p.Seat()
		log.add(e)
	}
	if l.Note != "" {
		log.add(Event{Kind: l.Note, Seat: p.Seat(), Token: p.move.Token(), From: p.To(), To: p.To()})
	}
}

func (t *tables) backToYard(s *State, slot uint) Event {
	seat := t.owner[slot&31]
	return Event{Kind: SentBack, Seat: seat, Token: int(slot - t.sides[seat].base), From: placeOf(s.lane(slot)), To: board.Yard}
}
