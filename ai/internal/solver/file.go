package solver

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/homeward-go/homeward/variant"
)

// docs/solver.md gives the format. It names rules and facts by their texts,
// which every later release reads, and holds nothing of a State's layout.
const (
	magic         = "homeward solution\n"
	formatVersion = 1
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// An encoder writes fields until one fails.
type encoder struct {
	w   io.Writer
	err error
}

func (e *encoder) put(fields ...any) {
	for _, field := range fields {
		if e.err == nil {
			e.err = binary.Write(e.w, binary.LittleEndian, field)
		}
	}
}

func (e *encoder) text(s string) { e.put(uint16(len(s)), []byte(s)) }

// Save writes the table.
func (t *Table) Save(w io.Writer) error {
	rules, err := t.rules.FullText()
	if err != nil {
		return err
	}
	lineups := make([]lineup, len(t.lineups))
	for l, listing := range t.lineups {
		lineups[listing.number-1] = l
	}
	buffer, sum := bufio.NewWriter(w), crc32.New(castagnoli)
	e := encoder{w: io.MultiWriter(buffer, sum)}
	e.put([]byte(magic), uint32(formatVersion))
	e.text(rules)
	e.put(t.mirrored, uint32(len(t.examples)), uint32(len(lineups)), uint64(len(t.pages)))
	for _, s := range t.examples {
		e.text(s.String())
	}
	e.put(lineups)
	for _, at := range slices.Sorted(maps.Keys(t.pages)) {
		p := t.pages[at]
		e.put(uint64(at), p.wide, p.present[:], p.own, p.gaps, p.other)
	}
	if e.put(sum.Sum32()); e.err != nil {
		return e.err
	}
	return buffer.Flush()
}

// A decoder reads fields until one fails.
type decoder struct {
	r   io.Reader
	err error
}

func (d *decoder) get(fields ...any) {
	for _, field := range fields {
		if d.err == nil {
			d.err = binary.Read(d.r, binary.LittleEndian, field)
		}
	}
}

func (d *decoder) text() string {
	var length uint16
	d.get(&length)
	text := make([]byte, length)
	d.get(text)
	return string(text)
}

// A file is what was saved, not yet understood.
type file struct {
	rules     string
	mirrored  bool
	examples  []string
	lineups   map[lineup]listing
	pages     map[key]*page
	positions int
}

// Load reads what Save wrote. It believes no count before the bytes have come,
// and no text before the checksum agrees.
func Load(r io.Reader) (*Table, error) {
	sum := crc32.New(castagnoli)
	d := decoder{r: io.TeeReader(bufio.NewReader(r), sum)}
	var start [len(magic)]byte
	if d.get(start[:]); string(start[:]) != magic && (d.err == nil || ended(d.err)) {
		return nil, errors.New("it is not a saved solution")
	}
	var version, saved uint32
	if d.get(&version); d.err == nil && version != formatVersion {
		return nil, fmt.Errorf("it has version %d of the format, and this release reads only %d", version, formatVersion)
	}
	f := d.file()
	want := sum.Sum32()
	d.get(&saved)
	switch {
	case ended(d.err):
		return nil, errors.New("it is damaged or cut short: it ends too soon")
	case d.err != nil:
		return nil, d.err
	case saved != want:
		return nil, errors.New("it is damaged: its checksum does not match")
	}
	if d.get(new(byte)); d.err == nil {
		return nil, errors.New("it is damaged: something follows its end")
	}
	return f.table()
}

func ended(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

func (d *decoder) file() *file {
	f := &file{rules: d.text(), lineups: map[lineup]listing{}, pages: map[key]*page{}}
	var examples, lineups uint32
	var pages uint64
	d.get(&f.mirrored, &examples, &lineups, &pages)
	if d.err == nil && (examples > maxFacts || lineups > maxLineups || pages > math.MaxInt32) {
		d.err = errors.New("it is damaged: its sizes are impossible")
	}
	for ; examples > 0 && d.err == nil; examples-- {
		f.examples = append(f.examples, d.text())
	}
	for number := uint32(1); number <= lineups && d.err == nil; number++ {
		var l lineup
		if d.get(&l); d.err == nil && f.lineups[l].number != 0 {
			d.err = errors.New("it is damaged: it has a lineup twice")
		}
		f.lineups[l] = listing{number: number}
	}
	for ; pages > 0 && d.err == nil; pages-- {
		var at uint64
		p := new(page)
		d.get(&at, &p.wide, p.present[:])
		n := p.count()
		if p.own = make([]uint32, n); p.wide {
			p.other = make([]uint32, n)
		} else {
			p.gaps = make([]uint8, n)
		}
		d.get(p.own, p.gaps, p.other)
		f.pages[key(at)], f.positions = p, f.positions+n
	}
	return f
}

func (f *file) table() (*Table, error) {
	r, err := variant.Parse(f.rules)
	if err != nil {
		return nil, fmt.Errorf("its rules: %w", err)
	}
	if len(r.Seats()) != 2 {
		return nil, fmt.Errorf("its rules, %q, are not for two seats", r)
	}
	t := &Table{catalogue: newCatalogue(r, f.mirrored), pages: f.pages, positions: f.positions}
	t.lineups = f.lineups
	for _, text := range f.examples {
		s, err := variant.ParseState(r, text)
		if err != nil {
			return nil, fmt.Errorf("it does not fit %q as this program plays it: %w", r, err)
		}
		t.addFacts(s)
	}
	if err := t.check(); err != nil {
		return nil, fmt.Errorf("it does not fit %q as this program plays it: %w", r, err)
	}
	return t, nil
}
