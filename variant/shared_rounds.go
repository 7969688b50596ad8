package variant

var roundsSetting = Setting{
	Key: "rounds", Title: "Rounds", Group: GroupFinishing, Kind: Number, Min: 1, Max: 250,
	Words: map[string]string{"off": ""}, Default: "off", Added: true,
	Help:      "After this many rounds the game ends on score.",
	Sentence:  "The game ends on score after round %s.",
	ValueHelp: map[string]string{"off": "The game goes on until it is won."},
}

var reasonRounds = NewReason("rounds", "the last round has been played")

// rounds ends the game on score after some rounds. A round ends whenever the
// turn passes to an earlier seat.
func rounds(limit int) Rule {
	ended := Fact{Key: "rounds", Max: limit}
	return Rule{
		Facts: []Fact{ended},
		EndTurn: func(_ Rules, s State, end TurnEnd) TurnEnd {
			if s.Turn() < end.Seat {
				n := end.Facts.Get(ended) + 1
				if end.Facts = end.Facts.With(ended, n); n >= limit && !end.Over {
					end.Over, end.Why = true, reasonRounds
				}
			}
			return end
		},
	}
}
