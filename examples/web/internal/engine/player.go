package engine

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// person is the level of a seat that no bot plays.
const person ai.Level = "person"

const (
	unnamedBot  = "Computer"
	longestName = 80 // which leaves a record room for the level
)

type player struct {
	Name  string   `json:"name"`
	Level ai.Level `json:"level"`
}

type players map[board.Seat]player

func (p player) isPerson() bool { return p.Level == person }

// recorded returns the name that a record keeps. That of a computer ends in
// its level, so that opening the record seats the same players again.
func (p player) recorded() string {
	letters := []rune(strings.Map(printable, p.Name))
	name := strings.TrimSpace(string(letters[:min(len(letters), longestName)]))
	if p.isPerson() {
		return name
	}
	return fmt.Sprintf("%s (%s)", cmp.Or(name, unnamedBot), p.Level)
}

// printable drops what may come with a pasted name, and a record would refuse.
func printable(r rune) rune {
	if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
		return r
	}
	return -1
}

// playerNamed is the reverse of recorded.
func playerNamed(recorded string) player {
	for _, level := range levels {
		if name, ok := strings.CutSuffix(recorded, fmt.Sprintf(" (%s)", level)); ok {
			if name == unnamedBot {
				name = ""
			}
			return player{Name: name, Level: level}
		}
	}
	return player{Name: recorded, Level: person}
}

func (p players) names(seats []board.Seat) (opts []variant.GameOption) {
	for _, seat := range seats {
		opts = append(opts, variant.WithName(seat, p[seat].recorded()))
	}
	return opts
}

// playersOf checks a record, and returns who plays in it.
func playersOf(record string) (players, error) {
	g, err := variant.Load(strings.NewReader(record))
	if err != nil {
		return nil, err
	}
	seated := players{}
	for _, seat := range g.Rules().Seats() {
		seated[seat] = playerNamed(g.Name(seat))
	}
	return seated, nil
}
