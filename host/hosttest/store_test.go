package hosttest_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
)

// A flawed store is a sound one with one mistake, which is named for the check
// that must find it.
type flawed struct {
	host.Memory
	flaw    string
	notices chan []byte
}

func (f *flawed) Save(ctx context.Context, w host.Write) error {
	v, old, _ := f.Memory.Read(ctx, w.ID, 0)
	switch f.flaw {
	case "writing at a wrong version":
		w.Old.Stamp = v.Stamp
	case "appending and reading":
		w.ID = strings.ToLower(w.ID)
	case "writing at the same time": // as with ON CONFLICT DO NOTHING
		if err := f.Memory.Save(ctx, w); !errors.Is(err, host.ErrConflict) {
			return err
		}
		return nil
	case "replacing":
		if w.Replace && w.Changes != nil {
			w.Changes = slices.Concat(w.Changes, old[min(len(w.Changes), len(old)):])
		}
	case "deleting":
		w.Replace = w.Replace && w.Changes != nil
	case "changing the indexes":
		if w.Changes == nil && !w.Replace {
			w.Index = nil
		}
	}
	return f.Memory.Save(ctx, w)
}

func (f *flawed) Read(ctx context.Context, id string, n int) (host.Version, [][]byte, error) {
	v, changes, err := f.Memory.Read(ctx, id, n)
	switch f.flaw {
	case "an unknown table":
		err = nil
	case "reading during writes":
		v.Changes++
	}
	return v, changes, err
}

func (f *flawed) List(ctx context.Context, index string, after host.Entry, limit int) ([]host.Entry, error) {
	if f.flaw == "the order of an index" && after.ID != "" {
		after.ID = "~" // past all that tie
	}
	return f.Memory.List(ctx, index, after, limit)
}

func (f *flawed) Publish(notice []byte) {
	if f.flaw == "notices" {
		notice = bytes.ReplaceAll(notice, []byte(", "), []byte(","))
	}
	f.notices <- bytes.Clone(notice)
}

func (f *flawed) Subscribe(ctx context.Context, ready func(), heard func([]byte)) error {
	for ready(); ; {
		select {
		case notice := <-f.notices:
			heard(notice)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func TestCheckStoreFindsEachFlaw(t *testing.T) {
	check := func(flaw string) error {
		return hosttest.CheckStore(t.Context(), &flawed{flaw: flaw, notices: make(chan []byte, 100)})
	}
	assert.NoError(t, check(""))
	for _, flaw := range []string{
		"an unknown table", "appending and reading", "writing at a wrong version", "writing at the same time", "reading during writes",
		"replacing", "deleting", "the order of an index", "changing the indexes", "notices",
	} {
		assert.ErrorContains(t, check(flaw), flaw+": ")
	}
}
