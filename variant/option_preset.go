package variant

import (
	"slices"
	"strconv"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// A Preset describes a named set of options, for help and settings screens.
type Preset struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Variant string `json:"variant"` // the name of its variant
	// Settings has every option that can be changed, with this preset's value
	// as its Default. It leaves out shared values that no board or dice of the
	// game could take.
	Settings []Setting `json:"settings"`
}

// Presets describes the variant's presets, starting with the variant itself.
func (v *Variant) Presets() []Preset {
	var list []Preset
	for _, p := range v.all() {
		list = append(list, p.describe())
	}
	return list
}

func (p *preset) describe() Preset {
	p.measure.Do(p.findLimits)
	described := Preset{Name: p.name, Title: p.title, Variant: p.variant.Name()}
	config := p.current()
	// A setting that is added leaves the earlier ones at their indices.
	offered := config.offered()
	slices.SortStableFunc(offered, func(a, b Setting) int { return int(lanes.Bit(a.Added)) - int(lanes.Bit(b.Added)) })
	for _, s := range offered {
		s = s.clone()
		s.Default = config.values[s.Key]
		s.Values = slices.DeleteFunc(s.Values, func(value string) bool {
			if p.neverWorks(s.Key, value) {
				delete(s.ValueHelp, value)
				return true
			}
			return false
		})
		described.Settings = append(described.Settings, s)
	}
	return described
}

func (p *preset) neverWorks(key, value string) bool {
	switch key {
	case "players":
		n, _ := strconv.Atoi(value)
		return n > p.mostArms
	case "seats":
		seat, _ := board.ParseSeat(value)
		return int(seat) >= p.mostArms
	case "again":
		return value == string(AgainDoubles) && !p.twoDice
	case "bank":
		return value == "on" && !p.oneDie && !hasKey(p.variant.taken, key)
	case "teams":
		return value == "on" && p.mostArms < 4
	}
	return false
}

// findLimits builds the game with each of its own options changed in turn.
func (p *preset) findLimits() {
	base, changes := p.current(), []Option{{}}
	for _, s := range base.settings[len(p.variant.shared):] {
		values := s.Values
		if s.Kind == Number {
			values = []string{strconv.Itoa(s.Min), strconv.Itoa(s.Max)}
		}
		for _, value := range values {
			changes = append(changes, Set(s.Key, value))
		}
	}
	for _, change := range changes {
		config, _ := base.with([]Option{change})
		// A contradiction still gives the board and the dice.
		if spec, _ := p.variant.spec(config); spec.Board != nil {
			p.mostArms, p.twoDice = max(p.mostArms, spec.Board.Seats()), p.twoDice || spec.Dice.N == 2
			p.oneDie = p.oneDie || spec.Dice.N == 1
		}
		if p.mostArms == board.MaxSeats && p.oneDie && p.twoDice {
			return // there is no more to find, and each build makes a board
		}
	}
}
