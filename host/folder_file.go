//go:build (unix && !aix && !solaris) || windows

package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// A Folder is a [Store] in one file of a folder, homeward.db, which is a bbolt
// database. One process at a time may have it open.
type Folder struct {
	path string
	db   *bbolt.DB
	file *os.File // bbolt's own: on Android, closing a second one would end its lock
	// inUse is shared by every transaction, so that Scrub can have none open.
	inUse sync.RWMutex

	committing chan struct{} // is full while a caller commits for all who wait
	mu         sync.Mutex
	waiting    []pendingUpdate
}

type pendingUpdate struct {
	do     func(*bbolt.Tx) error
	result chan error
}

var errFolderInUse = errors.New("another process, or another host in this one, has it open")

// OpenFolder opens a folder, and makes it if need be. It moves the tables that
// an earlier release kept there, a file for each, into the database, and leaves
// other files alone. The folder stays locked until Close, or until the process
// ends in any way.
func OpenFolder(dir string) (*Folder, error) {
	f := &Folder{path: filepath.Join(dir, "homeward.db"), committing: make(chan struct{}, 1)}
	if err := guard(func() error { return f.open(dir) }); err != nil {
		if f.db != nil {
			_ = f.db.Close() // the first error says more
		}
		return nil, fmt.Errorf("host: %s: %w", f.path, err)
	}
	return f, nil
}

func (f *Folder) open(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	folder, err := claimFolder(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	info, err := os.Stat(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		err = f.create()
	} else if err == nil && info.Size() == 0 {
		err = errors.New("the file is empty; restore it, or remove it to begin with no tables")
	}
	if err != nil {
		return err
	}
	if f.db, err = f.openDatabase(f.path); err != nil {
		return err
	}
	if err := errors.Join(f.db.View(checkFormat), syncFolder(folder)); err != nil {
		return err
	}
	return errors.Join(f.importJournals(dir), syncFolder(folder))
}

func (f *Folder) openDatabase(path string) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{
		Timeout:      time.Nanosecond, // for the lock; zero would wait for good
		FreelistType: bbolt.FreelistMapType,
		OpenFile: func(name string, flag int, mode fs.FileMode) (_ *os.File, err error) {
			f.file, err = os.OpenFile(name, flag, mode)
			return f.file, err
		},
	})
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = errFolderInUse
	}
	return db, err
}

// create gives the file its name only once it is whole, since bbolt
// cannot open one whose first write was cut short.
func (f *Folder) create() error {
	draft := f.path + ".new"
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	db, err := f.openDatabase(draft)
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		for _, name := range [][]byte{formatBucket, tablesBucket, changesBucket, indexesBucket} {
			if _, err := tx.CreateBucket(name); err != nil {
				return err
			}
		}
		return tx.Bucket(formatBucket).Put(versionKey, []byte(folderVersion))
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	return os.Rename(draft, f.path)
}

func checkFormat(tx *bbolt.Tx) error {
	format := tx.Bucket(formatBucket)
	if format == nil {
		return errors.New("it is not a database of Homeward's")
	}
	if version := string(format.Get(versionKey)); version != folderVersion {
		return fmt.Errorf("the layout's version is %q, and this release reads up to %s", version, folderVersion)
	}
	return nil
}

// Close waits for the calls under way, and lets another process open the folder.
func (f *Folder) Close() error { return f.db.Close() }

// guard turns a panic into an error. bbolt panics at a damaged page, and faults
// at one that is past the end of a file that was cut short.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the database is damaged: %v", fault)
		}
	}()
	return use()
}

// transact runs a transaction, and names the file in any error but a refusal.
func (f *Folder) transact(lock sync.Locker, run func(func(*bbolt.Tx) error) error, do func(*bbolt.Tx) error) error {
	lock.Lock()
	defer lock.Unlock()
	err := guard(func() error { return run(do) })
	if err != nil && !errors.Is(err, ErrNoTable) {
		return fmt.Errorf("%s: %w", f.path, err)
	}
	return err
}

func (f *Folder) view(do func(*bbolt.Tx) error) error {
	return f.transact(f.inUse.RLocker(), f.db.View, do)
}

// update commits do along with whatever else has come during the last commit.
// bbolt's Batch would make a lone caller wait, and lets its batches queue up.
// If do returns [ErrConflict] it must have changed nothing.
func (f *Folder) update(ctx context.Context, do func(*bbolt.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	result := make(chan error, 1)
	f.mu.Lock()
	f.waiting = append(f.waiting, pendingUpdate{do, result})
	f.mu.Unlock()
	select {
	case err := <-result:
		return err
	case f.committing <- struct{}{}:
	}
	f.mu.Lock()
	batch := f.waiting
	f.waiting = nil
	f.mu.Unlock()
	f.commit(batch)
	<-f.committing
	return <-result
}

func (f *Folder) commit(batch []pendingUpdate) {
	if len(batch) == 0 {
		return
	}
	results := make([]error, len(batch))
	err := f.transact(f.inUse.RLocker(), f.db.Update, func(tx *bbolt.Tx) error {
		for i, u := range batch {
			if results[i] = u.do(tx); results[i] != nil && !errors.Is(results[i], ErrConflict) {
				return results[i]
			}
		}
		return nil
	})
	for i, u := range batch {
		switch {
		case err == nil:
			u.result <- results[i]
		case len(batch) == 1:
			u.result <- err
		default: // so that one table's fault is not the others'
			f.commit(batch[i : i+1])
		}
	}
}

// scrubPages is how many pages Scrub looks at before it lets other calls in.
const scrubPages = 256

// Scrub implements [Scrubber]. bbolt writes each page anew and frees the old
// one, so Scrub fills the free pages with zeros. It reads the whole file.
func (f *Folder) Scrub(ctx context.Context) error {
	info, err := f.file.Stat()
	if err != nil {
		return err
	}
	for first, done := 0, false; !done; first += scrubPages {
		if err := ctx.Err(); err != nil {
			return err
		}
		err := f.transact(&f.inUse, f.db.View, func(tx *bbolt.Tx) error {
			size := f.db.Info().PageSize
			page, pages := make([]byte, size), int(info.Size()/int64(size))
			done = first+scrubPages >= pages
			for id := first; id < min(first+scrubPages, pages); id++ {
				if err := scrubPage(tx, f.file, id, page); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return f.file.Sync()
}

func scrubPage(tx *bbolt.Tx, file *os.File, id int, page []byte) error {
	// A page past the database's end has no info, and may be of a failed commit.
	if info, err := tx.Page(id); err != nil || info != nil && info.Type != "free" {
		return err
	}
	offset := int64(id) * int64(len(page))
	if _, err := file.ReadAt(page, offset); err != nil || !slices.ContainsFunc(page, func(b byte) bool { return b != 0 }) {
		return err
	}
	clear(page)
	_, err := file.WriteAt(page, offset)
	return err
}
