package variant_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

func TestOnlyWhatIsNewTakesVersion2(t *testing.T) {
	apply := func(a variant.Action) func(*variant.Game) error {
		return func(g *variant.Game) error { _, err := g.Apply(a); return err }
	}
	for name, use := range map[string]func(*variant.Game) error{
		"holder": func(g *variant.Game) error { return g.Set(variant.WithPerson(board.Red)) },
		"tag":    func(g *variant.Game) error { return g.Set(variant.WithTag("a", "b")) },
		"actor":  apply(variant.Action{Kind: variant.RollAction, By: variant.ByBot}),
		"pass":   apply(variant.Action{Kind: variant.PassAction}),
		"ending": apply(variant.Action{Kind: variant.EndAction}),
	} {
		g := gameAt(t, "ludo", "", variant.WithName(board.Red, "Player 1"), variant.WithTag("a", ""))
		assert.Contains(t, recordOf(t, g), "homeward record 1\n")
		require.NoError(t, use(g))
		text := recordOf(t, g)
		assert.Contains(t, text, "homeward record 2\n", name)
		_, err := variant.Load(strings.NewReader(strings.Replace(text, "record 2", "record 1", 1)))
		assert.ErrorContains(t, err, "needs version 2", name)
	}
}

func TestVersion2ReadsAsPeopleTypeIt(t *testing.T) {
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

func TestVersion2FaultsNameTheirLine(t *testing.T) {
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

func TestAnOldGameKeepsItsMeaningInVersion2(t *testing.T) {
	const actions = "start red=55,9 yellow=-,- blue=-,- turn=red\nred roll 1 given\nred move red1:55-56/1\nend"
	load := func(version string) *variant.Game {
		return loadText(t, "homeward record "+version+"\nrules ludo/sprint players=3 tokens=2 play-on=on\n"+actions)
	}
	assert.Equal(t, board.Yard, load("2").State().Place(board.Red, 1))

	old := load("1")
	assert.Contains(t, recordOf(t, old), "homeward record 1\n")
	require.NoError(t, old.Set(variant.WithPerson(board.Red)))
	object, err := old.MarshalJSON()
	require.NoError(t, err)
	for _, saved := range []string{recordOf(t, old), string(object)} {
		assert.Equal(t, board.Place(9), loadText(t, saved).State().Place(board.Red, 1))
	}
}
