// Package selfplay trains the networks of package neural, by temporal-difference
// learning from games that they play against themselves.
package selfplay

import (
	"cmp"
	"context"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"github.com/homeward-go/homeward/ai/internal/neural"
	"github.com/homeward-go/homeward/variant"
)

const (
	// The work of a course at an effort of 1, in positions judged.
	generalWork = 80e6
	ownWork     = 30e6

	batchSize = 128
	// warmUp is how many samples are studied before the rate reaches its height.
	warmUp = 100_000
	// lastLambda is the λ at the end of a course.
	lastLambda = 0.7
	// memory is how many of the latest samples are kept to study.
	memory = 1 << 16
	// workPerStudy is how many positions self-play judges for each that is studied.
	workPerStudy = 3
)

// A Course trains one network.
type Course struct {
	// Subject is what the network is for; see [neural.Subject].
	Subject string

	lessons []*lesson
	work    int64   // how many positions self-play may judge
	games   int     // in each round
	rate    float64 // of learning, at the start; it falls evenly to nothing
	// lambda is the λ of TD(λ) at the start. A high one carries the result of a
	// game back quickly, and a low one gives the quiet targets that tell moves apart.
	lambda float64
}

// newCourse returns a course for a network that has much to learn.
func newCourse(subject string, work float64, games int) *Course {
	return &Course{Subject: subject, work: max(int64(math.Round(work)), 1), games: games, rate: 0.002, lambda: 0.94}
}

// General returns the course of a general network. A game that is listed twice
// gets twice the work.
func General(games []variant.Rules, effort float64) *Course {
	c := newCourse(neural.General, generalWork*effort, 6)
	for _, r := range games {
		if i := slices.IndexFunc(c.lessons, func(l *lesson) bool { return l.rules == r }); i >= 0 {
			c.lessons[i].share++
		} else {
			c.add(r, 1)
		}
	}
	return c
}

// For returns the course for one game, with its own seats and with every other
// number of them that the rules allow. A network that knows a like game already
// gets a gentler one.
func For(r variant.Rules, effort float64, knowsLike bool) *Course {
	c := newCourse(neural.Subject(r), ownWork*effort, 3)
	if knowsLike {
		c.rate, c.lambda = 0.001, 0.85
	}
	c.add(r, 6)
	for players := 2; players <= r.Board().Seats(); players++ {
		other, err := variant.Parse(c.Subject + " players=" + strconv.Itoa(players))
		if err != nil || players == len(r.Seats()) {
			continue
		}
		if players == 2 {
			c.add(other, 2)
		} else {
			c.add(other, 1)
		}
	}
	return c
}

func (c *Course) add(r variant.Rules, share int) {
	c.lessons = append(c.lessons, &lesson{rules: r, game: neural.GameOf(r), share: share})
}

// Random returns the course's own stream, so that a network does not depend on
// which others are trained beside it.
func (c *Course) Random(seed uint64) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(c.Subject))
	return rand.New(rand.NewPCG(seed, h.Sum64()))
}

// Run trains a network in place. In each round a copy of it plays a few games,
// while it studies those of earlier rounds. Nothing is shared within a round, so
// the result does not depend on the number of cores. After each round Run reports
// the share that is done, and the mean squared distance from the targets.
func (c *Course) Run(ctx context.Context, net *neural.Network, rng *rand.Rand, report func(done, distance float64)) error {
	learner := neural.NewLearner(net)
	var kept replay
	var work, studied int64
	for work < c.work {
		if err := ctx.Err(); err != nil {
			return err
		}
		left := 1 - float64(work)/float64(c.work)
		games := c.startRound(net.Clone(), lastLambda+float64((c.lambda-lastLambda)*left*left), rng)
		var distance float64
		before := studied
		for ; studied*workPerStudy < work; studied += batchSize {
			for range batchSize {
				s := &kept.samples[rng.IntN(len(kept.samples))]
				distance += learner.Study(s.lesson.game, s.state, &s.target)
			}
			warmth := min(float64(studied+batchSize)/warmUp, 1)
			learner.Step(float32(c.rate * warmth * (left + 0.01)))
		}
		for _, g := range games() {
			work += g.work
			g.lesson.work += g.work
			kept.add(g)
		}
		report(min(float64(work)/float64(c.work), 1), distance/float64(max(studied-before, 1)))
	}
	return nil
}

// A replay holds the latest samples.
type replay struct {
	samples []sample
	oldest  int
}

// add keeps a game. Those with two dice cost far more work for each sample, and
// get copies, so that cheap games do not crowd them out.
func (rp *replay) add(g playedGame) {
	for range min(1+g.work/int64(40*len(g.samples)), 4) {
		for _, s := range g.samples {
			if len(rp.samples) < memory {
				rp.samples = append(rp.samples, s)
			} else {
				rp.samples[rp.oldest], rp.oldest = s, (rp.oldest+1)%memory
			}
		}
	}
}

type playedGame struct {
	lesson  *lesson
	samples []sample
	work    int64
}

// startRound starts to play the lessons that are furthest behind their share. It
// returns a function that waits for the games.
func (c *Course) startRound(net *neural.Network, lambda float64, rng *rand.Rand) func() []playedGame {
	slices.SortStableFunc(c.lessons, func(a, b *lesson) int {
		return cmp.Compare(a.work*int64(b.share), b.work*int64(a.share))
	})
	behind := c.lessons[:min(c.games, (len(c.lessons)+2)/3)]
	games := make([]playedGame, c.games)
	var wg sync.WaitGroup
	for i := range games {
		g, own := &games[i], rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64()))
		g.lesson = behind[i%len(behind)]
		wg.Add(1)
		go func() {
			defer wg.Done()
			g.samples, g.work = play(net, g.lesson, lambda, own)
		}()
	}
	return func() []playedGame {
		wg.Wait()
		return games
	}
}
