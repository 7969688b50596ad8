package variant

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Fact is something that one [Rule] keeps in the state: a number, or a set of
// seats. It begins as 0 or empty, and a position's text shows it once it is
// not, as in rounds=7 or captured=red,blue. A game's facts share 64 bits.
type Fact struct {
	Key string `json:"key"` // a lower-case word that no other field of a position has
	Max int    `json:"max"` // the highest number; 0 makes the fact a set of seats
}

func (f Fact) most() uint64 {
	if f.Max == 0 {
		return uint64(allSeats)
	}
	return uint64(f.Max)
}

// Facts holds the value of each of a game's facts. It is a small comparable
// value. A fact that no rule of the game declares reads as 0, and cannot be set.
type Facts struct {
	bits   uint64
	layout layoutID
	probe  probe
	mover  board.Seat // of a probe
}

// Facts returns what the game's rules keep in the state.
func (s State) Facts() Facts {
	return Facts{s.facts, s.layout, s.probe, s.turn * board.Seat(lanes.Bit(s.probe != 0))}
}

// Facts lists the facts that the game's rules declare, in a new slice.
func (r Rules) Facts() []Fact {
	var facts []Fact
	for _, field := range r.engine().start.layout.fields() {
		if field.Key != rollKey {
			facts = append(facts, field.Fact)
		}
	}
	return facts
}

// Get returns a fact's number. A set of seats has a bit for each, from red up.
func (fs Facts) Get(f Fact) int {
	fs.probe.refuse()
	return int(fs.layout.find(f).get(fs.bits))
}

// With returns the facts with one set to n, or to the nearest number that it can hold.
func (fs Facts) With(f Fact, n int) Facts {
	field := fs.layout.find(f)
	fs.bits = field.set(fs.bits, min(uint64(max(n, 0)), field.most()))
	return fs
}

// Has reports whether a set of seats holds one. A game stays fast if its hooks
// ask this of one fact, about the seat that moves.
func (fs Facts) Has(f Fact, seat board.Seat) bool {
	field := fs.layout.find(f)
	if fs.probe != 0 {
		fs.probe.askSet(field, seat == fs.mover)
	}
	return seatSet(field.get(fs.bits)).has(seat)
}

// WithSeat returns the facts with a seat added to a set.
func (fs Facts) WithSeat(f Fact, seat board.Seat) Facts {
	return fs.With(f, int(fs.layout.find(f).get(fs.bits))|int(setOf(seat)&allSeats))
}

// A layoutID stands for a list of facts. A state has to print its facts without
// its rules, and holds no pointers, so the lists are numbered in one table. The
// zero layoutID is the empty list.
type layoutID uint16

// A factField is where a fact lies in State.facts.
type factField struct {
	Fact
	mask  uint64
	shift uint8
}

func (f *factField) get(bits uint64) uint64 { return bits & f.mask >> f.shift }

func (f *factField) set(bits, value uint64) uint64 { return bits&^f.mask | value<<f.shift&f.mask }

var layouts struct {
	mu   sync.Mutex // held to add one
	list atomic.Pointer[[]*layout]
}

type layout struct {
	fields []factField
	// byHash has the first field with each hash of its key, since a rule with a
	// deck reads a dozen facts for every roll.
	byHash [64]*factField
}

func hashKey(key string) int {
	if key == "" {
		return 0
	}
	return (len(key)*11 + int(key[len(key)-1]) + int(key[0])*5) & 63
}

func (id layoutID) fields() []factField {
	if id == 0 {
		return nil
	}
	return (*layouts.list.Load())[id-1].fields
}

func (id layoutID) find(f Fact) *factField {
	if id == 0 {
		return &undeclared
	}
	l := (*layouts.list.Load())[id-1]
	if first := l.byHash[hashKey(f.Key)]; first == nil {
		return &undeclared
	} else if first.Key == f.Key {
		return first
	}
	fields := l.fields
	for i := range fields {
		if fields[i].Key == f.Key {
			return &fields[i]
		}
	}
	return &undeclared
}

var undeclared factField

// layOut numbers the list of the rules' facts, with room for a roll if they remember it.
func layOut(rules []Rule, set dice.Set) (layoutID, error) {
	var fields []factField
	taken, used := slices.Concat(seatNames(allSeats), stateKeys()), 0
	add := func(f Fact, width int) {
		fields = append(fields, factField{f, (1<<width - 1) << used, uint8(used)})
		taken, used = append(taken, f.Key), used+width
	}
	for _, rule := range rules {
		for _, f := range rule.Facts {
			if !isWord(f.Key) || slices.Contains(taken, f.Key) || f.Max < 0 {
				return 0, fmt.Errorf("the fact %q needs a Max from 0 up, and as its key a lower-case word that no other fact or field of a position has", f.Key)
			}
			add(f, bits.Len64(f.most()))
		}
	}
	if slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Remember&RememberRoll != 0 }) {
		if slices.ContainsFunc(rules, func(rule Rule) bool { return rule.Dice != nil }) {
			set.N = dice.MaxDice
		}
		add(Fact{Key: rollKey, Max: set.High + 1}, set.N*bits.Len(uint(set.High+1)))
	}
	if used > 64 {
		return 0, fmt.Errorf("with %q the facts take %d bits; the most is 64", fields[len(fields)-1].Key, used)
	}
	return numberLayout(fields)
}

// spare returns the upper half of a state's facts, if no fact lies there.
// Positions of version 1 keep a number there, as their field memo.
func (id layoutID) spare() *factField {
	if slices.ContainsFunc(id.fields(), func(f factField) bool { return f.mask>>32 != 0 || f.Key == memo.Key }) {
		return &undeclared
	}
	return &memo
}

var memo = factField{Fact{Key: "memo"}, math.MaxUint32 << 32, 32}

func numberLayout(fields []factField) (layoutID, error) {
	if fields == nil {
		return 0, nil
	}
	layouts.mu.Lock()
	defer layouts.mu.Unlock()
	var list []*layout
	if known := layouts.list.Load(); known != nil {
		list = *known
	}
	if i := slices.IndexFunc(list, func(other *layout) bool { return slices.Equal(other.fields, fields) }); i >= 0 {
		return layoutID(i + 1), nil
	}
	if len(list) == math.MaxUint16 {
		return 0, errors.New("the program has made rules with 65535 different lists of facts, which is the most")
	}
	l := &layout{fields: fields}
	for i := range slices.Backward(fields) {
		l.byHash[hashKey(fields[i].Key)] = &fields[i]
	}
	list = append(list, l)
	layouts.list.Store(&list)
	return layoutID(len(list)), nil
}
