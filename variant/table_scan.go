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

// scan notes what some lenses show, and returns the two commonest hazards:
// stacks that bar, and singles that are odd.
//
//go:noinline
func scan(s *State, lenses []lens, n uint8, all *[6]seen) (barred, odd uint64) {
	_, _ = s.lanes[0], all[0] // keeps the checks for nil out of the loop
	for i := range min(len(lenses), len(all)) {
		l := &lenses[i]
		var here seen
		for _, lane := range s.lanesAt(l.base)[:min(n, MaxTokens)] {
			here = here.with(l.bits[lane])
		}
		all[i], barred, odd = here, barred|here.stacks&l.bars.stacks, odd|here.singles&l.odd.singles
	}
	return barred, odd
}

// scanFourOrFive is scan, unrolled for the usual numbers of tokens.
//
//go:noinline
func scanFourOrFive(s *State, lenses []lens, n uint8, all *[6]seen) (barred, odd uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		l := &lenses[i]
		bits, tokens := l.bits, s.lanesAt(l.base)
		here := seen{singles: bits[tokens[0]]}.with(bits[tokens[1]]).with(bits[tokens[2]]).with(bits[tokens[3]])
		if n == 5 {
			here = here.with(bits[tokens[4]])
		}
		all[i], barred, odd = here, barred|here.stacks&l.bars.stacks, odd|here.singles&l.odd.singles
	}
	return barred, odd
}

// neighbours returns where a lens shows a token with another of its seat beside it.
func (l *lens) neighbours(tokens, singles uint64) uint64 {
	beside := l.beside[uint8(tokens)] | l.beside[uint8(tokens>>8)] | l.beside[uint8(tokens>>16)] | l.beside[uint8(tokens>>24)]
	for tokens >>= 32; tokens > 0xff; tokens >>= 8 {
		beside |= l.beside[uint8(tokens)]
	}
	return (beside | l.beside[uint8(tokens)]) & singles
}

// scanBarringNeighbours returns the places that neighbours bar.
//
//go:noinline
func scanBarringNeighbours(s *State, lenses []lens, tokenLanes uint64, all *[6]seen) (barred uint64) {
	_, _ = s.lanes[0], all[0]
	for i := min(len(lenses), len(all)) - 1; i >= 0; i-- {
		barred |= lenses[i].neighbours(s.word(lenses[i].base)&tokenLanes, all[i].singles) & lenses[i].bars.neighbours
	}
	return barred
}

// crowds returns where any two tokens stand.
func crowds(all []seen) uint64 {
	var together seen
	for _, here := range all {
		together = together.with(here.singles)
		together.stacks |= here.stacks
	}
	return together.stacks
}
