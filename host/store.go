package host

import (
	"cmp"
	"context"
	"errors"
)

// A Store keeps each table as a list of changes, and keeps named, sorted
// indexes of the tables. It need understand neither. It must be safe for
// concurrent use; hosttest.CheckStore checks one.
//
// The changes hold the dice's secrets, so keep them from the players.
type Store interface {
	// Save applies w wholly or not at all, and returns once it would survive a
	// crash. Unless the table is at version w.Old it returns [ErrConflict]. That
	// one check is what keeps a retry, or a second process, from acting twice.
	Save(ctx context.Context, w Write) error
	// Read returns a table's version and its changes after the first n, both as
	// they were at one moment, or [ErrNoTable].
	Read(ctx context.Context, id string, n int) (Version, [][]byte, error)
	// List returns, in order, up to limit entries of an index that come after
	// the given one. See [Entry.Compare].
	List(ctx context.Context, index string, after Entry, limit int) ([]Entry, error)
	// Count returns how many entries of an index have an At of from or more.
	Count(ctx context.Context, index string, from int64) (int, error)
}

// A SharedStore is a [Store] that several processes use at once. Their hosts
// tell each other what has changed, and make up for a notice that is lost.
type SharedStore interface {
	Store
	// Publish sends a notice, one line of JSON of up to 2000 bytes, to the
	// subscribers of every process, in order. It never waits, and may lose it.
	Publish(notice []byte)
	// Subscribe calls ready once it is listening, and then heard for each
	// notice, one at a time. It returns when ctx ends or its connection is lost.
	Subscribe(ctx context.Context, ready func(), heard func(notice []byte)) error
}

// A Scrubber is a [Store] that can overwrite the space in which replaced changes
// still lie. A host calls Scrub after it has erased a person.
type Scrubber interface {
	Store
	Scrub(ctx context.Context) error
}

// A Version is how far a table has come. The zero Version is no table.
type Version struct {
	Changes int
	// Stamp is new with each write. It tells two histories of one length apart,
	// as after a database has lost its last commits.
	Stamp int64
}

// A Write is one step of a table in a [Store].
type Write struct {
	// ID has 1 to 64 ASCII letters, digits, '-', '_' and '.'. Case matters.
	ID    string
	Old   Version
	Stamp int64
	// Replace drops the table's changes first. A table that is left with none
	// is deleted, and leaves every index.
	Replace bool
	// Changes are appended. Each is one line of JSON, without the line's end.
	Changes [][]byte
	// Index has the At of the table's entry in each index, by the index's name
	// of up to 100 ASCII characters. The table leaves every other index.
	Index map[string]int64
}

// New returns the table's version after the write.
func (w Write) New() Version {
	n := len(w.Changes)
	if !w.Replace {
		n += w.Old.Changes
	}
	if n == 0 {
		return Version{}
	}
	return Version{n, w.Stamp}
}

// An Entry is a table's place in an index.
type Entry struct {
	ID string
	At int64
}

// Compare orders entries as an index does: by At, and then by the bytes of ID.
func (e Entry) Compare(other Entry) int {
	return cmp.Or(cmp.Compare(e.At, other.At), cmp.Compare(e.ID, other.ID))
}

// Unindexed is the index in which a [Store] puts the tables that it kept before
// it had indexes, for a host to sort into the others. At is when the table last
// changed, in Unix milliseconds, and its Stamp is 0.
const Unindexed = "unindexed"

// ErrConflict is a [Store]'s error for a table that is not at the version that
// the caller thought.
var ErrConflict = errors.New("host: the table is at another version")
