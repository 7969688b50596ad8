package variant_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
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
	// A later release may spell out more options, has its own version, and lists
	// no rolls ahead that a seed gives.
	rulesText := regexp.MustCompile(`(?m)^rules .*|"rules": ?"[^"]*",|^homeward record \d|"version": ?\d,|^ahead 5\+1 1\+6 1\+2\n|"ahead": ?"5\+1 1\+6 1\+2",`)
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
		"loose JSON":  strings.NewReplacer(`"version":3`, `"version":3.0,"number":null`, `"number":2`, `"number":"2"`).Replace(string(data)),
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
			assert.ErrorAs(t, err, new(variant.Reason))
		}
	}
	assert.Equal(t, before, recordOf(t, g))
}

func TestRecordFaultsNameTheirLine(t *testing.T) {
	assertRecordFaults(t, shortRecord, []recordFault{
		{shortRecord, "", 1, "not a game record"},
		{"homeward record 1", "ludo", 1, "not a game record"},
		{"record 1", "record 4", 1, `version is "4"`},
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
		{"seeded 42", "seeded 42\nahead 1+7", 6, "cannot show"},
		{"seeded 42", "seeded 42\nahead pink:1+1", 6, "unknown seat"},
		{"seeded 42", "seeded 42\nahead red:word=x", 6, "not a whole number"},
		{"seeded 42", "seeded 42\nahead word=0", 6, "not a face"},
		{"seeded 42\n1 red roll 6+1", "crypto\n1 red roll 6+1 word 36", 6, "the dice give 1+1"},
		{"5+5 given", "5+5 given word 36", 8, "more than belongs"},
		{"/1+6", "/1+6 stuck", 7, "a seat can still move"},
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

func TestARecordThatDoesNotLoadHasAReason(t *testing.T) {
	for text, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00":                        "not-a-record",
		"\ufffdPNG\r\n\x1a\n\x00\x00":                      "not-a-record",
		`{"name": "a package"}`:                            "not-a-record",
		shortRecord[:60]:                                   "cut-short",
		"homeward record 99\nend":                          "version",
		strings.Replace(shortRecord, "seeded", "seedy", 1): "line",
	} {
		var reason variant.Reason
		_, err := variant.Load(strings.NewReader(text))
		require.ErrorAs(t, err, &reason)
		assert.Equal(t, [2]string{"bad-record", want}, [2]string{reason.Code, reason.Args.Get("case")}, text)
		assert.NotContains(t, reason.Text, "{")
	}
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
		{`"version": 1`, `"version": 4, "clock": {}`, 2, `version is "4"`},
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

func TestAHostedRecordReadsAsPeopleTypeIt(t *testing.T) {
	golden := goldenRecord(t, "hosted.txt")
	want := recordOf(t, loadText(t, golden))
	for _, typed := range []*strings.Replacer{
		strings.NewReplacer("seat", "SEAT:", "person", "Person", "tag event", "Tag Event =", " by ", "\tBY  ", "because out", "Because OUT", "\n", " # so\r\n"),
		strings.NewReplacer(` "`, ` “`, `"`, `”`),
		strings.NewReplacer(` "`, `„`, `"`, `“`, "dice ", "dice：", "\n", "＃ “note”\n　＃ note\n"),
		strings.NewReplacer(`"Player 1"`, `"Player 1”`, `"2"`, `＂2＂`),
	} {
		text := strings.Replace(typed.Replace(golden), "SEAT:s=", "seats=", 1)
		assert.Equal(t, want, recordOf(t, loadText(t, text)))
	}
}

func TestAHostedRecordsFaultsNameTheirLine(t *testing.T) {
	assertRecordFaults(t, goldenRecord(t, "hosted.txt"), []recordFault{
		{"red person", "red persn", 5, `did you mean "person"`},
		{"red person", "red clock", 5, "unknown holder"},
		{"red person", `red person "Player 1"`, 5, "only a bot has a text"},
		{"red person", "green person", 5, "green is not in play"},
		{"seat blue", "seat red", 6, "red's holder is already given on line 5"},
		{`"mcts time=1s"`, "mcts", 6, "double quotes"},
		{`"mcts time=1s"`, "", 6, "needs a text"},
		{"club/round", "club!", 7, "must be 1 to 64"},
		{"club/round", "EVENT", 8, "already given on line 7"},
		{`"2"`, `"2" "3"`, 7, "unexpected"},
		{"by host", "by hoost", 12, `did you mean "host"`},
		{"7 red pass", "7 blue pass", 17, "it is red's turn"},
		{"7 red pass", `7 red pass because time "up"`, 17, "more than belongs"},
		{"start red", "edition 3\nstart red", 3, "must be from 1 to 2"},
		{`"the game ran out of time"`, "", 19, "double quotes"},
	})
	assertRecordFaults(t, goldenRecord(t, "hosted.json"), []recordFault{
		{`{"holder":"person"}`, `"person"`, 1, "a seat must be an object"},
		{`"holder":"person"`, `"who":"person"`, 1, `unknown field "who"`},
		{`"2"`, `["2"]`, 1, "must be a string"},
		{`"by":"host"`, `"by":"me"`, 3, "unknown actor"},
		{`"out-of-time"`, `""`, 10, "must be 1 to 64"},
	})
}

func TestARecordThatIsNotUTF8IsRefused(t *testing.T) {
	assertRecordFaults(t, goldenRecord(t, "hosted.txt"), []recordFault{
		{"Player 1", "Gr\xfcn", 4, "0xfc is not UTF-8; save the text as UTF-8"},
		{"Player 1", "\xcd\xe6\xbc\xd2", 4, "0xcd is not UTF-8"},
		{"Player 1", `Gr\xfcn`, 4, "is not UTF-8"},
		{"Grün", `Gr\374n`, 8, "is not UTF-8"},
		{"mcts", `\xff`, 6, "is not UTF-8"},
		{"ran out", `\xff`, 19, "is not UTF-8"},
	})
	assertRecordFaults(t, goldenRecord(t, "hosted.json"), []recordFault{
		{"Player 1", "Gr\xfcn", 1, "0xfc is not UTF-8"},
		{"ran out", `Gr\udcfcn`, 10, "half a character"},
	})
}

func TestARecordCutAnywhereSaysSo(t *testing.T) {
	for _, name := range []string{"hosted.txt", "hosted.json"} {
		whole := strings.TrimSpace(goldenRecord(t, name))
		for i := 1; i < len(whole); i++ {
			// The position at the end is optional, so a record may load without some of it.
			if _, err := variant.Load(strings.NewReader(whole[:i])); err != nil || !strings.Contains(whole[:i], "\nend") {
				assert.ErrorContains(t, err, "cut short", whole[:i])
			}
		}
	}
}

func TestTheRecordsInTheDocsLoad(t *testing.T) {
	doc, err := os.ReadFile("../docs/records.md")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```(?:text|json)\\s+((?:homeward|{).*?)```").FindAllStringSubmatch(string(doc), -1)
	require.Len(t, examples, 2)
	assert.Equal(t, recordOf(t, loadText(t, examples[0][1])), recordOf(t, loadText(t, examples[1][1])))
}

func TestAnOldGameKeepsItsMeaningWhenSavedAgain(t *testing.T) {
	const actions = "start red=55,9 yellow=-,- blue=-,- turn=red\nred roll 1 given\nred move red1:55-56/1\nend"
	load := func(version string) *variant.Game {
		return loadText(t, "homeward record "+version+"\nrules ludo/sprint players=3 tokens=2 play-on=on\n"+actions)
	}
	assert.Equal(t, board.Yard, load("2").State().Place(board.Red, 1))

	old := load("1")
	object, err := old.MarshalJSON()
	require.NoError(t, err)
	for _, saved := range []string{recordOf(t, old), string(object)} {
		assert.Equal(t, board.Place(9), loadText(t, saved).State().Place(board.Red, 1))
	}
}

// hostileRecords fills a size with each part of a record that can repeat.
func hostileRecords(size int) map[string][]byte {
	const text, object = "homeward record 1\nrules aeroplane players=2\n", `{"format":"homeward record","version":1,"rules":"aeroplane players=2",`
	pledge := "dice pledge " + dice.Commitment{}.String()
	records := map[string][]byte{}
	for name, parts := range map[string][3]string{
		"actions":      {text, "red roll 1\nblue roll 1\n", "end"},
		"blank lines":  {text, "\n", "end"},
		"one line":     {text + "red move ", "9", "\nend"},
		"script":       {text + "dice script", " 1", "\nend"},
		"ahead":        {text + "ahead", " 1", "\nend"},
		"seeds":        {text + pledge, `""`, "\nend"},
		"json actions": {object + `"actions":[`, `{"seat":"red","kind":"roll","roll":"1"},{"seat":"blue","kind":"roll","roll":"1"},`, `{}]}`},
		"json empties": {object + `"actions":[`, `{},`, `{}]}`},
		"json members": {object, `"":0,`, `"actions":[]}`},
		"json depth":   {object + `"actions":`, `[`, ``},
	} {
		records[name] = []byte(parts[0] + strings.Repeat(parts[1], (size-len(parts[0])-len(parts[2]))/len(parts[1])) + parts[2])
	}
	return records
}

func TestHostileRecordsKeepLittleMemory(t *testing.T) {
	const size = 256 << 10
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for name, data := range hostileRecords(size) {
		before := live()
		g, err := variant.Load(bytes.NewReader(data))
		assert.Less(t, live()-before, 12*size, name)
		assert.Less(t, len(fmt.Sprint(err)), 500, name)
		runtime.KeepAlive(g)
	}
}

type endlessSpaces struct{}

func (endlessSpaces) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", 1<<16)), nil }

func TestARecordPastTheLimitIsRefused(t *testing.T) {
	_, err := variant.Load(io.MultiReader(strings.NewReader(shortRecord), endlessSpaces{}))
	assert.ErrorContains(t, err, "at most 16 MiB")
	g := gameAt(t, "ludo", "", variant.WithDice(dice.Pledge{Seeds: []string{strings.Repeat("x", 1<<20)}}))
	_, err = g.MarshalText()
	assert.ErrorContains(t, err, "at most 1 MiB")
	_, err = variant.Load(bytes.NewReader(hostileRecords(2 << 20)["script"]))
	assert.ErrorContains(t, err, "line 3: a field of a record, such as its dice, has at most 1 MiB")
}
