package thumb

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"github.com/homeward-go/homeward/ai/internal/chart"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

var (
	// A pupil takes so many lessons, and in each judges so many positions.
	lessons    = 32
	lessonWork = 6000
	// memory is the share of the curvature that is kept from one lesson to the
	// next. The more there is, the less the luck of one lesson moves the weights.
	memory = 0.75
	// caution is the curvature that each weight has in any case. It holds
	// back those that few positions tell anything about.
	caution = 60.0
	// horizons is into how many parts λ cuts a game, at the last lesson.
	horizons = 8.0
)

const (
	// exploring is the share of rolls that are played at random.
	exploring = 0.05
	// maxRolls cuts short a game that does not end.
	maxRolls = 1500
	// stride spaces the positions that the curvature is taken from, which is
	// costly and differs little between neighbours.
	stride = 16
)

// A pupil learns a model of one game by playing itself: TD(λ), with a step of
// Newton's method after each lesson. It counts work and not time, so it always
// learns the same.
type pupil struct {
	model atomic.Pointer[model]
	done  atomic.Bool
	// desk holds the study, unless a goroutine has taken it to work on.
	desk chan *study
}

var pupils = variant.PerRules(func(r variant.Rules) *pupil {
	p := &pupil{desk: make(chan *study, 1)}
	p.model.Store(&model{r, chart.Of(r), raceWeights})
	p.desk <- &study{rng: rand.New(rand.NewPCG(1, 1))}
	return p
})

func (p *pupil) learn(ctx context.Context) search.Evaluator {
	if !p.done.Load() {
		select {
		case st := <-p.desk:
			for st != nil && search.Expired(ctx) == nil {
				p.model.Store(st.advance(p.model.Load()))
				if st.lesson == lessons {
					st = nil
				}
			}
			p.done.Store(st == nil)
			p.desk <- st
		case <-ctx.Done():
		}
	}
	return p.model.Load().evaluate
}

// A study is what a pupil keeps until it has learnt a game.
type study struct {
	rng          *rand.Rand
	lesson, work int
	positions    int
	slope        vector
	curvature    [measures]vector // the lower half
	scene        chart.Scene
	game         []position
}

// A position is one between rolls, as a model saw it.
type position struct {
	chances search.Chances
	// seats holds the measures by seat. Partners both have their team's.
	seats [board.MaxSeats]vector
}

// advance plays one game, and returns a better model if that ends a lesson.
func (st *study) advance(m *model) *model {
	st.review(m, st.play(m))
	if st.work < (st.lesson+1)*lessonWork {
		return m
	}
	st.lesson++
	next := *m
	step := solve(&st.curvature, &st.slope)
	next.weights.add(1, &step)
	st.slope = vector{}
	for i := range st.curvature {
		st.curvature[i].add(float32(memory-1), &st.curvature[i])
	}
	return &next
}

// play fills st.game with a game of the model against itself, and returns who won.
func (st *study) play(m *model) search.Chances {
	r, s := m.rules, m.rules.Start()
	var sides [board.MaxSeats]vector
	judge := func(s variant.State) search.Chances {
		st.work++
		return m.judge(&st.scene, &sides, &s)
	}
	x, race := search.Open(context.Background(), r, s, judge), search.RaceAt(r, s)
	defer x.Close()
	st.game = st.game[:0]
	for {
		if result, over := race.Result(s); over {
			return result
		}
		p := position{chances: judge(s)}
		if len(st.game) == maxRolls || s.Phase() == variant.Moving {
			return p.chances
		}
		for i := range st.scene.Sides {
			side := &st.scene.Sides[i]
			p.seats[min(side.Seat, side.Route.Partner)].add(1, &sides[i])
		}
		st.game = append(st.game, p)
		s = search.Roll(r, s, st.rng)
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
	// Early lessons go by who won, and later ones by the model's own next guesses.
	horizon := float64(len(st.game)) / (1 + float64(horizons*float64(st.lesson)/float64(lessons)))
	lambda := max(1-1/horizon, 0)
	for i := len(st.game) - 1; i >= 0; i-- {
		p := &st.game[i]
		st.positions++
		var mean vector
		for _, seat := range m.chart.Seats {
			st.slope.add(float32(target[seat]-p.chances[seat]), &p.seats[seat])
			target[seat] = p.chances[seat] + float64(lambda*(target[seat]-p.chances[seat]))
			if st.positions%stride == 0 {
				mean.add(float32(p.chances[seat]), &p.seats[seat])
			}
		}
		for _, seat := range m.chart.Seats {
			if st.positions%stride == 0 && seat <= m.chart.Routes[seat].Partner {
				p.seats[seat].add(-1, &mean)
				st.bend(float32(stride*p.chances[seat]), &p.seats[seat])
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
func solve(curvature *[measures]vector, slope *vector) (step vector) {
	var root [measures][measures]float64
	var x [measures]float64
	for i := range measures {
		for j := range i + 1 {
			sum := float64(curvature[i][j])
			for k := range j {
				sum -= float64(root[i][k] * root[j][k])
			}
			if i == j {
				root[i][i] = math.Sqrt(max(sum, 0) + caution)
			} else {
				root[i][j] = sum / root[j][j]
			}
		}
		x[i] = float64(slope[i])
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
