package engine

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// person is the level of a seat that no bot plays.
const person ai.Level = "person"

const longestName = 100 // that a record takes

type player struct {
	Name  string   `json:"name"`
	Level ai.Level `json:"level"`
	Plane string   `json:"plane,omitempty"` // the page's name for a drawing
}

type players map[board.Seat]player

func (p player) isPerson() bool { return p.Level == person }

func (p players) bots() map[board.Seat]ai.Bot {
	bots := map[board.Seat]ai.Bot{}
	for seat, player := range p {
		if !player.isPerson() {
			bots[seat] = player.Level
		}
	}
	return bots
}

func planeTag(seat board.Seat) string { return fmt.Sprintf("plane.%v", seat) }

// seat writes the players into a game, so that opening its record seats them again.
func (p players) seat(g *variant.Game) error {
	var opts []variant.GameOption
	for _, seat := range g.Rules().Seats() {
		holder := variant.WithPerson(seat)
		if !p[seat].isPerson() {
			holder = variant.WithBot(seat, p[seat].Level.String())
		}
		opts = append(opts, holder, variant.WithName(seat, recordable(p[seat].Name)))
		if flies(g.Rules().Preset()) {
			opts = append(opts, variant.WithTag(planeTag(seat), p[seat].Plane))
		}
	}
	return g.Set(opts...)
}

// recordable drops what may come with a pasted name, and a record would refuse.
func recordable(name string) string {
	letters := slices.DeleteFunc([]rune(name), func(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) })
	return strings.TrimSpace(string(letters[:min(len(letters), longestName)]))
}

// playersOf checks a record, and returns who plays in it.
func playersOf(record string) (players, error) {
	g, err := variant.Load(strings.NewReader(record))
	if err != nil {
		return nil, err
	}
	seated := players{}
	for _, seat := range g.Rules().Seats() {
		p := player{Name: g.Name(seat), Level: person}
		switch holder, bot := g.HeldBy(seat); {
		case holder == 0:
			p = playerNamed(p.Name)
		case slices.Contains(levels, ai.Level(bot)):
			p.Level = ai.Level(bot)
		case holder == variant.ByBot: // any other might think for ever
			p.Level = ai.Hard
		}
		p.Plane = g.Tag(planeTag(seat))
		seated[seat] = p
	}
	return seated, nil
}

// playerNamed reads a seat of a record that does not say who held it. There a
// computer's name ends in its level.
func playerNamed(recorded string) player {
	for _, level := range levels {
		if name, ok := strings.CutSuffix(recorded, fmt.Sprintf(" (%s)", level)); ok {
			if name == "Computer" {
				name = ""
			}
			return player{Name: name, Level: level}
		}
	}
	return player{Name: recorded, Level: person}
}
