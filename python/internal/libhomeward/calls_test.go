package main

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/python/internal/vector"
)

func reset(v *vector.Vector) error {
	batch := vector.NewBatch(v.Shape())
	return v.Reset(context.Background(), new(uint64), &batch)
}

func TestTheLifeOfAHandle(t *testing.T) {
	r := open([]byte(`{"rules": "Ludo/Classic players=2", "num_envs": 2, "seat": ["all"], "opponents": ["easy"], "max_rolls": 99}`))
	require.Empty(t, r.Error)
	assert.Equal(t, "ludo/classic players=2", r.Rules)
	h := r.Handle
	assert.Equal(t, kindReset, h.show("position").Kind)

	assert.Nil(t, h.use(func(v *vector.Vector) error {
		assert.Contains(t, h.use(reset).Error, "in use")
		return reset(v)
	}))
	assert.Contains(t, h.use(func(*vector.Vector) error { panic("a hook") }).Error, "panic in Go: a hook")
	for format, want := range map[string]string{"position": "turn=", "ansi": "R1", "svg": "<svg"} {
		texts := h.show(format).Texts
		require.Len(t, texts, 2)
		assert.Contains(t, texts[1], want)
	}

	h.close()
	h.close()
	assert.Equal(t, kindClosed, h.use(reset).Kind)
}

func TestOpenRefusesABadConfig(t *testing.T) {
	for _, config := range []string{"", `{"rules": 1}`, `{"rules": "chess"}`} {
		assert.Equal(t, kindValue, open([]byte(config)).Kind, config)
	}
}

func TestAnInterruptibleAsksOnlyNowAndThen(t *testing.T) {
	ctx := newInterruptible(func() bool { return true })
	ctx.asked = time.Now().Add(time.Hour)
	assert.NoError(t, ctx.Err())
	ctx.asked = time.Now().Add(-patience)
	assert.ErrorIs(t, ctx.Err(), context.Canceled)
}
