package neural

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	_ "github.com/homeward-go/homeward/family"
	"github.com/homeward-go/homeward/internal/floor"
	_ "github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func parse(t testing.TB, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	weights := Random(rng).weights
	for n := range topInputs + 1 {
		x := make([]float32, n)
		for i := range x {
			x[i] = max(rng.Float32()-0.3, 0)
		}
		for _, least := range []float32{0, noFloor} {
			var fast, plain row
			affine(&fast, &weights[n], weights, x, least)
			affineGo(&plain, &weights[n], weights, x, least)
			require.Equal(t, plain, fast, "%d inputs", n)
		}
		fast, plain := append([]row(nil), weights[:n+1]...), append([]row(nil), weights[:n+1]...)
		addOuter(fast, x, &weights[199])
		addOuterGo(plain, x, &weights[199])
		require.Equal(t, plain, fast, "%d inputs", n)
	}
}

func TestGradientIsTheSlope(t *testing.T) {
	r := parse(t, "ludo/parchis")
	s, _ := r.Playout(r.Start(), 1, 200)
	net, g := Random(rand.New(rand.NewPCG(1, 2))).ForGame(r), GameOf(r)
	loss := func() float64 { return -math.Log(net.For(g).Evaluate(new(Activations), s)[board.Blue]) }
	l := NewOptimizer(net)
	l.Add(g, s, &[board.MaxSeats]float64{board.Blue: 1})
	var miss, size float64
	for i := range net.weights {
		const step = 1.0 / 1024
		w := &net.weights[i][i%width]
		*w += step
		up := loss()
		*w -= 2 * step
		slope := (up - loss()) / (2 * step)
		*w += step
		miss += math.Abs(slope - float64(l.gradient[i][i%width]))
		size += math.Abs(slope)
	}
	require.Positive(t, size)
	assert.Less(t, miss/size, 0.02)
}

func TestOptimizerReachesItsTargets(t *testing.T) {
	r := parse(t, "ludo/classic players=2")
	targets := map[variant.State]float64{}
	var states []variant.State
	for seed := range uint64(32) {
		s, _ := r.Playout(r.Start(), seed, 60)
		states, targets[s] = append(states, s), 0.2+0.6*float64(seed%2)
	}
	net, g := Random(rand.New(rand.NewPCG(1, 3))), GameOf(r)
	o := NewOptimizer(net)
	for step := range 300 {
		for _, s := range states {
			o.Add(g, s, &[board.MaxSeats]float64{board.Red: targets[s], board.Blue: 1 - targets[s]})
		}
		o.Step(0.02 * float32(300-step) / 300)
	}
	for s, want := range targets {
		assert.InDelta(t, want, net.Evaluator(r)(s)[board.Red], 0.02)
	}
}

func TestLibrary(t *testing.T) {
	general := Random(rand.New(rand.NewPCG(1, 4)))
	classic := parse(t, "ludo/classic")
	data := Library{General: general, Key(classic): general.ForGame(classic)}.Encode()
	l, err := Decode(string(data))
	require.NoError(t, err)
	assert.Equal(t, data, l.Encode())
	assert.InDeltaSlice(t, general.weights[7][:], l[General].weights[7][:], unit)

	for _, text := range []string{"ludo/classic players=2", "ludo/classic seats=red,green play-on=on"} {
		assert.Same(t, l["ludo/classic"], l.Own(parse(t, text)), text)
	}
	assert.Same(t, l[General], l.Nearest(parse(t, "ludo/classic board=68")))

	for text, want := range map[string]string{
		"":                         "not a file of weights",
		magic + "4\n":              "version",
		header:                     "damaged",
		string(data[:len(data)/2]): "damaged",
		header + "x" + string(data[len(header):]): "damaged",
		string(Library{}.Encode()):                "damaged",
		string(Library{General: {}}.Encode()):     "damaged",
	} {
		_, err := Decode(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestLibraryPicksTheNearestNetwork(t *testing.T) {
	data, err := os.ReadFile("../../expert.weights")
	require.NoError(t, err)
	l, err := Decode(string(data))
	require.NoError(t, err)
	for text, want := range map[string]*Network{
		"ludo/classic players=2 third=off": l["ludo/classic"],
		"ludo/classic arms=6":              l[General],
		"ludo/quick safe=off":              l["ludo/quick"],
		"ludo/quick tokens=3":              l[General],
		"ludo/classic to-win=2":            l[General],
		"ludo/quick dice=2":                l[General],
	} {
		assert.Nil(t, l.Own(parse(t, text)), text)
		assert.Same(t, want, l.Nearest(parse(t, text)), text)
	}
}

func TestInvert(t *testing.T) {
	const n = 45
	rng, m, inverse, product := rand.New(rand.NewPCG(1, 7)), newMatrix(n, n), newMatrix(n, n), newMatrix(n, n)
	for i := range n {
		for j := range i {
			*m.at(i, j) = rng.Float32()
			*m.at(j, i) = *m.at(i, j)
		}
		*m.at(i, i) = 10
	}
	inverse.setScaled(m, 1)
	inverse.invert()
	product.setProduct(m, inverse)
	for i := range n {
		for j := range n {
			require.InDelta(t, is(i == j), *product.at(i, j), 1e-5)
		}
	}
}

func TestEvaluateAllocatesNothing(t *testing.T) {
	for _, text := range []string{"ludo", "cardrace"} {
		r := parse(t, text)
		s, _ := r.Playout(r.Start(), 1, 100)
		model, p := Random(rand.New(rand.NewPCG(1, 5))).For(GameOf(r)), new(Activations)
		assert.Zero(t, testing.AllocsPerRun(10, func() { model.Evaluate(p, s) }), text)
	}
}

// BenchmarkEvaluate reports the time to model a position, and that time in rolls
// of the floor. The build tag purego times the kernels that have no assembly.
func BenchmarkEvaluate(b *testing.B) {
	r := parse(b, "ludo/classic")
	model, p := Random(rand.New(rand.NewPCG(1, 5))).For(GameOf(r)), new(Activations)
	var states [256]variant.State
	for i := range states {
		states[i], _ = r.Playout(r.Start(), uint64(i), 20+i)
	}
	began := time.Now()
	rolls := floor.Play(2000, 1)
	perRoll := time.Since(began).Seconds() / float64(rolls)
	b.ResetTimer()
	for i := range b.N {
		model.Evaluate(p, states[i%len(states)])
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/perRoll, "floor-rolls/op")
}
