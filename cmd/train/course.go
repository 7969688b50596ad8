package main

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/homeward-go/homeward/internal/neural"
	"github.com/homeward-go/homeward/variant"
)

const (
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

// A course trains one network.
type course struct {
	subject string
	lessons []*lesson
	work    int64 // how many positions self-play may judge
	games   int   // in each round
	// fresh starts from random weights, and not from the general network.
	fresh bool
	rate  float64 // of learning, at the start; it falls evenly to nothing
	// lambda is the λ of TD(λ) at the start. A high one carries the result of a
	// game back quickly, and a low one gives the quiet targets that tell moves apart.
	lambda float64
}

func (c *course) add(r variant.Rules, share int) {
	c.lessons = append(c.lessons, &lesson{rules: r, game: neural.NewGame(r), share: share})
}

// random returns the course's own stream, so that a network does not depend on
// which others are trained beside it.
func (c *course) random(seed uint64) *rand.Rand {
	h := fnv.New64a()
	h.Write([]byte(c.subject))
	return rand.New(rand.NewPCG(seed, h.Sum64()))
}

// run trains a network in place. In each round a copy of it plays a few games,
// while it studies those of earlier rounds. Nothing is shared within a round, so
// the result does not depend on the number of cores. After each round run reports
// the share that is done, and the mean squared distance from the targets.
func (c *course) run(ctx context.Context, net *neural.Network, rng *rand.Rand, report func(done, distance float64)) error {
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
func (c *course) startRound(net *neural.Network, lambda float64, rng *rand.Rand) func() []playedGame {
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
			g.samples, g.work = selfPlay(net, g.lesson, lambda, own)
		}()
	}
	return func() []playedGame {
		wg.Wait()
		return games
	}
}
