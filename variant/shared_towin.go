package variant

import "github.com/homeward-go/homeward/board"

var toWinSetting = Setting{
	Key: "to-win", Title: "Tokens home to win", Group: GroupFinishing, Kind: Number, Min: 1, Max: 6,
	Words: map[string]string{"all": ""}, Default: "all", Added: true,
	Help:      "A seat finishes when this many of its tokens are home.",
	Sentence:  "A seat finishes when it has %s of its tokens home.",
	ValueHelp: map[string]string{"all": "Every token must come home."},
}

// toWin finishes a seat that has some tokens home.
func toWin(tokens int) Rule {
	return Rule{Finished: func(r Rules, s State, seat board.Seat) bool { return r.HomeOf(s, seat).Len() >= tokens }}
}
