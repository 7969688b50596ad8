//go:build (unix && !aix && !solaris) || windows

package host

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"go.etcd.io/bbolt"
)

// The buckets of a [Folder]'s database, and what each maps to what. Numbers in
// keys are big-endian, so that they sort.
var (
	formatBucket  = []byte("format")  // versionKey: folderVersion
	tablesBucket  = []byte("tables")  // id: a folderTable, in JSON
	changesBucket = []byte("changes") // id, 0, number: the change
	indexesBucket = []byte("indexes") // name, 0, At, id: nothing

	versionKey = []byte("version")
)

// folderVersion is the version of that layout.
const folderVersion = "1"

type folderTable struct {
	Changes int              `json:"changes"`
	Stamp   int64            `json:"stamp"`
	Index   map[string]int64 `json:"index,omitempty"`
}

func changeKey(id string, number int) []byte {
	return binary.BigEndian.AppendUint32([]byte(id+"\x00"), uint32(number))
}

func entryKey(index string, e Entry) []byte {
	// With its sign flipped, a negative number sorts first.
	return append(binary.BigEndian.AppendUint64([]byte(index+"\x00"), uint64(e.At^math.MinInt64)), e.ID...)
}

// findTable returns the zero folderTable if there is none.
func findTable(tx *bbolt.Tx, id string) (t folderTable, err error) {
	if data := tx.Bucket(tablesBucket).Get([]byte(id)); data != nil {
		err = json.Unmarshal(data, &t)
	}
	return t, err
}

// Save implements [Store]. Calls that overlap share one sync of the disk.
func (f *Folder) Save(ctx context.Context, w Write) error {
	return f.update(ctx, func(tx *bbolt.Tx) error { return saveTable(tx, w) })
}

func saveTable(tx *bbolt.Tx, w Write) error {
	old, err := findTable(tx, w.ID)
	if err != nil {
		return err
	}
	if (Version{old.Changes, old.Stamp}) != w.Old {
		return ErrConflict
	}
	tables, changes, indexes := tx.Bucket(tablesBucket), tx.Bucket(changesBucket), tx.Bucket(indexesBucket)
	var faults []error
	t := folderTable{w.New().Changes, w.Stamp, w.Index}
	if t.Changes == 0 {
		t.Index, faults = nil, append(faults, tables.Delete([]byte(w.ID)))
	} else {
		data, err := json.Marshal(t)
		faults = append(faults, err, tables.Put([]byte(w.ID), data))
	}
	for number := t.Changes + 1; number <= old.Changes; number++ {
		faults = append(faults, changes.Delete(changeKey(w.ID, number)))
	}
	for i, change := range w.Changes {
		faults = append(faults, changes.Put(changeKey(w.ID, t.Changes-len(w.Changes)+1+i), change))
	}
	for name, at := range difference(old.Index, t.Index) {
		faults = append(faults, indexes.Delete(entryKey(name, Entry{w.ID, at})))
	}
	for name, at := range difference(t.Index, old.Index) {
		faults = append(faults, indexes.Put(entryKey(name, Entry{w.ID, at}), nil))
	}
	return errors.Join(faults...)
}

// Read implements [Store].
func (f *Folder) Read(_ context.Context, id string, n int) (v Version, changes [][]byte, err error) {
	err = f.view(func(tx *bbolt.Tx) (err error) {
		v, changes, err = readTable(tx, id, n)
		return err
	})
	return v, changes, err
}

func readTable(tx *bbolt.Tx, id string, n int) (v Version, changes [][]byte, err error) {
	t, err := findTable(tx, id)
	if err != nil {
		return v, nil, err
	}
	if t.Changes == 0 {
		return v, nil, ErrNoTable
	}
	bucket := tx.Bucket(changesBucket)
	for n = max(n, 0); n < t.Changes; n++ {
		change := bucket.Get(changeKey(id, n+1))
		if change == nil {
			return v, nil, fmt.Errorf("change %d is missing", n+1)
		}
		changes = append(changes, bytes.Clone(change))
	}
	return Version{t.Changes, t.Stamp}, changes, nil
}

// scan visits the entries of an index that come after one, until visit returns false.
func (f *Folder) scan(index string, after Entry, visit func(at int64, id []byte) bool) error {
	return f.view(func(tx *bbolt.Tx) error {
		cursor, prefix := tx.Bucket(indexesBucket).Cursor(), []byte(index+"\x00")
		for key, _ := cursor.Seek(append(entryKey(index, after), 0)); bytes.HasPrefix(key, prefix); key, _ = cursor.Next() {
			if entry := key[len(prefix):]; !visit(int64(binary.BigEndian.Uint64(entry))^math.MinInt64, entry[8:]) {
				break
			}
		}
		return nil
	})
}

// List implements [Store].
func (f *Folder) List(_ context.Context, index string, after Entry, limit int) (entries []Entry, err error) {
	err = f.scan(index, after, func(at int64, id []byte) bool {
		if len(entries) < limit {
			entries = append(entries, Entry{string(id), at})
		}
		return len(entries) < limit
	})
	return entries, err
}

// Count implements [Store].
func (f *Folder) Count(_ context.Context, index string, from int64) (n int, err error) {
	err = f.scan(index, Entry{At: from}, func(int64, []byte) bool {
		n++
		return true
	})
	return n, err
}
