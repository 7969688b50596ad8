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
)

// A Fact is something that one [Rule] keeps in the state: a number, or a set of
// seats. It begins as 0 or empty, and a position's text shows it once it is
// not, as in rounds=7 or captured=red,blue. A game's facts share 32 bits.
type Fact struct {
	Key string `json:"key"` // a lower-case word that no other field of a position has
	Max int    `json:"max"` // the highest number; 0 makes the fact a set of seats
}

func (f Fact) most() uint32 {
	if f.Max == 0 {
		return uint32(allSeats)
	}
	return uint32(f.Max)
}

// Facts holds the value of each of a game's facts. It is a small comparable
// value. A fact that no rule of the game declares reads as 0, and cannot be set.
type Facts struct {
	bits   uint32
	layout layoutID
}

// Facts returns what the game's rules keep in the state.
func (s State) Facts() Facts { return Facts{s.facts, s.layout} }

// Facts lists the facts that the game's rules declare, in a new slice.
func (r Rules) Facts() []Fact {
	var facts []Fact
	for _, field := range r.engine().start.layout.fields() {
		facts = append(facts, field.Fact)
	}
	return facts
}

// Get returns a fact's number. A set of seats has a bit for each, from red up.
func (fs Facts) Get(f Fact) int {
	field := fs.layout.find(f)
	return int(fs.bits & field.mask >> field.shift)
}

// With returns the facts with one set to n, or to the nearest number that it can hold.
func (fs Facts) With(f Fact, n int) Facts {
	field := fs.layout.find(f)
	value := uint32(min(int64(max(n, 0)), int64(field.most())))
	return Facts{fs.bits&^field.mask | value<<field.shift&field.mask, fs.layout}
}

// Has reports whether a set of seats holds one.
func (fs Facts) Has(f Fact, seat board.Seat) bool { return seatSet(fs.Get(f)).has(seat) }

// WithSeat returns the facts with a seat added to a set.
func (fs Facts) WithSeat(f Fact, seat board.Seat) Facts {
	return fs.With(f, fs.Get(f)|int(setOf(seat)&allSeats))
}

// A layoutID stands for a list of facts. A state has to print its facts without
// its rules, and holds no pointers, so the lists are numbered in one table. The
// zero layoutID is the empty list.
type layoutID uint16

// A factField is where a fact lies in State.facts.
type factField struct {
	Fact
	mask  uint32
	shift uint8
}

var layouts struct {
	mu   sync.Mutex // held to add one
	list atomic.Pointer[[][]factField]
}

func (id layoutID) fields() []factField {
	if id == 0 {
		return nil
	}
	return (*layouts.list.Load())[id-1]
}

func (id layoutID) find(f Fact) *factField {
	fields := id.fields()
	for i := range fields {
		if fields[i].Key == f.Key {
			return &fields[i]
		}
	}
	return &undeclared
}

var undeclared factField

// layOut numbers the list of the rules' facts.
func layOut(rules []Rule) (layoutID, error) {
	var fields []factField
	taken, used := slices.Concat(seatNames(allSeats), stateKeys()), 0
	for _, rule := range rules {
		for _, f := range rule.Facts {
			if !isWord(f.Key) || slices.Contains(taken, f.Key) || f.Max < 0 || f.Max > math.MaxInt32 {
				return 0, fmt.Errorf("the fact %q needs a Max from 0 up, and as its key a lower-case word that no other fact or field of a position has", f.Key)
			}
			width := bits.Len32(f.most())
			if used+width > 32 {
				return 0, fmt.Errorf("with %q the facts take %d bits; the most is 32", f.Key, used+width)
			}
			fields = append(fields, factField{f, uint32(1<<width-1) << used, uint8(used)})
			taken, used = append(taken, f.Key), used+width
		}
	}
	return numberLayout(fields)
}

func numberLayout(fields []factField) (layoutID, error) {
	if fields == nil {
		return 0, nil
	}
	layouts.mu.Lock()
	defer layouts.mu.Unlock()
	var list [][]factField
	if known := layouts.list.Load(); known != nil {
		list = *known
	}
	if i := slices.IndexFunc(list, func(other []factField) bool { return slices.Equal(other, fields) }); i >= 0 {
		return layoutID(i + 1), nil
	}
	if len(list) == math.MaxUint16 {
		return 0, errors.New("the program has made rules with 65535 different lists of facts, which is the most")
	}
	list = append(list, fields)
	layouts.list.Store(&list)
	return layoutID(len(list)), nil
}
