package locale_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/cases"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

func parsed(t *testing.T, text string) variant.Rules {
	t.Helper()
	r, err := variant.Parse(text)
	require.NoError(t, err)
	return r
}

func TestAMoveInEachLanguage(t *testing.T) {
	r, s := cases.Position(t, "aeroplane players=2", "red=-,10,-,- blue=-,-,-,7 turn=red", "3")
	var events variant.Log
	r.Move(s, r.AppendMoves(nil, s)[0], &events)
	for l, want := range map[locale.Language]string{
		"":      "Ann’s plane 2 moves 3|it jumps ahead|it flies across|it jumps ahead|Ann captures Blue’s plane 4|it is Blue’s turn",
		"zh-CN": "Ann的2号飞机前进3格|随后向前跳跃|随后飞越棋盘|随后向前跳跃|Ann撞回了蓝方的4号飞机|轮到蓝方",
		"es":    "el avión 2 de Ann avanza 3|luego salta hacia delante|luego cruza volando|luego salta hacia delante|Ann derriba el avión 4 de Azul|le toca a Azul",
		"DE":    "Flugzeug 2 von Ann zieht 3 vor|es springt vor|es fliegt hinüber|es springt vor|Ann schlägt Flugzeug 4 von Blau|Blau ist am Zug",
	} {
		p := locale.Printer{Language: l, Rules: r, Names: map[board.Seat]string{board.Red: "Ann"}}
		assert.Equal(t, want, strings.Join(p.Events(events), "|"))
	}
}

func TestStepsAreToldInTheirDirection(t *testing.T) {
	for _, c := range []struct{ rules, position, roll, move, want string }{
		{"cardrace", "red=0,-,-,- blue=-,-,-,-", "10", "red1:0-65/10@one-back", "zieht 1 zurück"},
		{"cardrace", "red=65,-,-,- blue=-,-,-,-", "10", "red1:65-58/10@one-back", "zieht 1 zurück"},
		{"cardrace", "red=9,-,-,- blue=-,-,-,-", "10", "red1:9-8/10@one-back", "zieht 1 zurück"},
		{"cardrace", "red=1,-,-,- blue=-,-,-,-", "4", "red1:1-57/-4", "zieht 4 zurück"},
		{"cardrace", "red=65,-,-,- blue=-,-,-,-", "3", "red1:65-2/3", "zieht 3 vor"},
		{"ludo/classic capture-back=on", "red=32,-,-,- blue=3,-,-,-", "3", "red1:32-29/3@back", "zieht 3 zurück"},
	} {
		r, s := cases.Position(t, c.rules+" players=2", c.position+" turn=red", c.roll)
		m, err := variant.ParseMove(c.move)
		require.NoError(t, err)
		var events, sent variant.Log
		r.Move(s, m, &events)
		text, err := json.Marshal(events)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &sent))
		assert.Contains(t, locale.Printer{Language: locale.German}.Events(sent), "Figur 1 von Rot "+c.want, c.move)
	}
}

func TestReasonsHaveTheirArgumentsInJSON(t *testing.T) {
	game, err := variant.NewGame(parsed(t, "ludo/classic enter=1,5,6"))
	require.NoError(t, err)
	events, err := game.RollAs(dice.Of(3))
	require.NoError(t, err)
	text, err := json.Marshal(events[1])
	require.NoError(t, err)
	assert.Contains(t, string(text), `"args":{"case":"faces","faces":"1,5,6"}`)
	var read variant.Event
	require.NoError(t, json.Unmarshal(text, &read))
	assert.Equal(t, events[1], read)
	assert.Equal(t, "Rot verliert den Zug: aus dem Startbereich geht es nur mit einer 1, 5 oder 6", locale.For(locale.German, game).Event(read))
}

func TestErrorsKeepWhatIsAroundThem(t *testing.T) {
	p := locale.Printer{Language: locale.German}
	assert.Equal(t, "line 3: das Spiel ist vorbei\nplain", p.Error(errors.Join(fmt.Errorf("line 3: %w", variant.ErrOver), errors.New("plain"))))
	_, err := variant.Parse("ludo a=1 b=1 c=1 d=1 e=1 f=1 g=1 h=1 i=1 j=1")
	assert.Regexp(t, "^unbekannte Option „a“(.*\n){8}und 2 weitere$", p.Error(err))

	_, err = variant.Parse("ludo/classic yard=off room=2")
	assert.Contains(t, p.Error(err), "yard=off braucht room=any, nicht room=2")
	p.Rules = parsed(t, "ludo/classic")
	assert.Contains(t, p.Error(err), "„Startbereich: Aus“ braucht „Figuren pro Feld: Beliebig“, nicht „Figuren pro Feld: 2“")
	assert.Empty(t, p.Error(nil))
}

