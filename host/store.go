package host

import (
	"context"
	"errors"
	"time"
)

// A Store keeps each table as a list of changes, which it need not understand.
// A change is one line of JSON, without the line's end. An id is made of ASCII
// letters and digits. A Store must be safe for concurrent use;
// hosttest.CheckStore checks one.
//
// The changes hold the dice's secrets, so keep them from the players.
type Store interface {
	// Append saves a table's change number n, counted from 1, and returns once
	// it would survive a crash. Unless the table has exactly n-1 changes it saves
	// nothing and returns [ErrConflict]. That one check is what keeps a retry,
	// or a second process, from acting twice.
	Append(ctx context.Context, id string, n int, change []byte) error
	// Read returns a table's changes after the first n, or [ErrNoTable].
	Read(ctx context.Context, id string, n int) ([][]byte, error)
	// List describes every table, in any order.
	List(ctx context.Context) ([]Entry, error)
	// Delete removes a table that has exactly n changes, or returns [ErrConflict].
	Delete(ctx context.Context, id string, n int) error
}

// A SharedStore is a [Store] that several processes use at once. A [Host] reads
// from one before every answer, and watches it to keep its clocks and watchers
// up to date.
type SharedStore interface {
	Store
	// Watch calls ready once it is listening. From then on it calls changed for
	// every Append by any process, and for every Delete with n = 0, one call at
	// a time. It returns when ctx ends, or when it may have missed a change.
	Watch(ctx context.Context, ready func(), changed func(id string, n int)) error
}

// An Entry describes one table of a [Store].
type Entry struct {
	ID      string
	Changes int
	Saved   time.Time // when the last change was
}

// ErrConflict is a [Store]'s error for a table that has more or fewer changes
// than the caller thought.
var ErrConflict = errors.New("host: the table has another number of changes")
