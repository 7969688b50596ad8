package main

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/neural"
	"github.com/homeward-go/homeward/variant"
)

// generalLessons has a line for each game that the general network learns from:
// its share of the work, and its rule text.
//
//go:embed general.txt
var generalLessons string

// Work is counted in millions of positions judged.
const (
	generalWork = 80
	// ownWork is for a rule text from the command line.
	ownWork = 30
)

// A speciality is a game that gets a network of its own.
type speciality struct {
	text string
	work float64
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
}

func generalCourse(effort float64) (*course, error) {
	c := &course{subject: neural.General, work: millions(generalWork * effort), games: 6, fresh: true, rate: 0.002, lambda: 0.94}
	for _, line := range strings.Split(generalLessons, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		first, text, _ := strings.Cut(line, " ")
		share, err := strconv.Atoi(first)
		if err != nil {
			return nil, fmt.Errorf("general.txt: %w", err)
		}
		r, err := variant.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("general.txt: %s: %w", text, err)
		}
		c.add(r, share)
	}
	return c, nil
}

// course teaches the game, with the text's own seats and with every
// other number of them that the rules allow.
func (sp speciality) course(effort float64) (*course, error) {
	r, err := variant.Parse(sp.text)
	if err != nil {
		return nil, err
	}
	c := &course{subject: neural.Subject(r), work: millions(sp.work * effort), games: 3, rate: 0.001, lambda: 0.85}
	if sp.fresh {
		c.fresh, c.rate, c.lambda = true, 0.002, 0.94
	}
	c.add(r, 6)
	for players := 2; players <= r.Board().Seats(); players++ {
		other, err := variant.Parse(c.subject + " players=" + strconv.Itoa(players))
		if err != nil || players == len(r.Seats()) {
			continue
		}
		if players == 2 {
			c.add(other, 2)
		} else {
			c.add(other, 1)
		}
	}
	return c, nil
}

func millions(work float64) int64 { return max(int64(work*1e6), 1) }

// plan returns the courses for some rule texts, or with none the built-in ones.
func plan(texts []string, effort float64, withGeneral bool) ([]*course, error) {
	var courses []*course
	var faults []error
	add := func(c *course, err error) { courses, faults = append(courses, c), append(faults, err) }
	if withGeneral {
		add(generalCourse(effort))
	}
	for _, text := range texts {
		sp := speciality{text: text, work: ownWork}
		if i := slices.IndexFunc(builtIn, func(b speciality) bool { return b.text == text }); i >= 0 {
			sp = builtIn[i]
		}
		add(sp.course(effort))
	}
	if len(texts) == 0 {
		for _, b := range builtIn {
			add(b.course(effort))
		}
	}
	return courses, errors.Join(faults...)
}
