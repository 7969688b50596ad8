package features

import (
	"math/bits"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// odds are those of the dice in one position, which differ from the game's as a
// deck is drawn.
type odds struct {
	// Skew is how much of the chance lies on other rolls than with the game's dice.
	Skew float32

	usual *Tables
	// With skewed dice, each outcome's chance is on the lowest of its bits.
	lowest Rolls
	byBit  [64]float32
	// shifts holds, by outcome, how much likelier it is than usual.
	shifts []float32
	listed []dice.Outcome
}

// Chance returns how likely one of the rolls is, with the dice of the position.
func (o *odds) Chance(rolls Rolls) (chance float32) {
	if o.Skew == 0 {
		return o.usual.Chance(rolls)
	}
	for rolls &= o.lowest; rolls != 0; rolls &= rolls - 1 {
		chance += o.byBit[bits.TrailingZeros64(uint64(rolls))]
	}
	return chance
}

// Fortune returns how much more progress a side's token can expect from the
// dice of the position than from the game's.
func (o *odds) Fortune(side *Side, t *Token) (sum float32) {
	if o.Skew == 0 {
		return 0
	}
	for i, gain := range side.Route.gains[t.Place+1] {
		sum += float32(o.shifts[i] * gain)
	}
	return sum
}

// readOdds goes by the game's dice if the position's show a roll that those do
// not, since the tables know nothing of it.
func (c *Tables) readOdds(o *odds, s *variant.State) {
	if o.Skew, o.usual = 0, c; c.outcomeOf == nil {
		return
	}
	o.lowest, o.shifts = 0, o.shifts[:0]
	for _, usual := range c.outcomes {
		o.shifts = append(o.shifts, -usual.chance)
	}
	o.listed = c.rules.DiceAt(*s).AppendOutcomes(o.listed[:0])
	for _, out := range o.listed {
		i, known := c.outcomeOf[out.Roll]
		if !known {
			o.Skew = 0
			return
		}
		o.shifts[i] += float32(out.Chance)
		o.Skew += max(o.shifts[i], 0)
		if rolls := c.outcomes[i].bits; rolls != 0 {
			o.lowest |= rolls & -rolls
			o.byBit[bits.TrailingZeros64(uint64(rolls))] = float32(out.Chance)
		}
	}
}

// diceVary reports whether random play changes the dice.
func diceVary(r variant.Rules) bool {
	const looks, rollsBetween = 500, 3
	start := Opening(r)
	s := start
	for seed := range uint64(looks) {
		if s, _ = r.Playout(s, seed, rollsBetween); s.Phase() != variant.Rolling {
			s = start
		}
		if r.DiceAt(s) != r.Dice() {
			return true
		}
	}
	return false
}

// gainsOf returns the most progress that each play makes.
func gainsOf(infos []PlaceInfo, plays [][]play) [][]float32 {
	gains := make([][]float32, len(plays))
	for i := range plays {
		gains[i] = make([]float32, len(plays[i]))
		for j, pl := range plays[i] {
			for _, end := range pl.ends {
				gains[i][j] = max(gains[i][j], infos[end+1].Progress-infos[i].Progress)
			}
		}
	}
	return gains
}
