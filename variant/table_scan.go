package variant

// These loops read the tokens through lenses. Each is a small function of its
// own, so that it fits in registers.

// seen has the places where one lens shows a token, and a stack.
type seen struct{ singles, stacks uint64 }

func (a *seen) through(filter *shapes) uint64 {
	return a.singles&filter.singles | a.stacks&filter.stacks
}

// with adds a token.
func (a seen) with(token uint64) seen { return seen{a.singles | token, a.stacks | a.singles&token} }

// scan notes what some lenses show of n tokens each, and returns the two
// commonest hazards: stacks that bar, and singles that are odd.
//
//go:noinline
func scan(s *State, lenses []lens, n uint8, all *[6]seen) (barred, odd uint64) {
	_, _ = s.lanes[0], all[0] // keeps the checks for nil out of the loop
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		var here seen
		l := &lenses[i]
		for _, lane := range s.lanesAt(l.base)[:min(n, MaxTokens)] {
			here = here.with(l.bits[lane])
		}
		all[i], barred, odd = here, barred|here.stacks&l.bars.stacks, odd|here.singles&l.odd.singles
	}
	return barred, odd
}

// scanUnrolled is scan for four tokens or more.
//
//go:noinline
func scanUnrolled(s *State, lenses []lens, n uint8, all *[6]seen) (barred, odd uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		l := &lenses[i]
		bits, tokens := l.bits, s.lanesAt(l.base)
		once, twice := bits[tokens[0]], bits[tokens[1]]
		once, twice = once|twice, once&twice
		c := bits[tokens[2]]
		twice, once = twice|once&c, once|c
		d := bits[tokens[3]]
		twice, once = twice|once&d, once|d
		if n > 4 {
			e := bits[tokens[4]]
			twice, once = twice|once&e, once|e
			if n > 5 {
				// A lane past the seat's last counts as the yard, which has no bit.
				rest := s.word(l.base) >> 40 & (1<<(8*(n-5)&63) - 1)
				f, g, h := bits[uint8(rest)], bits[uint8(rest>>8)], bits[uint8(rest>>16)]
				twice, once = twice|once&(f|g|h)|f&g|(f|g)&h, once|f|g|h
			}
		}
		all[i].singles, all[i].stacks = once, twice
		barred |= twice & l.bars.stacks
		odd |= once & l.odd.singles
	}
	return barred, odd
}

// scanNeighbours follows scan, and returns the hazards of the third shape.
//
//go:noinline
func scanNeighbours(s *State, lenses []lens, tokenLanes uint64, all *[6]seen) (barred uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		beside, tokens := lenses[i].beside, s.word(lenses[i].base)&tokenLanes
		places := beside[uint8(tokens)] | beside[uint8(tokens>>8)] | beside[uint8(tokens>>16)] | beside[uint8(tokens>>24)]
		for tokens >>= 32; tokens > 0xff; tokens >>= 8 {
			places |= beside[uint8(tokens)]
		}
		barred |= (places | beside[uint8(tokens)]) & all[i].singles & lenses[i].bars.neighbours
	}
	return barred
}

// crowds returns where any two tokens stand.
func crowds(all *[6]seen, n int) uint64 {
	a, b, c, d := all[0].singles, all[1].singles, all[2].singles, all[3].singles
	twice := a&b | c&d | (a|b)&(c|d) | all[0].stacks | all[1].stacks | all[2].stacks | all[3].stacks
	if n > 4 {
		twice |= (a|b|c|d)&(all[4].singles|all[5].singles) | all[4].singles&all[5].singles | all[4].stacks | all[5].stacks
	}
	return twice
}