// english finds a word that no Chinese text should have, or a template that was not filled.
var english = regexp.MustCompile(`[a-z]{2}|[{}%]`)

// properNames are those that the Chinese keeps.
var properNames = strings.NewReplacer("Parcheesi", "", "Parchís", "", "Chowka Bhara", "", "Wahoo", "")

// Whatever random rules and games give rise to has its words and all its arguments.
func TestNothingFallsBackOnEnglish(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	faults, remarks, reasons := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, name := range []string{"ludo", "ludo/classic", "ludo/maedn", "ludo/parchis", "ludo/pegboard", "aeroplane", "pachisi", "chowka", "yut", "wahoo", "fia", "parques", "cardrace"} {
		preset := parsed(t, name)
		p := locale.Printer{Language: locale.Chinese, Rules: preset}
		chinese := func(text string) { require.NotRegexp(t, english, properNames.Replace(text), p.Rules) }
		settings := preset.Preset().Settings
		for _, s := range p.Preset(preset.Preset()).Settings {
			chinese(s.Title + s.Help + string(s.Group) + p.Value(s, strings.Join(s.Values, ",")) + p.Value(s, s.Default))
		}
		for range 20 {
			text := name
			for _, i := range random.Perm(len(settings))[:3] {
				text += " " + settings[i].Key + "=" + someValue(settings[i], random)
			}
			r, err := variant.Parse(text)
			if fault := new(variant.OptionError); errors.As(err, &fault) {
				faults[fault.Code] = true
				chinese(p.Error(err))
				continue
			}
			require.NoError(t, err)
			p.Rules = r
			for _, s := range settings {
				chinese(p.Explain(s.Key))
			}
			for _, section := range p.Rulebook() {
				chinese(section.Title + strings.Join(section.Sentences, ""))
			}
			for _, remark := range r.Remarks() {
				if remarks[remark.Why.Code] = true; remark.Why.Args == "" { // or else it quotes a position
					chinese(p.Remark(remark))
				}
			}
			game, err := variant.NewGame(r, variant.WithDice(dice.Seeded(random.Uint64())))
			for i := 0; err == nil && i < 150 && game.State().Phase() != variant.Over; i++ {
				for _, choice := range game.View().Choices {
					if choice.Reason != nil && !reasons[choice.Reason.Code+name] {
						reasons[choice.Reason.Code+name] = true
						chinese(p.Error(choice.Reason))
					}
				}
				var events []variant.Event
				if moves := game.Moves(); len(moves) > 0 {
					events, err = game.Move(moves[random.IntN(len(moves))])
				} else {
					events, err = game.Roll()
				}
				chinese(strings.Join(p.Events(events), ""))
			}
			require.NoError(t, err)
		}
	}
	assert.Greater(t, len(faults), 6)
	assert.Greater(t, len(remarks), 12)
	assert.Greater(t, len(reasons), 30)
}

func someValue(s variant.Setting, random *rand.Rand) string {
	if s.Kind == variant.Number {
		return fmt.Sprint(s.Min + random.IntN(s.Max-s.Min+1))
	}
	return s.Values[random.IntN(len(s.Values))]
}

func TestExplain(t *testing.T) {
	for _, c := range []struct{ rules, key, want string }{
		{"ludo", "unknown", ""},
		{"ludo/maedn safe=share", "safe", "No token may land on a rival on a safe cell."},
		{"ludo", "capture-bonus", ""},
		{"ludo", "tries", ""},
		{"ludo", "teams", ""},
		{"ludo teams=on", "teams", "Opposite players are partners, and win together."},
		{"ludo/parchis", "capture-bonus", "A capture earns an extra move of 20."},
		{"ludo again=six,capture", "again", "A 6 earns another roll. A capture earns another roll."},
		{"ludo/points", "enter", ""},
		{"ludo/points", "yard", "Tokens begin on their start, and a capture sends them back there."},
		{"ludo/parcheesi enter=1-3", "enter", "It takes a 1, 2 or 3 to bring a pawn out of the nest."},
		{"aeroplane", "tokens", "Each player has 4 planes."},
	} {
		assert.Equal(t, c.want, locale.Printer{Rules: parsed(t, c.rules)}.Explain(c.key), c)
	}
}

func TestATranslatedPresetKeepsTheOrderOfItsGroups(t *testing.T) {
	keys := func(p variant.Preset) (keys []string) {
		for _, group := range p.Groups() {
			keys = append(keys, group[0].Key)
		}
		return keys
	}
	preset := parsed(t, "aeroplane").Preset()
	for _, l := range builtIn {
		assert.Equal(t, keys(preset), keys(locale.Printer{Language: l}.Preset(preset)))
	}
	assert.Equal(t, parsed(t, "aeroplane").Preset(), preset)
}

