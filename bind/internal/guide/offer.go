package guide

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

// A sighting is an offer that came up in play. No layout would find them all:
// one may need a certain run, or a fact.
type sighting struct {
	before variant.State
	way    way
	strain float64          // how hard its picture is to read
	counts []variant.Counts // all that the offer was seen to spend
}

// watchedRolls is enough to see three doubles in a row a dozen times.
const watchedRolls = 4000

// watch plays at random, and keeps the clearest sighting of each offer that moves a token.
func watch(r variant.Rules) map[string]sighting {
	if !slices.ContainsFunc(r.Offers(), func(o variant.Offer) bool { return o.Pick() >= variant.PickToken }) {
		return nil
	}
	seen, table, random := map[string]sighting{}, svg.NewTable(r), rand.New(rand.NewPCG(1, 1))
	var moves []variant.Move
	for s, rolls, steps := r.Start(), 0, 0; rolls < watchedRolls && steps < 4*watchedRolls; steps++ {
		switch s.Phase() {
		case variant.Over:
			s = r.Start()
		case variant.Rolling:
			set := r.DiceAt(s)
			s, rolls = r.Roll(s, set.Roll(random.IntN(set.Ways())), nil), rolls+1
		case variant.Moving:
			moves = r.AppendMoves(moves[:0], s)
			m := moves[random.IntN(len(moves))]
			if m.Offer() != "" && m.Token() >= 0 {
				seen[m.Offer()] = seen[m.Offer()].orBetter(r, table, s, m)
			}
			s = r.Move(s, m, nil)
		}
	}
	return seen
}

func (old sighting) orBetter(r variant.Rules, table *svg.Table, s variant.State, m variant.Move) sighting {
	if !slices.Contains(old.counts, m.Counts()) {
		old.counts = append(old.counts, m.Counts())
	}
	var log variant.Log
	if after := r.Move(s, m, &log); m.PickedSteps() > 0 && after.Phase() == variant.Moving {
		r.Move(after, r.AppendMoves(nil, after)[0], &log) // the rest of a split
	}
	next := sighting{s, newWay(m, log), 0, old.counts}
	if next.strain = strainOf(table, next.way.Events); old.way.Events == nil || next.strain < old.strain {
		return next
	}
	return old
}

// strainOf favours few events, in a close-up of a few cells.
func strainOf(table *svg.Table, events []variant.Event) float64 {
	const clearest = 4
	var points []board.Point
	for _, e := range events {
		if e.Kind != variant.Captured {
			points = append(points, table.Waypoints(e)...)
		}
	}
	span := 0.0
	for _, a := range points {
		for _, b := range points {
			span = max(span, math.Hypot(a.X-b.X, a.Y-b.Y))
		}
	}
	return math.Abs(span-clearest) + clearest*float64(len(events))
}

func (st stage) offerScenes() (scenes []scene) {
	for _, o := range st.rules.Offers() {
		seen, ok := st.sightings[o.Name()]
		if !ok {
			continue
		}
		t := trial{before: seen.before, ways: []way{seen.way}}
		group := variant.GroupDice
		switch {
		case t.has(variant.Captured):
			group = variant.GroupCapturing
		case t.has(variant.Entered):
			group = variant.GroupEntering
		}
		s := st.show("offer", group, t, trial{})
		s.Counts = seen.way.move.Counts()
		scenes = append(scenes, s)
	}
	return scenes
}

// offersWith names the offers that were seen to spend some counts.
func (st stage) offersWith(counts variant.Counts) (names []string) {
	for _, o := range st.rules.Offers() {
		if slices.Contains(st.sightings[o.Name()].counts, counts) {
			names = append(names, o.Name())
		}
	}
	return names
}
