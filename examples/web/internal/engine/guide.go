package engine

import (
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// A guide shows the rules in force. It knows no game: what it says of play it
// finds out by playing, and the rest comes from the options' own descriptions.
type guide struct {
	Preset string `json:"preset"`
	Rules  string `json:"rules"`
	// Changed says that some house rule differs from the preset's.
	Changed bool         `json:"changed"`
	Seats   []board.Seat `json:"seats"`
	Tokens  int          `json:"tokens"`
	// ToWin is how many tokens at home finish a seat, or 0 if that is not how it finishes.
	ToWin    int                       `json:"toWin"`
	Partners map[board.Seat]board.Seat `json:"partners"`
	Facts    []variant.Fact            `json:"facts"`
	// Entries lists what a token may spend to leave the yard.
	Entries  []variant.Counts `json:"entries"`
	Throws   []throw          `json:"throws"`
	Route    string           `json:"route"`
	Scenery  *scenery         `json:"scenery"`
	Scenes   []scene          `json:"scenes"`
	Sections []section        `json:"sections"`
	Remarks  []variant.Remark `json:"remarks"`
}

// A throw is one face of a game's only die, and what comes of it.
type throw struct {
	Face   int            `json:"face"`
	Chance float64        `json:"chance"`
	Counts variant.Counts `json:"counts"`
	Again  bool           `json:"again"`
}

// A section has a sentence for each option of a group that is in force.
type section struct {
	Title     variant.SettingGroup `json:"title"`
	Sentences []string             `json:"sentences"`
}

func newGuide(text string, theme svg.Theme) (guide, error) {
	r, err := variant.Parse(text)
	if err != nil {
		return guide{}, err
	}
	st := newStage(r)
	g := guide{
		Preset: r.Preset().Name, Rules: r.String(), Seats: r.Seats(), Tokens: r.Tokens(), Partners: partners(r), Facts: r.Facts(),
		ToWin: st.toWin(), Entries: st.entries(), Throws: st.throws(), Scenes: st.scenes(), Remarks: r.Remarks(),
		Route: svg.Draw(r, theme, svg.Route(st.seat), svg.Title("The route")), Scenery: newScenery(r, theme),
	}
	for _, group := range houseRules(r.Preset()) {
		sec := section{Title: group[0].Group}
		for _, setting := range group {
			g.Changed = g.Changed || r.Value(setting.Key) != setting.Default
			if sentence := r.Explain(setting.Key); sentence != "" {
				sec.Sentences = append(sec.Sentences, sentence)
			}
		}
		if sec.Sentences != nil {
			g.Sections = append(g.Sections, sec)
		}
	}
	return g, nil
}

// entries tries every roll on a full yard, if the game begins with any token there.
func (st stage) entries() (entries []variant.Counts) {
	s, ok := st.position(nil)
	if !ok || st.rest != board.Yard {
		return nil
	}
	for _, outcome := range st.outcomes {
		rolled := st.rules.Roll(s, outcome.Roll, nil)
		moves := st.rules.AppendMoves(nil, rolled)
		for _, next := range st.outcomes {
			if rolled.Kept().Len() > 0 { // it is played with the next roll
				moves = st.rules.AppendMoves(moves, st.rules.Roll(rolled, next.Roll, nil))
			}
		}
		for _, m := range moves {
			if !slices.Contains(entries, m.Counts()) {
				entries = append(entries, m.Counts())
			}
		}
	}
	return entries
}

// throws describes a game's only die, unless it is a fair one whose faces count as they read.
func (st stage) throws() (throws []throw) {
	s, ok := st.position(layout{st.seat: {1}})
	if !ok || st.rules.Dice().N > 1 {
		return nil
	}
	ordinary := st.rules.Dice().Look == dice.Pips
	for _, outcome := range st.outcomes {
		var log variant.Log
		rolled := st.rules.Roll(s, outcome.Roll, &log)
		again := rolled.RollsAgain() || rolled.Kept().Len() > 0
		throws = append(throws, throw{Face: outcome.Roll.Face(0), Chance: outcome.Chance, Counts: log[0].Counts, Again: again})
		ordinary = ordinary && outcome.Ways == st.outcomes[0].Ways && log[0].Counts == variant.CountsOf(variant.Die(outcome.Roll.Face(0)))
	}
	if ordinary {
		return nil
	}
	return throws
}

// toWin brings one token after another home, until the seat finishes.
func (st stage) toWin() int {
	b := st.rules.Board()
	var home []board.Place
	for next := b.Last(); len(home) < st.rules.Tokens(); home = append(home, next) {
		if len(home) > 0 && b.Info(st.seat, next).Kind == board.Parking {
			next-- // each holds one
		}
		for _, p := range st.probes {
			if p.ways == nil || b.Home(p.from) || p.ways[0].end() != next {
				continue
			}
			if t, ok := st.try(layout{st.seat: append([]board.Place{p.from}, home...)}, p.spend); ok && t.has(variant.Finished) {
				return len(home) + 1
			}
		}
	}
	return 0
}
