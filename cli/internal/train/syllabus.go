package train

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

// generalLessons has a line for each game that the general network learns from:
// its share of the work, and its rule text.
//
//go:embed general.txt
var generalLessons string

// usualWork is how many millions of positions a Trainer judges at an effort of 1.
const usualWork = 30

// A speciality is a game that gets a network of its own.
type speciality struct {
	text string
	work float64 // in millions of positions judged
	// fresh does without the general network, so that both can train at once.
	fresh bool
}

// builtIn lists the networks that ship beside the general one.
var builtIn = []speciality{
	{text: "ludo", work: 20},
	{text: "ludo/classic", work: 28, fresh: true},
	{text: "aeroplane", work: 45},
	{text: "aeroplane/cross", work: 22, fresh: true},
	{text: "aeroplane/traditional", work: 6},
	{text: "ludo/maedn", work: 6},
	{text: "ludo/parchis", work: 6},
	{text: "ludo/parcheesi", work: 8},
	{text: "ludo/pegboard", work: 8},
	{text: "ludo/quick", work: 5},
	{text: "ludo/master", work: 5},
	{text: "ludo/points", work: 5},
	{text: "yut players=2", work: 5},
	{text: "wahoo", work: 5},
	{text: "chowka", work: 5},
	{text: "pachisi", work: 5},
	{text: "ludo/maedn players=2 tokens=2", work: 12},
	{text: "aeroplane players=2 tokens=2", work: 9},
}

// A course trains one network, with a Trainer that has the command's flags.
type course struct {
	name  string
	train func(context.Context, ai.Trainer) (*ai.Weights, error)
}

func generalCourse() (course, error) {
	registerDrills()
	var games []variant.Rules
	for _, line := range strings.Split(generalLessons, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		first, text, _ := strings.Cut(line, " ")
		share, badShare := strconv.Atoi(first)
		r, badRules := variant.Parse(text)
		if err := errors.Join(badShare, badRules); err != nil {
			return course{}, fmt.Errorf("general.txt: %s: %w", line, err)
		}
		games = append(games, slices.Repeat([]variant.Rules{r}, share)...)
	}
	return course{"general", func(ctx context.Context, t ai.Trainer) (*ai.Weights, error) {
		return t.TrainGeneral(ctx, games...)
	}}, nil
}

func (sp speciality) course() (course, error) {
	r, err := variant.Parse(sp.text)
	return course{r.String(), func(ctx context.Context, t ai.Trainer) (*ai.Weights, error) {
		t.Effort, t.Afresh = t.Effort*sp.work/usualWork, sp.fresh
		return t.Train(ctx, r)
	}}, err
}

// plan returns the courses for some rule texts, or with none the built-in ones.
func plan(texts []string, withGeneral bool) ([]course, error) {
	var courses []course
	var faults []error
	add := func(c course, err error) { courses, faults = append(courses, c), append(faults, err) }
	for _, text := range texts {
		sp := speciality{text: text, work: usualWork}
		if i := slices.IndexFunc(builtIn, func(b speciality) bool { return b.text == text }); i >= 0 {
			sp = builtIn[i]
		}
		add(sp.course())
	}
	if len(texts) > 0 {
		return courses, words.JoinFaults(faults...)
	}
	if withGeneral {
		add(generalCourse())
	}
	for _, b := range builtIn {
		add(b.course())
	}
	if errors.Join(faults...) != nil {
		return nil, fmt.Errorf("name the rules to train; the built-in weights take games that this program lacks: %w", cmp.Or(faults...))
	}
	return courses, nil
}