func TestAStrangersWordsAreNotMistakenForOurs(t *testing.T) {
	// A game may have had its own "rounds" before every game did.
	own := variant.Setting{Key: "rounds", Code: "circuit.rounds", Title: "Laps for each token", Kind: variant.Number}
	assert.Equal(t, "Laps for each token", locale.Printer{Language: locale.German}.Setting(own).Title)
	p := locale.Printer{Language: locale.German, Rules: parsed(t, "aeroplane")}
	assert.Equal(t, "a wall stops the plane", p.Error(variant.NewReason("blockade", "a wall stops the token")))
	assert.Equal(t, "a blockade is in the way", p.Error(ludo.ErrBlockade))
	assert.Equal(t, "Flugzeug 1 von Rot: paid toll", p.Event(variant.Event{Kind: "paid-toll"}))
}

func TestUsersTextStaysText(t *testing.T) {
	p := locale.Printer{Names: map[board.Seat]string{board.Red: "{@token} {seat}\x1b[2J", board.Blue: "bell hooks"}}
	assert.Equal(t, `{@token} {seat}\x1b[2J wins`, p.Event(variant.Event{Kind: variant.Won}))
	assert.Equal(t, "bell hooks wins.", p.Sentence(p.Event(variant.Event{Kind: variant.Won, Seat: board.Blue})))
	_, err := variant.Parse("ludo \x1b[31m=1 tokens=\x07")
	assert.NotRegexp(t, "[\x1b\x07]", p.Error(err))
}

func TestMessagesHaveTheGamesWords(t *testing.T) {
	p := locale.Printer{Language: locale.German, Rules: parsed(t, "aeroplane/cross")}
	assert.Equal(t, "ein Flugzeug", p.Messages("word.")["word.a-token-acc"])
	assert.Equal(t, locale.Messages{"piece": "Flugzeug {token} von {seat:seat}", "piece.same": "es"}, p.Messages("piece"))
	assert.NotContains(t, p.Messages("reason."), locale.Key("reason.blockade"))
}

func TestTheFacesUnderTheDiceAreExplained(t *testing.T) {
	for position, want := range map[string]string{
		"red=1,20 blue=-,- turn=red": "Red rolls 1 and 1, which with the faces under the dice gives 1, 1, 6 and 6",
		"red=1,- blue=-,- turn=red":  "Red rolls 1 and 1",
	} {
		r := parsed(t, "ludo/parcheesi players=2 tokens=2")
		s, err := variant.ParseState(r, position)
		require.NoError(t, err)
		var events variant.Log
		r.Roll(s, dice.Of(1, 1), &events)
		assert.Equal(t, want, locale.Printer{Rules: r}.Event(events[0]))
	}
}

func TestYutNamesItsThrows(t *testing.T) {
	r := parsed(t, "yut")
	for face, want := range map[int]string{0: "Red throws back-do (1 back)", 3: "Red throws geol (3)", 5: "Red throws mo (5)"} {
		var events variant.Log
		r.Roll(r.Start(), dice.Of(face), &events)
		assert.Equal(t, want, locale.Printer{Rules: r}.Event(events[0]))
	}
}

func TestADamagedRecordIsWhollyInTheLanguage(t *testing.T) {
	game, err := variant.NewGame(parsed(t, "ludo/classic"))
	require.NoError(t, err)
	_, err = game.RollAs(dice.Of(6))
	require.NoError(t, err)
	saved, err := game.MarshalText()
	require.NoError(t, err)
	whole := string(saved)
	p := locale.Printer{Language: locale.Chinese}
	for record, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00":                        `^这不是棋谱文件$`,
		whole[:len(whole)-5]:                           `^棋谱不完整$`,
		strings.Replace(whole, "rules", "rulez", 1):    `^棋谱第2行已损坏$`,
		strings.Replace(whole, "classic", "clasic", 1): `^棋谱第2行：没有“ludo/clasic”这种`,
		strings.Replace(whole, "roll 6", "roll 9", 1):  `^棋谱第\d行：骰子掷不出9$`,
	} {
		_, err := variant.Load(strings.NewReader(record))
		assert.Regexp(t, want, p.Error(err), record)
	}
	_, err = variant.Load(strings.NewReader(strings.Replace(whole, "rules", "rulez", 1)))
	assert.Contains(t, locale.Printer{}.Error(err), "rulez", "English keeps the detail")
}
