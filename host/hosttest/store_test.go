package hosttest_test

import (
	"bytes"
	"context"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/host"
	"github.com/homeward-go/homeward/host/hosttest"
)

// A flawed store is a sound one with one mistake.
type flawed struct {
	host.Memory
	flaw string
}

func (f *flawed) Append(ctx context.Context, id string, n int, change []byte) error {
	switch saved, _ := f.Memory.Read(ctx, id, 0); f.flaw {
	case "appending under a wrong number":
		n = len(saved) + 1
	case "appending and reading":
		change = bytes.ReplaceAll(change, []byte("  "), []byte(" "))
	case "appending at the same time":
		_ = f.Memory.Append(ctx, id, n, change) // as with ON CONFLICT DO NOTHING
		return nil
	}
	return f.Memory.Append(ctx, id, n, change)
}

func (f *flawed) Read(ctx context.Context, id string, n int) ([][]byte, error) {
	changes, err := f.Memory.Read(ctx, id, n)
	if f.flaw == "an unknown table" {
		err = nil
	}
	return changes, err
}

func (f *flawed) List(ctx context.Context) ([]host.Entry, error) {
	if f.flaw == "listing" {
		return nil, nil
	}
	return f.Memory.List(ctx)
}

func (f *flawed) Delete(ctx context.Context, id string, n int) error {
	if saved, _ := f.Memory.Read(ctx, id, 0); f.flaw == "deleting" {
		n = len(saved)
	}
	return f.Memory.Delete(ctx, id, n)
}

func TestCheckStoreFindsEachFlaw(t *testing.T) {
	assert.NoError(t, hosttest.CheckStore(context.Background(), new(flawed)))
	for _, flaw := range []string{"an unknown table", "appending and reading", "appending under a wrong number", "appending at the same time", "listing", "deleting"} {
		assert.ErrorContains(t, hosttest.CheckStore(context.Background(), &flawed{flaw: flaw}), flaw+": ")
	}
}
