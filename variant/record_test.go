package variant_test

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func goldenRecord(t require.TestingT, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", "records", name))
	require.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n") // as git may check it out
}

func loadText(t require.TestingT, text string, opts ...variant.GameOption) *variant.Game {
	g, err := variant.Load(strings.NewReader(text), opts...)
	require.NoError(t, err)
	return g
}

// The golden records stand for what users have stored. Add to them, and never
// change one. Each ends with its position, which loading checks.
func TestGoldenRecordsLoadAndAreWrittenTheSame(t *testing.T) {
	paths, err := filepath.Glob("testdata/records/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	// A later release may spell out more options.
	rulesText := regexp.MustCompile(`(?m)^rules .*|"rules": ?"[^"]*",`)
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		text, jsonText := goldenRecord(t, name+".txt"), goldenRecord(t, name+".json")
		g := loadText(t, text)
		assert.Equal(t, recordOf(t, g), recordOf(t, loadText(t, jsonText)), name)
		assert.Equal(t, rulesText.ReplaceAllString(text, ""), rulesText.ReplaceAllString(recordOf(t, g), ""))
		data, err := json.Marshal(g)
		require.NoError(t, err)
		assert.JSONEq(t, rulesText.ReplaceAllString(jsonText, ""), rulesText.ReplaceAllString(string(data), ""))
		full, err := g.Rules().FullText()
		require.NoError(t, err)
		assert.Contains(t, recordOf(t, g), full)
	}
}

const shortRecord = `homeward record 1
rules ludo players=2 tokens=2
start red=-,9 blue=-,- turn=red
name red "Player #1"
dice seeded 42
1 red roll 6+1
2 red move red2:9-16/1+6
3 blue roll 5+5 given
end red=-,16 blue=-,- turn=blue counts=5+5 again=on
`

func TestRecordsReadAsPeopleTypeThem(t *testing.T) {
	want := recordOf(t, loadText(t, shortRecord))
	spaced := strings.NewReplacer(`"Player #1"`, `"Player #1"`, " ", " \t ", "=", " = ", ",", " , ", "+", " + ", ":", " : ", "\n", " \n  ")
	var sorted map[string]any
	data, err := loadText(t, shortRecord).MarshalJSON()
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &sorted))
	indented, err := json.MarshalIndent(sorted, "", "\t")
	require.NoError(t, err)
	upper := func(text string) string { return strings.Replace(strings.ToUpper(text), "PLAYER #", "Player #", 1) }
	for name, text := range map[string]string{
		"upper case":  upper(shortRecord),
		"spaces":      spaced.Replace(shortRecord),
		"CRLF, BOM":   "\ufeff" + strings.ReplaceAll(shortRecord, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(shortRecord, "\n", "\r"),
		"comments":    "# a game\n\n" + strings.ReplaceAll(shortRecord, "\n", " # \"so\"\n\n# and so\n"),
		"no last end": strings.TrimSpace(shortRecord),
		"no numbers":  regexp.MustCompile(`(?m)^\d `).ReplaceAllString(shortRecord, ""),
		"1. and key:": regexp.MustCompile(`(?m)^(rules|dice)`).ReplaceAllString(strings.Replace(shortRecord, "\n2 ", "\n2. ", 1), "$1:"),
		"bare end":    regexp.MustCompile(`(?m)^end .*`).ReplaceAllString(shortRecord, "end"),
		"loose JSON":  strings.NewReplacer(`"version":1`, `"version":1.0,"number":null`, `"number":2`, `"number":"2"`).Replace(string(data)),
		"sorted JSON": "\ufeff\r\n" + strings.ReplaceAll(upper(string(indented)), "\n", "\r\n"),
	} {
		g, err := variant.Load(strings.NewReader(strings.ReplaceAll(text, "TRUE", "true")))
		if assert.NoError(t, err, name) {
			assert.Equal(t, want, recordOf(t, g), name)
		}
	}
}

type recordFault struct {
	old, new string
	line     int
	want     string
}

func assertRecordFaults(t *testing.T, record string, faults []recordFault) {
	t.Helper()
	g := loadText(t, record)
	before := recordOf(t, g)
	for _, f := range faults {
		require.Contains(t, record, f.old)
		var fault *variant.RecordError
		if err := g.UnmarshalText([]byte(strings.Replace(record, f.old, f.new, 1))); assert.ErrorAs(t, err, &fault, f.new) {
			assert.Equal(t, f.line, fault.Line, err)
			assert.ErrorContains(t, err, f.want)
		}
	}
	assert.Equal(t, before, recordOf(t, g))
}

