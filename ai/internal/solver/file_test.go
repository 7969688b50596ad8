package solver_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai/internal/solver"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

var sandy = tiny.Register(variant.PresetDefinition{Name: "tiny/quicksand", Title: "Quicksand", Options: []variant.Option{variant.With(quicksand)}})

func saved(t *testing.T, table *solver.Table) []byte {
	var file bytes.Buffer
	require.NoError(t, table.Save(&file))
	return file.Bytes()
}

// golden is the solution of "ur tokens=1", mirrored, in version 1 of the format.
func golden(t *testing.T) []byte {
	file, err := os.ReadFile("testdata/ur-v1.solution")
	require.NoError(t, err)
	return file
}

func TestVersion1Opens(t *testing.T) {
	table, err := solver.Load(bytes.NewReader(golden(t)))
	require.NoError(t, err)
	r := parse(t, "ur tokens=1")
	assert.Equal(t, r.String(), table.Rules().String())
	o := newOracle(r, r.Start())
	for i, want := range o.chances(board.Yellow) {
		require.InDelta(t, want, table.Chance(o.states[i], board.Yellow), solver.Tolerance)
	}
}

func TestASavedTableLoadsAsItWas(t *testing.T) {
	for name, p := range map[string]solver.Problem{
		"facts":      problem(parse(t, "ludo/maedn players=2 tokens=1 tries=3 third=last-moved")),
		"mirrored":   mirrored(parse(t, "aeroplane/cross players=2 tokens=1")),
		"wide pages": problem(newTiny(t, sandy)),
	} {
		t.Run(name, func(t *testing.T) {
			table := solveProblem(t, p)
			file := saved(t, table)
			loaded, err := solver.Load(bytes.NewReader(file))
			require.NoError(t, err)
			assert.Equal(t, table.Positions(), loaded.Positions())
			assert.Equal(t, file, saved(t, loaded))
			for seed := range uint64(500) {
				s, _ := p.Rules.Playout(p.Start, seed, int(seed%50))
				require.InDelta(t, table.Chance(s, board.Red), loaded.Chance(s, board.Red), 0, s)
			}
		})
	}
}

func TestAPositionTakesAFewBytes(t *testing.T) {
	table := solveProblem(t, mirrored(parse(t, "ur tokens=2")))
	assert.Less(t, len(saved(t, table)), 7*table.Positions())
}

func TestAnyDamageIsRefused(t *testing.T) {
	file := golden(t)
	for at := 0; at < len(file); at += 1 + at/200 {
		_, err := solver.Load(bytes.NewReader(file[:at]))
		require.Error(t, err, "cut at %d", at)
		flipped := slices.Clone(file)
		flipped[at] ^= 1 << (at % 8)
		_, err = solver.Load(bytes.NewReader(flipped))
		require.Error(t, err, "changed at %d", at)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	file := string(golden(t))
	rewritten := func(old, with string) string {
		require.Contains(t, file, old)
		body := []byte(strings.Replace(file[:len(file)-4], old, with, 1))
		return string(binary.LittleEndian.AppendUint32(body, crc32.Checksum(body, crc32.MakeTable(crc32.Castagnoli))))
	}
	for _, c := range []struct{ file, want string }{
		{"", "not a saved solution"},
		{`{"format": "homeward arena", "version": 1}`, "not a saved solution"},
		{file[:len(file)/2], "cut short"},
		{file + "\n", "something follows"},
		{strings.Replace(file, "tokens=1", "tokens=2", 1), "checksum"},
		{rewritten("\n\x01", "\n\x02"), "version 2"},
		{rewritten("ur ", "ux "), "only if its package is imported"},
		{rewritten("tokens=1", "tokens=2"), "does not fit"},
		{rewritten("finish=exact", "finish=any  "), "do not follow from its rolls"},
	} {
		_, err := solver.Load(strings.NewReader(c.file))
		assert.ErrorContains(t, err, c.want)
	}
	broken := errors.New("the disk broke")
	_, err := solver.Load(iotest.ErrReader(broken))
	assert.ErrorIs(t, err, broken)
}

func TestRulesWithNoNameAreNotSaved(t *testing.T) {
	var file bytes.Buffer
	require.ErrorIs(t, solve(t, newTiny(t, variant.With(memo))).Save(&file), variant.ErrUnnamed)
	assert.Zero(t, file.Len())
}
