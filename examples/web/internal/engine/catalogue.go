package engine

import (
	"cmp"
	"slices"

	"github.com/homeward-go/homeward/ai"
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/variant"
)

var levels = []ai.Level{ai.Easy, ai.Medium, ai.Hard}

// A catalogue is everything that a player can choose from.
type catalogue struct {
	Presets []presetEntry `json:"presets"`
	Themes  []themeEntry  `json:"themes"`
	Seats   []seatEntry   `json:"seats"`
	Levels  []ai.Level    `json:"levels"`
}

type presetEntry struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Variant string `json:"variant"`
	// Groups has the options, but for those that choose the seats.
	Groups  [][]variant.Setting `json:"groups"`
	Flies   bool                `json:"flies"`
	Picture string              `json:"picture"`
}

// flies reports whether the page draws a game's tokens as planes.
func flies(p variant.Preset) bool { return p.Variant == "aeroplane" }

// houseRules returns a preset's options in groups. The page's list of players
// stands for the two that it leaves out.
func houseRules(p variant.Preset) (groups [][]variant.Setting) {
	for _, group := range p.Groups() {
		group = slices.DeleteFunc(group, func(s variant.Setting) bool { return s.Key == "players" || s.Key == "seats" })
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

type themeEntry struct {
	Name    svg.Theme             `json:"name"`
	Colours map[board.Seat]string `json:"colours"`
	Picture string                `json:"picture"`
}

type seatEntry struct {
	Name   board.Seat `json:"name"`
	Emblem string     `json:"emblem"`
}

func newCatalogue() (catalogue, error) {
	c := catalogue{Levels: levels}
	variants := variant.Variants()
	// Games with several presets come before those with one.
	slices.SortStableFunc(variants, func(a, b *variant.Variant) int {
		return cmp.Compare(min(len(b.Presets()), 2), min(len(a.Presets()), 2))
	})
	for _, v := range variants {
		for _, preset := range v.Presets() {
			r, err := variant.Parse(preset.Name)
			if err != nil {
				return catalogue{}, err
			}
			c.Presets = append(c.Presets, presetEntry{
				Name: preset.Name, Title: preset.Title, Variant: preset.Variant, Groups: houseRules(preset), Flies: flies(preset), Picture: svg.Draw(r),
			})
		}
	}
	for seat := range board.Seat(board.MaxSeats) {
		c.Seats = append(c.Seats, seatEntry{Name: seat, Emblem: svg.Emblem(seat)})
	}
	sample, err := variant.Parse("ludo/classic")
	for _, theme := range svg.Themes() {
		entry := themeEntry{Name: theme, Colours: map[board.Seat]string{}, Picture: svg.Draw(sample, theme)}
		for _, seat := range c.Seats {
			entry.Colours[seat.Name] = theme.Colour(seat.Name)
		}
		c.Themes = append(c.Themes, entry)
	}
	return c, err
}
