package arena_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"flag"
	"math"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
)

const goldenFile = "testdata/result-v1.json"

var update = flag.Bool("update", false, "write "+goldenFile+" again")

func reread(t require.TestingT, r *arena.Result) *arena.Result {
	data, err := json.Marshal(r)
	require.NoError(t, err)
	read, err := arena.Read(bytes.NewReader(data))
	require.NoError(t, err)
	require.Len(t, read, 1)
	return read[0]
}

func golden(t require.TestingT) string {
	data, err := os.ReadFile(goldenFile)
	require.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// The file pins the format, and the seating and dice that a seed gives.
func TestGoldenResult(t *testing.T) {
	m := match(t, quick, 12, flaky, ai.Random{})
	m.Entrants[0].Name, m.Seed, m.MaxRolls, m.Shard = "flaky", math.MaxUint64, 150, arena.Shard{Index: 2, Count: 2}
	played := run(t, m)
	require.NotEmpty(t, played.Forfeits)
	played.Scores[0].Time, played.Scores[1].Time = 1500, 2500
	data, err := json.MarshalIndent(played, "", "  ")
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(goldenFile, append(data, '\n'), 0o666))
	}
	assert.Equal(t, golden(t), string(data)+"\n")

	read, err := arena.Read(strings.NewReader(golden(t)))
	require.NoError(t, err)
	assert.Equal(t, []*arena.Result{played}, read)
}

func TestReadTakesFilesAsTheyAreSaved(t *testing.T) {
	text := golden(t)
	want, err := arena.Read(strings.NewReader(text))
	require.NoError(t, err)
	wide := func(order binary.AppendByteOrder) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	for _, saved := range []string{
		"\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), "\n\n" + text + "\n \n", wide(binary.LittleEndian), wide(binary.BigEndian),
		strings.Replace(text, "{", `{"added_later": [1],`, 1),
	} {
		got, err := arena.Read(strings.NewReader(saved + saved))
		require.NoError(t, err)
		assert.Equal(t, append(want, want...), got)
	}
}

func TestReadRefuses(t *testing.T) {
	text := golden(t)
	with := func(old, changed string) string {
		require.Contains(t, text, old)
		return strings.Replace(text, old, changed, 1)
	}
	for want, bad := range map[string]string{
		"it is empty":                         " \n",
		"not a result of a match":             `{"wins": 3}`,
		"it is cut short":                     text[:len(text)/2],
		"result 2, line":                      text + "won 95% interval",
		"result 1, line 3":                    with(`"version": 1`, `"version" 1`),
		`"version" cannot hold that string`:   with(`"version": 1`, `"version": "1"`),
		`"games" cannot hold that number 1.5`: with(`"games": 12`, `"games": 1.5`),
		"version 2 of the format":             with(`"version": 1`, `"version": 2`),
		"1 to 1000000000 games":               with(`"games": 12`, `"games": 0`),
		"not in shard 2/2":                    with(`"first": 7`, `"first": 6`),
		`"3/2"`:                               with(`"2/2"`, `"3/2"`),
		"is impossible":                       with(`"wins": `, `"wins": 100`),
		"wins and unfinished games":           with(`"unfinished": `, `"unfinished": 10`),
		"forfeit by entrant 2":                with(`"entrant": 0`, `"entrant": 2`),
		"but no such entrant or game":         with(`"game": `, `"game": 10`),
	} {
		_, err := arena.Read(strings.NewReader(bad))
		assert.ErrorContains(t, err, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(golden(f))
	f.Fuzz(func(t *testing.T, text string) {
		results, err := arena.Read(strings.NewReader(text))
		if err != nil {
			return
		}
		if sum, _ := arena.Merge(results...); sum != nil {
			require.Equal(t, sum.String(), reread(t, sum).String())
		}
	})
}
