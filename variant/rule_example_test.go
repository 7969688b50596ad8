package variant_test

import (
	"fmt"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/ludo"
	"github.com/homeward-go/homeward/variant"
)

// The first token home wins.
var firstHome = variant.Rule{
	Finished: func(r variant.Rules, s variant.State, seat board.Seat) bool {
		for token := range r.Tokens() {
			if r.Board().Home(s.Place(seat, token)) {
				return true
			}
		}
		return false
	},
}

var sprint = ludo.Register("ludo/sprint", "Sprint", ludo.Classic, ludo.With(firstHome))

func ExampleRule() {
	rules, _ := ludo.New(sprint, ludo.Players(2))
	s, _ := variant.ParseState(rules, "red=-,-,-,54 blue=-,-,-,- turn=red")
	s = rules.Roll(s, dice.Of(2), nil)
	s = rules.Move(s, rules.AppendMoves(nil, s)[0], nil)
	fmt.Println(rules)
	fmt.Println(s)
	// Output:
	// ludo/sprint players=2
	// red=-,-,-,56 blue=-,-,-,- winner=red
}

// Place 30 throws a token back to 20, where it lands as usual.
var trapdoor = variant.Rule{
	Land: func(_ variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
		if p.To() == 30 {
			l.Next, l.To, l.Note = variant.Return, 20, "trapped"
		}
		return l
	},
}

var trap = ludo.Register("ludo/trap", "Trapdoor", ludo.Classic, ludo.With(trapdoor))

func ExampleLanding() {
	rules, _ := ludo.New(trap, ludo.Players(2))
	s, _ := variant.ParseState(rules, "red=-,-,-,27 blue=-,-,-,46 turn=red")
	s = rules.Roll(s, dice.Of(3), nil)
	var log variant.Log
	rules.Move(s, rules.AppendMoves(nil, s)[0], &log)
	for _, e := range log {
		fmt.Println(e.Kind, e.Seat, e.From, e.To)
	}
	// Output:
	// stepped red 27 30
	// trapped red 30 30
	// sent-back red 30 20
	// captured blue 46 -
	// roll-again red 0 0
}

func smallBoard() *board.Board {
	b, err := board.Cross{
		Arms: 3, Arm: 9, Exit: 25, Column: 3,
		Safe:      []int{0, 5},
		Shortcuts: []board.Shortcut{{From: 3, To: 12}},
	}.Board()
	if err != nil {
		panic(err)
	}
	return b
}

var small = ludo.Register("ludo/small", "Three arms", ludo.Classic, ludo.OnBoard(smallBoard()))

func ExampleOnBoard() {
	rules, _ := ludo.New(small, ludo.Tokens(1), ludo.HeadStart(true))
	s := rules.Roll(rules.Start(), dice.Of(3), nil)
	fmt.Println(rules.Seats(), rules.AppendMoves(nil, s))
	// Output: [red yellow blue] [red1:0-12/3]
}

func ExampleRules() {
	rules, _ := variant.Parse("aeroplane players=2")
	s, _ := variant.ParseState(rules, "red=-,-,2,10 blue=-,-,-,7 turn=red")
	s = rules.Roll(s, dice.Of(3), nil)
	for _, m := range rules.AppendMoves(nil, s) {
		fmt.Println(m, "leads to", rules.Move(s, m, nil))
	}
	// Output:
	// red3:2-9/3 leads to red=-,-,9,10 blue=-,-,-,7 turn=blue
	// red4:10-33/3 leads to red=-,-,2,33 blue=-,-,-,- turn=blue
}

func ExampleVariant_Presets() {
	for _, v := range variant.Variants() {
		if v.Name() != "aeroplane" {
			continue
		}
		for _, s := range v.Presets()[0].Settings[15:17] {
			fmt.Println(s.Key, s.Kind, s.Values, s.Default)
		}
	}
	// Output:
	// board choice [pad cross traditional] pad
	// takeoff list [1 2 3 4 5 6] 6
}
