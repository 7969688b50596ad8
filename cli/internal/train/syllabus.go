package train

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/cli/internal/draw"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

const (
	// generalGames is how many drawn games the general network learns from.
	generalGames = 400
	// generalEffort is its effort, as a multiple of a preset's.
	generalEffort = 10
	// drillShare is how many presets the drills count as.
	drillShare = 10
	// outsider is a game that no built-in network learns, so that it shows
	// how the bots fare in a stranger's.
	outsider = "ur"
)

// A course trains one network, with a Trainer that has the command's flags.
type course struct {
	name  string
	train func(context.Context, ai.Trainer) (*ai.Weights, error)
}

func generalCourse() course {
	return course{"general", func(ctx context.Context, t ai.Trainer) (*ai.Weights, error) {
		t.Effort *= generalEffort
		return t.TrainGeneral(ctx, syllabus(t.Seed, generalGames)...)
	}}
}

// syllabus draws the games of the general network, from every variant that the
// program has and from the drills. Most are small, since those teach the most
// for their work.
func syllabus(seed uint64, size int) (games []variant.Rules) {
	registerDrills()
	var variants []*variant.Variant
	for _, v := range variant.Variants() {
		switch name := v.Presets()[0].Name; name {
		case outsider:
		case drill.Name:
			variants = append(variants, slices.Repeat([]*variant.Variant{v}, drillShare)...)
		default:
			variants = append(variants, slices.Repeat([]*variant.Variant{v}, len(v.Presets()))...)
		}
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	for len(games) < size {
		players, tokens := draw.Pick(rng, []int{2, 2, 2, 2, 2, 3, 4, 4}), draw.Pick(rng, []int{2, 2, 2, 2, 3, 3, 4, 4, 4, 6})
		v, fixed := draw.Pick(rng, variants), []variant.Option{variant.Set("players", strconv.Itoa(players)), variant.Set("tokens", strconv.Itoa(tokens))}
		if v.Presets()[0].Name == drill.Name {
			fixed = append(fixed, drawDrill(rng)...)
		}
		if r, ok := draw.Rules(rng, v, fixed...); ok && !draw.HeldOut(r) {
			games = append(games, r)
		}
	}
	return games
}

// plan returns the courses for some rule texts. With none, it returns those of
// the built-in weights: the general network, and one for each preset.
func plan(texts []string, general bool) ([]course, error) {
	var courses []course
	if general || len(texts) == 0 {
		courses = append(courses, generalCourse())
	}
	if !general && len(texts) == 0 {
		for _, v := range variant.Variants() {
			for _, p := range v.Presets() {
				if p.Name != outsider && p.Name != drill.Name {
					texts = append(texts, p.Name)
				}
			}
		}
	}
	var faults []error
	for _, text := range texts {
		r, err := variant.Parse(text)
		faults = append(faults, err)
		courses = append(courses, course{r.String(), func(ctx context.Context, t ai.Trainer) (*ai.Weights, error) { return t.Train(ctx, r) }})
	}
	return courses, words.JoinFaults(faults...)
}
