package thumb

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

const (
	// A pupil takes so many lessons, and in each judges so many positions.
	lessons    = 24
	lessonWork = 6000
	// memory is the share of the curvature that is kept from one lesson to the
	// next. The more there is, the less the luck of one lesson moves the weights.
	memory = 0.75
	// caution is the curvature that each weight has in any case, where a game
	// adds about a fiftieth. It holds back those that few games tell about, and
	// each lesson pulls those by a small share back to the first guess.
	caution = 0.04
	pull    = 0.02
	// With dice of so few outcomes, a pupil tries them all at each roll to take
	// the luck out of a game. With more, it is so many times as cautious instead.
	fewOutcomes = 8
	luckCaution = 10
	// longestStep keeps a weight from running off where the model is sure,
	// and the curvature therefore flat.
	longestStep = 2
	// horizons is into how many parts λ cuts a game by the last lesson.
	horizons = 8
	// exploring is the share of rolls that are played at random.
	exploring = 0.05
	// maxRolls cuts short a game that does not end.
	maxRolls = 1500
	// stride spaces the positions that the curvature is taken from, which is
	// costly and differs little between neighbours.
	stride = 16
)

// A study is what a pupil keeps until it has learnt a game.
type study struct {
	rng              *rand.Rand
	lucky            bool // its games keep their luck
	caution          float32
	lesson, work     int
	games, positions int
	guess, slope     vector
	curvature        [measures]vector // the lower half
	scene            chart.Scene
	game             []position
}

func newStudy(guess *model) *study {
	st := &study{rng: rand.New(rand.NewPCG(1, 1)), guess: guess.weights, caution: caution}
	if st.lucky = len(guess.rules.Dice().Outcomes()) > fewOutcomes; st.lucky {
		st.caution *= luckCaution
	}
	return st
}

// A position is one between rolls, as a model saw it.
type position struct {
	chances search.Chances
	// luck is how much better its roll turned out than the average one.
	luck search.Chances
	// seats holds the measures by seat. A team's are summed in its first seat's.
	seats [board.MaxSeats]vector
}

// advance plays one game, and returns a better model if that ends a lesson.
func (st *study) advance(m *model) *model {
	st.review(m, st.play(m))
	if st.work < (st.lesson+1)*lessonWork {
		return m
	}
	st.lesson = st.work / lessonWork
	next := *m
	st.slope.add(pull*st.caution, &st.guess)
	st.slope.add(-pull*st.caution, &m.weights)
	step := st.solve()
	next.weights.add(longestStep/max(slices.Max(step[:]), -slices.Min(step[:]), longestStep), &step)
	st.slope = vector{}
	for i := range st.curvature {
		st.curvature[i].add(memory-1, &st.curvature[i])
	}
	return &next
}

// play fills st.game with a game of the model against itself, and returns who won.
func (st *study) play(m *model) search.Chances {
	r, s, cup := m.rules, m.rules.Start(), search.CupOf(m.rules)
	var sides [board.MaxSeats]vector
	judge := func(s variant.State) search.Chances {
		st.work++
		return m.judge(&st.scene, &sides, &s)
	}
	x, race := search.Open(context.Background(), r, s, judge), search.RaceAt(r, s)
	defer x.Close()
	st.game = st.game[:0]
	var average search.Chances
	for {
		chances, over := race.Result(s)
		if !over {
			chances = judge(s)
		}
		if len(st.game) > 0 && !st.lucky {
			for seat := range chances {
				st.game[len(st.game)-1].luck[seat] = chances[seat] - average[seat]
			}
		}
		if over || len(st.game) == maxRolls || s.Phase() == variant.Moving {
			return chances
		}
		p := position{chances: chances}
		for i := range st.scene.Sides {
			side := &st.scene.Sides[i]
			p.seats[min(side.Seat, side.Route.Partner)].add(1, &sides[i])
		}
		st.game = append(st.game, p)
		if !st.lucky {
			average = x.Value(s, 1)
		}
		s = cup.Roll(s, st.rng)
		if st.rng.Float64() < exploring {
			s = search.Stray(r, s, st.rng)
		} else {
			s = x.Play(s)
		}
	}
}

// review adds what a game teaches to the slope and the curvature of the
// cross-entropy between the model's chances and their targets.
func (st *study) review(m *model, target search.Chances) {
	// A game of the usual length counts as 1. Going by its own length would
	// favour the short ones, in which a lead held.
	st.games++
	usual := float64(st.positions+len(st.game)) / float64(st.games)
	weight := 1 / usual
	// Early lessons go by who won, and later ones by the model's own next guesses.
	lambda := max(1-(1+horizons*float64(st.lesson)/float64(lessons))/usual, 0)
	for i := len(st.game) - 1; i >= 0; i-- {
		p := &st.game[i]
		st.positions++
		var mean vector
		for _, seat := range m.chart.Seats {
			target[seat] -= p.luck[seat]
			st.slope.add(float32(weight*(target[seat]-p.chances[seat])), &p.seats[seat])
			target[seat] = p.chances[seat] + float64(lambda*(target[seat]-p.chances[seat]))
			if st.positions%stride == 0 {
				mean.add(float32(p.chances[seat]), &p.seats[seat])
			}
		}
		for _, seat := range m.chart.Seats {
			if st.positions%stride == 0 && seat <= m.chart.Routes[seat].Partner {
				p.seats[seat].add(-1, &mean)
				st.bend(float32(weight*stride*p.chances[seat]), &p.seats[seat])
			}
		}
	}
}

// bend adds a multiple of v's outer product to the curvature.
func (st *study) bend(times float32, v *vector) {
	for i, x := range v {
		if x *= times; x != 0 {
			for j, y := range v[:i+1] {
				st.curvature[i][j] += float32(x * y)
			}
		}
	}
}

// solve returns the slope over the curvature, by Cholesky's method.
func (st *study) solve() (step vector) {
	var root [measures][measures]float64
	var x [measures]float64
	for i := range measures {
		for j := range i + 1 {
			sum := float64(st.curvature[i][j])
			for k := range j {
				sum -= float64(root[i][k] * root[j][k])
			}
			if i == j {
				root[i][i] = math.Sqrt(max(sum, 0) + float64(st.caution))
			} else {
				root[i][j] = sum / root[j][j]
			}
		}
		x[i] = float64(st.slope[i])
		for k := range i {
			x[i] -= float64(root[i][k] * x[k])
		}
		x[i] /= root[i][i]
	}
	for i := measures - 1; i >= 0; i-- {
		for k := i + 1; k < measures; k++ {
			x[i] -= float64(root[k][i] * x[k])
		}
		x[i] /= root[i][i]
		step[i] = float32(x[i])
	}
	return step
}
