package arena_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/ai/arena"
	"github.com/homeward-go/homeward/variant"
)

const (
	goldenFile       = "testdata/result-v1.json"
	goldenComparison = "testdata/comparison-v1.json"
	goldenOutcomes   = "testdata/outcomes-v1.jsonl"
)

func reread(t require.TestingT, r *arena.Result) *arena.Result {
	data, err := json.Marshal(r)
	require.NoError(t, err)
	read, err := arena.Read(bytes.NewReader(data))
	require.NoError(t, err)
	require.Len(t, read, 1)
	return read[0]
}

func golden(t require.TestingT) string { return goldenText(t, goldenFile) }

func goldenText(t require.TestingT, name string) string {
	data, err := os.ReadFile(name)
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
	matchesGolden(t, goldenFile, played)

	// A shard of an earlier release merges with one of this.
	old, err := arena.Read(strings.NewReader(golden(t)))
	require.NoError(t, err)
	m.Shard.Index = 1
	other := run(t, m)
	other.Rules = m.Rules.String()
	_, err = arena.Merge(old[0], other)
	assert.NoError(t, err)
}

// matchesGolden takes the texts of rules and records from the file, since those
// grow with the options and have golden files of their own.
func matchesGolden(t *testing.T, name string, played *arena.Result) {
	read, err := arena.Read(strings.NewReader(goldenText(t, name)))
	require.NoError(t, err)
	require.Equal(t, read[0].String(), played.String())
	played.Rules = read[0].Rules
	if played.Paired != nil {
		played.Paired.Baseline.Rules = read[0].Rules
	}
	for i, f := range read[0].Forfeits {
		g, err := variant.Load(strings.NewReader(f.Record))
		require.NoError(t, err)
		text, err := g.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, string(text), played.Forfeits[i].Record)
		played.Forfeits[i].Record = f.Record
	}
	data, err := json.MarshalIndent(played, "", "  ")
	require.NoError(t, err)
	assert.Equal(t, goldenText(t, name), string(data)+"\n")
	assert.Equal(t, []*arena.Result{played}, read)
}

func TestGoldenComparison(t *testing.T) {
	m := comparison(t, 40, first, ai.Random{})
	m.Entrants[0].Name, m.Compare.Test = "first", arena.Test{Gain: 0.02}
	judgeBy(m, byScore)
	var lines strings.Builder
	m.EachGame = func(o arena.Outcome) {
		if o.Game <= 4 {
			require.NoError(t, json.NewEncoder(&lines).Encode(o))
		}
	}
	played := run(t, m)
	matchesGolden(t, goldenComparison, played)
	assert.Equal(t, goldenText(t, goldenOutcomes), lines.String())
}

func TestReadRefusesAnImpossibleComparison(t *testing.T) {
	text := goldenText(t, goldenComparison)
	for _, c := range [][3]string{
		{`"gained": `, `"gained": 1`, "do not fit its wins"},
		{`"luckSquared": `, `"luckSquared": -`, "sums of luck"},
		{`"luckGained": `, `"luckGained": 1000000000, "was": `, "sums of luck"},
		{`"gain": 0.02`, `"gain": 2`, "the gain to test for"},
		{`"baseline": {`, `"was": {`, "its baseline: it is nil"},
		{`"baseline": {`, `"baseline": {"paired": {},`, "its baseline has a baseline"},
	} {
		require.Contains(t, text, c[0])
		_, err := arena.Read(strings.NewReader(strings.Replace(text, c[0], c[1], 1)))
		assert.ErrorContains(t, err, c[2])
	}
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
		"line 20: the byte 0xfc is not UTF-8": with("flaky", "Gr\xfcn"),
		"is half a character":                 with("flaky", `Gr\udcfcn`),
		"number of stuck games":               with(`"unfinished"`, `"stuck": 7, "unfinished"`),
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
	f.Add(goldenText(f, goldenComparison))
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
