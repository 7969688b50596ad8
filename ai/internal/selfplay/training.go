// Package selfplay trains the networks of package neural, by TD(λ) on games that
// they play against themselves. It is the one trainer: for the seconds in which
// a bot adapts to new rules, and for the minutes that make a file of weights.
package selfplay

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/ai/internal/search"
	"github.com/homeward-go/homeward/variant"
)

const (
	batchSize = 256
	// The rate of learning falls evenly to nothing. Beyond shortWork it starts
	// lower, since a long training has time to average out more noise.
	firstRate, shortWork = 0.15, 2e8
	// A high λ carries the result of a game back quickly, and a low one gives
	// the quiet targets that tell moves apart.
	firstLambda, lastLambda = 0.97, 0.55
	// One sample is kept to learn from for so much of the whole work, so that
	// the network has not changed much since it made them.
	workPerKeptSample = 10_000
	// fitShare is the share of the work that goes to fitting the network to
	// the samples. The rest goes to playing.
	fitShare = 0.3
)

// fitCost is the work of fitting one sample, in evaluations.
const fitCost = 4

// A Training is one network's, in progress. It counts work and not time, so it
// ends in the same weights on any machine, however it is interrupted.
type Training struct {
	net          *neural.Network
	optimizer    *neural.Optimizer
	rng          *rand.Rand
	sources      []*source
	game         game
	samples      []sample // the latest
	oldest, room int

	// Work is in the units of [search.Search.Work].
	budget, played, fitted int64
	err                    float64
}

// New returns a training that changes net in place. A game that is listed twice
// gets twice the work.
func New(net *neural.Network, games []variant.Rules, work int64, seed uint64) *Training {
	h := fnv.New64a()
	h.Write([]byte(neural.Key(games[0])))
	t := &Training{net: net, optimizer: neural.NewOptimizer(net), rng: rand.New(rand.NewPCG(seed, h.Sum64())), budget: max(work, 1)}
	t.room = int(min(max(work/workPerKeptSample, 4*batchSize), 1<<16))
	for _, r := range games {
		if i := slices.IndexFunc(t.sources, func(s *source) bool { return s.rules == r }); i >= 0 {
			t.sources[i].share++
		} else {
			t.sources = append(t.sources, &source{rules: r, game: neural.GameOf(r), share: 1})
		}
	}
	t.game.start(t.sources[0], net)
	return t
}

// EverySeating lists a game for [New] with every number of seats that its rules
// allow, its own most often.
func EverySeating(r variant.Rules) []variant.Rules {
	games := slices.Repeat([]variant.Rules{r}, 6)
	for players := 2; players <= r.Board().Seats(); players++ {
		other, err := variant.Parse(neural.Key(r) + " players=" + strconv.Itoa(players))
		if err != nil || players == len(r.Seats()) {
			continue
		}
		if games = append(games, other); players == 2 {
			games = append(games, other)
		}
	}
	return games
}

// Done returns the share of the work that is done. At 1 the training is over.
func (t *Training) Done() float64 { return min(float64(t.played+t.fitted)/float64(t.budget), 1) }

// Error returns how far the network has lately been from its targets, as a mean square.
func (t *Training) Error() float64 { return t.err }

// Step does a little of the work: it plays one roll, or fits one batch.
func (t *Training) Step() {
	left := 1 - t.Done()
	if len(t.samples) >= min(max(4, len(t.sources)/4)*batchSize, t.room) && float64(t.fitted) < fitShare*float64(t.played+t.fitted) {
		t.fit(float32(firstRate * math.Sqrt(math.Sqrt(min(shortWork/float64(t.budget), 1))) * (left + 0.01)))
		return
	}
	g := &t.game
	work := g.playRoll(t.rng)
	t.played += work
	g.source.work += work
	g.work += work
	if g.over() {
		samples := g.finish(lastLambda + float64((firstLambda-lastLambda)*left*left))
		// Games with two dice take far more work for each sample. They get
		// copies, so that cheap games do not crowd them out.
		for range min(1+g.work/int64(1000*len(samples)), 4, int64(len(t.sources))) {
			t.keep(samples)
		}
		g.start(slices.MinFunc(t.sources, func(a, b *source) int { return cmp.Compare(a.work*b.share, b.work*a.share) }), t.net)
	}
}

func (t *Training) fit(rate float32) {
	var distance float64
	for range batchSize {
		s := &t.samples[t.rng.IntN(len(t.samples))]
		distance += t.optimizer.Add(s.game, s.state, &s.target)
		t.fitted += int64(fitCost * search.EvaluationWork(s.game.Rules()))
	}
	t.optimizer.Step(rate)
	t.game.model.Refresh()
	t.err += (distance/batchSize - t.err) / 16
}

func (t *Training) keep(samples []sample) {
	for _, s := range samples {
		if len(t.samples) < t.room {
			t.samples = append(t.samples, s)
		} else {
			t.samples[t.oldest], t.oldest = s, (t.oldest+1)%t.room
		}
	}
}
