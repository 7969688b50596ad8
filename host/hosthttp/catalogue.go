package hosthttp

import (
	"context"
	"net/http"
	"slices"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/board/svg"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/internal/words"
	"github.com/homeward-go/homeward/variant"
)

func variants(w http.ResponseWriter, _ *http.Request) error {
	type entry struct {
		Name    string           `json:"name"`
		Presets []variant.Preset `json:"presets"`
	}
	list := []entry{}
	for _, v := range variant.Variants() {
		list = append(list, entry{v.Name(), v.Presets()})
	}
	return reply(w, http.StatusOK, list)
}

// withRules makes a route about the rules in the query.
func withRules(serve func(variant.Rules, http.ResponseWriter, *http.Request) error) route {
	return visited(func(_ context.Context, v *visit) error {
		v.client.charge(rulesCost)
		text := v.r.URL.Query().Get("rules")
		if err := words.CheckUTF8([]byte(text)); err != nil {
			return badRequest(err)
		}
		rules, err := variant.Parse(text)
		if err != nil {
			return badRequest(err)
		}
		return serve(rules, v.w, v.r)
	})
}

func describeRules(rules variant.Rules, w http.ResponseWriter, _ *http.Request) error {
	preset, values := rules.Preset(), map[string]string{}
	for _, setting := range preset.Settings {
		values[setting.Key] = rules.Value(setting.Key)
	}
	return reply(w, http.StatusOK, struct {
		Rules   string            `json:"rules"`
		Preset  variant.Preset    `json:"preset"`
		Values  map[string]string `json:"values"`
		Remarks []variant.Remark  `json:"remarks,omitempty"`
		Seats   []board.Seat      `json:"seats"`
		Tokens  int               `json:"tokens"`
		Dice    dice.Set          `json:"dice"`
	}{rules.String(), preset, values, rules.Remarks(), rules.Seats(), rules.Tokens(), rules.Dice()})
}

func plan(rules variant.Rules, w http.ResponseWriter, _ *http.Request) error {
	b := rules.Board()
	routes := make([][]board.Cell, b.Seats()) // with the places that lie aside
	for seat := range routes {
		for place := range b.Places() {
			routes[seat] = append(routes[seat], b.Cell(board.Seat(seat), board.Place(place)))
		}
	}
	return reply(w, http.StatusOK, struct {
		Cells  []board.CellInfo `json:"cells"`
		Routes [][]board.Cell   `json:"routes"`
		Plan   board.Layout     `json:"plan"`
	}{b.Cells, routes, b.Plan(rules.Tokens())})
}

func picture(rules variant.Rules, w http.ResponseWriter, r *http.Request) error {
	var opts []svg.Option
	if name := words.Clean(r.URL.Query().Get("theme")); name != "" {
		var names []string
		for _, theme := range svg.Themes() {
			names = append(names, string(theme))
		}
		if !slices.Contains(names, name) {
			return badRequest(words.Unknown("theme", name, names))
		}
		opts = append(opts, svg.Theme(name))
	}
	if text := r.URL.Query().Get("position"); text != "" {
		state, err := variant.ParseState(rules, text)
		if err != nil {
			return badRequest(err)
		}
		opts = append(opts, svg.Position(state))
	}
	return write(w, http.StatusOK, "image/svg+xml", []byte(svg.Draw(rules, opts...)))
}
