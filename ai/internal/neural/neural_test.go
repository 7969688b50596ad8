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
			weigh(&fast, &weights[n], weights, x, least)
			weighGo(&plain, &weights[n], weights, x, least)
			require.Equal(t, plain, fast, "%d inputs", n)
		}
		fast, plain := append([]row(nil), weights[:n+1]...), append([]row(nil), weights[:n+1]...)
		spread(fast, x, &weights[199])
		spreadGo(plain, x, &weights[199])
		require.Equal(t, plain, fast, "%d inputs", n)
	}
}

func TestGradientIsTheSlope(t *testing.T) {
	r := parse(t, "ludo/parchis")
	s, _ := r.Playout(r.Start(), 1, 200)
	net, g := Random(rand.New(rand.NewPCG(1, 2))).ForGame(r), GameOf(r)
	loss := func() float64 { return -math.Log(net.Judge(g).Evaluate(new(Pass), s)[board.Blue]) }
	l := NewLearner(net)
	l.Study(g, s, &[board.MaxSeats]float64{board.Blue: 1})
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

func TestLearnerReachesATarget(t *testing.T) {
	r := parse(t, "ludo/classic players=2")
	s, _ := r.Playout(r.Start(), 1, 60)
	net, g := Random(rand.New(rand.NewPCG(1, 3))), GameOf(r)
	l := NewLearner(net)
	for range 150 {
		l.Study(g, s, &[board.MaxSeats]float64{board.Red: 0.9, board.Blue: 0.1})
		l.Step(0.001)
	}
	assert.InDelta(t, 0.9, net.Judge(g).Evaluate(new(Pass), s)[board.Red], 0.01)
}

func TestLibrary(t *testing.T) {
	general := Random(rand.New(rand.NewPCG(1, 4)))
	classic := parse(t, "ludo/classic")
	data := Library{General: general, Subject(classic): general.ForGame(classic)}.Encode()
	l, err := Decode(string(data))
	require.NoError(t, err)
	assert.Equal(t, data, l.Encode())
	assert.InDeltaSlice(t, general.weights[7][:], l[General].weights[7][:], unit)

	for _, text := range []string{"ludo/classic players=2", "ludo/classic seats=red,green play-on=on"} {
		assert.Same(t, l["ludo/classic"], l.For(parse(t, text)), text)
	}
	assert.Same(t, l[General], l.For(parse(t, "ludo/classic board=68")))

	for text, want := range map[string]string{
		"":                         "not a file of weights",
		magic + "3\n":              "version",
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

func TestLibraryPicksANetworkThatFits(t *testing.T) {
	data, err := os.ReadFile("../../expert.weights")
	require.NoError(t, err)
	l, err := Decode(string(data))
	require.NoError(t, err)
	for text, want := range map[string]*Network{
		"ludo/classic players=2 third=off": l["ludo/classic"],
		"ludo/classic arms=6":              l[General],
		"ludo/quick tokens=3":              l["ludo/quick"],
		"ludo/classic to-win=2":            nil,
		"ludo/quick to-win=2":              nil,
		"ludo/quick dice=2":                nil,
	} {
		assert.Same(t, want, l.For(parse(t, text)), text)
	}

	// A network that knows nothing loses to the general one, though it is the preset's.
	l["ludo/classic"] = Random(rand.New(rand.NewPCG(1, 6))).ForGame(parse(t, "ludo/classic"))
	assert.Same(t, l[General], l.For(parse(t, "ludo/classic players=2 third=off")))
}

func TestEvaluateAllocatesNothing(t *testing.T) {
	r := parse(t, "ludo")
	s, _ := r.Playout(r.Start(), 1, 100)
	judge, p := Random(rand.New(rand.NewPCG(1, 5))).Judge(GameOf(r)), new(Pass)
	assert.Zero(t, testing.AllocsPerRun(10, func() { judge.Evaluate(p, s) }))
}

// BenchmarkEvaluate reports the time to judge a position, and that time in rolls
// of the floor. The build tag purego times the kernels that have no assembly.
func BenchmarkEvaluate(b *testing.B) {
	r := parse(b, "ludo/classic")
	judge, p := Random(rand.New(rand.NewPCG(1, 5))).Judge(GameOf(r)), new(Pass)
	var states [256]variant.State
	for i := range states {
		states[i], _ = r.Playout(r.Start(), uint64(i), 20+i)
	}
	began := time.Now()
	rolls := floor.Play(2000, 1)
	perRoll := time.Since(began).Seconds() / float64(rolls)
	b.ResetTimer()
	for i := range b.N {
		judge.Evaluate(p, states[i%len(states)])
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/perRoll, "floor-rolls/op")
}
