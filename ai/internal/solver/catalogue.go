package solver

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// A key stands for a position between rolls. From the top it has the numbers
// of the position's facts, of the mover's lineup, and of the other seat's.
type key uint64

const (
	lineupBits = 22
	maxLineups = 1<<lineupBits - 1
	maxFacts   = 1 << (64 - 2*lineupBits)
	// What an entry may cost in a Go map, with its spare room and the smaller
	// maps that came before it.
	lineupBytes = 96
	factsBytes  = 512
)

// A lineup is the places of one seat's tokens. A catalogue's are in order.
type lineup [variant.MaxTokens]board.Place

// A listing is what a catalogue knows of a lineup.
type listing struct {
	number   uint32 // from 1
	progress uint16 // an index into catalogue.progress
	order    uint16 // rises with the progress
}

// A progress is how far one seat's tokens have come together.
type progress struct{ steps, home int }

// An address is a position's key, and each seat's progress: with mirrored
// facts, the leader's first.
type address struct {
	key      key
	progress [2]uint16
}

// A catalogue numbers the parts that positions are made of, in the order in
// which they turn up. Even a large game has few of them, and whatever the rules
// keep in a state needs no code here. Many goroutines may read at once.
type catalogue struct {
	rules    variant.Rules
	seats    [2]board.Seat
	facts    map[variant.State]uint32 // by Rules.Cleared
	examples []variant.State          // a position with each of the facts
	// With mirrored, facts that differ only by swapping the seats share a
	// number, so that a position and its mirror image share a key.
	mirrored bool
	byName   map[string]uint32 // by mirrorName
	lineups  map[lineup]listing
	progress []progress
}

func newCatalogue(r variant.Rules, mirrored bool) *catalogue {
	return &catalogue{
		rules: r, seats: [2]board.Seat(r.Seats()), mirrored: mirrored,
		facts: map[variant.State]uint32{}, byName: map[string]uint32{}, lineups: map[lineup]listing{},
	}
}

// add numbers whichever parts of a position are new.
func (c *catalogue) add(s variant.State, b *budget) error {
	if _, known := c.facts[c.rules.Cleared(s)]; !known {
		if err := b.spend(factsBytes); err != nil {
			return err
		}
		c.addFacts(s)
	}
	for _, seat := range c.seats {
		if l := sorted(s.Places(seat)); c.lineups[l].number == 0 {
			if err := b.spend(lineupBytes); err != nil {
				return err
			}
			c.addLineup(l)
		}
	}
	if len(c.examples) > maxFacts || len(c.lineups) > maxLineups {
		return fmt.Errorf("%w: it has over %d ways to place a seat's tokens, or over %d states of everything else", ErrTooLarge, maxLineups, maxFacts)
	}
	return nil
}

func (c *catalogue) addFacts(s variant.State) {
	number := uint32(len(c.examples))
	if c.mirrored {
		name := c.mirrorName(s)
		if _, known := c.byName[name]; !known {
			c.byName[name] = number
		}
		number = c.byName[name]
	}
	c.facts[c.rules.Cleared(s)], c.examples = number, append(c.examples, s)
}

// mirrorName spells out a position's facts, with the seats named by their roles.
func (c *catalogue) mirrorName(s variant.State) string {
	roles := map[string]string{c.seats[0].String(): "other", c.seats[1].String(): "other"}
	roles[s.Turn().String()] = "mover"
	fields := strings.Fields(c.rules.Cleared(s).String())
	for i, field := range fields {
		words := strings.FieldsFunc(field, func(r rune) bool { return r == '=' || r == ',' })
		for j, word := range words {
			words[j] = cmp.Or(roles[word], word)
		}
		slices.Sort(words[1:])
		fields[i] = strings.Join(words, ",")
	}
	slices.Sort(fields)
	return strings.Join(fields, " ")
}

func (c *catalogue) addLineup(l lineup) {
	var p progress
	for _, place := range l {
		p.steps += int(place - board.Yard)
		if c.rules.Board().Home(place) {
			p.home++
		}
	}
	i := slices.Index(c.progress, p)
	if i < 0 {
		i, c.progress = len(c.progress), append(c.progress, p)
	}
	c.lineups[l] = listing{uint32(len(c.lineups) + 1), uint16(i), uint16(p.steps<<4 | p.home)}
}

func sorted(l lineup) lineup {
	slices.Sort(l[:])
	return l
}

// locate returns a position's address, unless it has a part that is new.
func (c *catalogue) locate(s variant.State) (address, bool) {
	facts, known := c.facts[c.rules.Cleared(s)]
	if !known && c.mirrored {
		facts, known = c.byName[c.mirrorName(s)]
	}
	at, listed := c.join(facts, s.Turn(), c.lineups[sorted(s.Places(c.seats[0]))], c.lineups[sorted(s.Places(c.seats[1]))])
	return at, known && listed
}

func (c *catalogue) join(facts uint32, turn board.Seat, first, second listing) (at address, listed bool) {
	mover, other := first.number, second.number
	if turn != c.seats[0] {
		mover, other = other, mover
	}
	if c.mirrored && first.order < second.order {
		first, second = second, first
	}
	k := (key(facts)<<lineupBits|key(mover))<<lineupBits | key(other)
	return address{k, [2]uint16{first.progress, second.progress}}, mover != 0 && other != 0
}