func TestRecordFaultsNameTheirLine(t *testing.T) {
	assertRecordFaults(t, shortRecord, []recordFault{
		{shortRecord, "", 1, "not a game record"},
		{"homeward record 1", "ludo", 1, "not a game record"},
		{"record 1", "record 3", 1, `version is "3"`},
		{"homeward", "h\x00o\x00", 1, "UTF-8"},
		{"tokens=2", "tokens=9", 2, "tokens"},
		{"rules ludo players=2 tokens=2", "", 6, "has not given its rules"},
		{"red=-,9", "red=-,99", 3, "token 2"},
		{"start", "strat", 3, `did you mean "start"`},
		{"name red", "name green", 4, "green is not in play"},
		{`#1"`, `\x1b"`, 4, "control character"},
		{`#1"`, `#1`, 4, "double quotes"},
		{"seeded 42", "seeded 42\r\n\r\ndice crypto", 7, "already given on line 5"},
		{"seeded 42", "seeded x", 5, "not a whole number"},
		{"seeded 42", "seeded 42\nahead 1+1", 6, "roll 2 is recorded as 1+1, but the dice give 4+1"},
		{"seeded 42", "seeded 42\nnumber 2", 6, "must be from 3"},
		{"roll 6+1", "roll 6+2", 6, "action 1: roll 1 is recorded as 6+2, but the dice give 6+1"},
		{"roll 6+1", "roll", 6, "not a face"},
		{"1 red roll", "1 blue roll", 6, "it is red's turn, not blue's"},
		{"1 red roll", "undone red roll", 7, "only undone actions"},
		{"9-16", "9-17", 7, "with that token and count it is red2:9-16/1+6"},
		{"2 red move", "1 red move", 7, `the number is "1", and must be from 2`},
		{"2 red move", "2 red mvoe", 7, `did you mean "move"`},
		{"5+5 given", "5+7 given", 8, "cannot show"},
		{"roll 5+5 given", "resign now", 8, "more than belongs"},
		{"3 blue", "dice crypto\n3 blue", 8, "before the actions"},
		{"3 blue roll 5+5 given\n", "", 8, "not to the position given as the end"},
		{"end red", "# red", 8, "cut short"},
		{"again=on\n", "again=on\n4 blue resign", 10, "after the record's end"},
	})
	_, err := variant.Load(strings.NewReader(strings.Replace(shortRecord, "1 red", "1 blue", 1)))
	assert.ErrorIs(t, err, variant.ErrNotYourTurn)
	_, err = variant.Load(iotest.ErrReader(io.ErrClosedPipe))
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

func TestJSONRecordFaultsNameTheirLine(t *testing.T) {
	const record = `{"format": "homeward record",
"version": 1,
"rules": "aeroplane",
"names": {
  "red": "Player 1"},
"actions": [
  {"seat": "red", "kind": "roll", "roll": "6"},
  {"seat": "red", "kind": "move",
   "move": "red1:yard-0/6"}
]}`
	assertRecordFaults(t, record, []recordFault{
		{"homeward record", "chess", 1, "not a game record"},
		{`"version": 1`, `"version": 3, "clock": {}`, 2, `version is "3"`},
		{`"rules"`, `"rule"`, 3, `did you mean "rules"`},
		{`"aeroplane"`, `["aeroplane"]`, 3, "must be a string"},
		{`"aeroplane"`, `"aeroplane", "rules": "ludo"`, 3, "already given"},
		{`"red": "P`, `"pink": "P`, 5, "unknown seat"},
		{`"6"},`, `"6"}`, 8, "invalid character"},
		{`"roll": "6"`, `"roll": 6`, 7, `"roll" cannot be a JSON number`},
		{`"roll": "6"`, `"rol": "6"`, 7, `unknown field "rol"`},
		{`{"seat": "red", "kind": "roll"`, `7, {"kind": "roll"`, 7, "must be an object"},
		{`"seat": "red", "kind": "roll"`, `"kind": "roll"`, 7, "unknown seat"},
		{"0/6", "0/5", 8, "action 2: there is no such count"},
		{"\n]}", "", 9, "unexpected end"},
	})
}

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{`"; end # \n`, "<script>&amp;</script>", "  =1+1, ", "玩家 １", "👩‍✈️", "“the Ace” ＃1"} {
		g := gameAt(t, "ludo", "", variant.WithName(board.Blue, name))
		data, err := json.Marshal(g)
		require.NoError(t, err)
		assert.NotContains(t, string(data), "<")
		assert.Equal(t, name, loadText(t, string(data)).Name(board.Blue))
		assert.Equal(t, name, loadText(t, recordOf(t, g)).View().Seats[2].Name)
	}
}
