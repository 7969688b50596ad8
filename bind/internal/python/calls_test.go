package python

// python/tests covers the calls. These cover what Python cannot see.

import (
	"context"
	"reflect"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/homeward-go/homeward/variant"
)

// fieldBytes returns the size of a type without its padding.
func fieldBytes(t reflect.Type) (n int) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); f.Name != "_" {
				n += fieldBytes(f.Type)
			}
		}
		return n
	case reflect.Array:
		return t.Len() * fieldBytes(t.Elem())
	}
	return int(t.Size())
}

func TestEqualStatesHaveEqualBytes(t *testing.T) {
	assert.Equal(t, stateSize, fieldBytes(reflect.TypeFor[variant.State]()), "padding could hold anything")
}

func TestACallerIsAskedOnlyNowAndThen(t *testing.T) {
	c := newCaller(func(int, []byte) (int64, bool) { return 0, false })
	c.asked = time.Now().Add(time.Hour)
	assert.NoError(t, c.Err())
	c.asked = time.Now().Add(-patience)
	assert.ErrorIs(t, c.Err(), context.Canceled)
}
