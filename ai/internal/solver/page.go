package solver

import (
	"math"
	"math/bits"
)

// A proven holds the chances that the mover and the other seat can each make
// sure of, in units of 1/certain.
type proven [2]uint32

const certain = math.MaxUint32

// roundDown keeps what is proven true. It forgives the last bits of a sum of
// chances, so that a sure win stays sure.
func roundDown(own, other float64) proven {
	const forgiven = 1.0 / 1024
	p := proven{uint32(min(float64(own*certain)+forgiven, certain)), uint32(min(float64(other*certain)+forgiven, certain))}
	p[1] = min(p[1], certain-p[0])
	return p
}

func (p proven) chances() (own, other float64) {
	return float64(p[0]) / certain, float64(p[1]) / certain
}

// gap returns what the two chances leave of 1.
func (p proven) gap() uint32 { return certain - p[0] - p[1] }

const (
	pageBits  = 10
	pageWords = 1 << pageBits / 64
	pageBytes = 320 // a page without its values, and its entry in a map
)

// A page holds the finished positions whose keys differ only in their low
// bits. A position's rank is the number of those before it, so the values lie
// side by side and no key is stored.
type page struct {
	present [pageWords]uint64
	before  [pageWords]uint16 // the positions in earlier words
	own     []uint32
	// Where every game ends, the gap fits a byte. Only a wide page, on which
	// some gap does not, has the other seat's chances instead.
	gaps  []uint8
	other []uint32
	wide  bool
}

func (k key) page() key { return k >> pageBits }

func (k key) bit() (word int, mask uint64) { return int(k / 64 % pageWords), 1 << (k % 64) }

func (p *page) rank(k key) (rank int, present bool) {
	word, mask := k.bit()
	return int(p.before[word]) + bits.OnesCount64(p.present[word]&(mask-1)), p.present[word]&mask != 0
}

func (p *page) get(rank int) proven {
	if p.wide {
		return proven{p.own[rank], p.other[rank]}
	}
	return proven{p.own[rank], certain - p.own[rank] - uint32(p.gaps[rank])}
}

func (p *page) set(rank int, value proven) {
	if p.own[rank] = value[0]; p.wide {
		p.other[rank] = value[1]
	} else {
		p.gaps[rank] = uint8(value.gap())
	}
}

// count works out the ranks, and returns the number of positions.
func (p *page) count() (n int) {
	for word, present := range p.present {
		p.before[word] = uint16(n)
		n += bits.OnesCount64(present)
	}
	return n
}

// absorb makes room for the values of the positions that are marked present,
// and takes over those of an older page, which may be nil.
func (p *page) absorb(old *page, b *budget) (err error) {
	if old == nil {
		old = &page{}
	}
	for word, present := range old.present {
		p.present[word] |= present
	}
	n := p.count()
	if p.wide = p.wide || old.wide; p.wide {
		err = allocate(b, &p.other, n)
	} else {
		err = allocate(b, &p.gaps, n)
	}
	if err != nil {
		return err
	}
	if err := allocate(b, &p.own, n); err != nil {
		return err
	}
	from := 0
	for word, present := range old.present {
		for ; present != 0; present, from = present&(present-1), from+1 {
			rank, _ := p.rank(key(word*64 + bits.TrailingZeros64(present)))
			p.set(rank, old.get(from))
		}
	}
	release(b, &old.own)
	release(b, &old.gaps)
	release(b, &old.other)
	return nil
}
