package variant

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
)

// sharedSettings are the options of every variant.
var sharedSettings = []Setting{
	{
		Key: "players", Title: "Players", Group: GroupPlayers, Kind: Choice, Values: []string{"all", "2", "3", "4", "5", "6"}, Default: "all",
		Help:      "How many seats play; all is one on every arm.",
		Sentence:  "%s seats play.",
		ValueHelp: map[string]string{"all": ""},
	},
	{
		Key: "seats", Title: "Seats", Group: GroupPlayers, Kind: List, Values: seatNames(allSeats), Words: map[string]string{"auto": ""}, Default: "auto",
		Help:     "Which seats play, in place of players.",
		Sentence: "A seat plays if it is %s.",
		ValueHelp: map[string]string{
			"auto": "The option players chooses the seats.",
		},
	},
	{
		Key: "tokens", Title: "Tokens each", Group: GroupPlayers, Kind: Number, Min: 1, Max: 6, Default: "4",
		Help:      "Tokens for each seat.",
		Sentence:  "Each seat has %s tokens.",
		ValueHelp: map[string]string{"1": "Each seat has one token."},
	},
	{
		Key: "again", Title: "Roll again on", Group: GroupDice, Kind: List, Values: Values(againSix, againDoubles, againCapture, againGoal),
		Words: map[string]string{"never": ""}, Default: "never",
		Spellings: map[string]string{"6": "six", "sixes": "six", "double": "doubles", "captures": "capture", "home": "goal"},
		Help:      "What earns another roll.",
		ValueHelp: map[string]string{
			"six":     "A 6 earns another roll.",
			"doubles": "Doubles earn another roll.",
			"capture": "A capture earns another roll.",
			"goal":    "Bringing a token home earns another roll.",
			"never":   "None of these earns another roll.",
		},
	},
	{
		Key: "third", Title: "Third six or doubles", Group: GroupDice, Kind: Choice, Default: string(thirdOff),
		Values:    Values(thirdOff, thirdLoseTurn, thirdLastMoved, thirdLastOnRing, thirdMoved, thirdFurthest, thirdAll),
		Spellings: map[string]string{"farthest": "furthest"},
		Help:      "What a third six or doubles in a row costs: the turn, and which tokens go back.",
		ValueHelp: map[string]string{
			"off":          "A third repeating roll in a row is played like any other.",
			"lose-turn":    "A third repeating roll in a row ends the turn.",
			"last-moved":   "A third repeating roll in a row ends the turn, and the token moved last goes back.",
			"last-on-ring": "A third repeating roll in a row ends the turn, and the token moved last goes back if it is on the ring.",
			"moved":        "A third repeating roll in a row ends the turn, and the tokens moved by those rolls go back.",
			"furthest":     "A third repeating roll in a row ends the turn, and the furthest token that is not home goes back.",
			"all":          "A third repeating roll in a row ends the turn, and every token that is not home goes back.",
		},
	},
	{
		Key: "finish", Title: "Reaching the goal", Group: GroupFinishing, Kind: Choice, Values: Values(finishExact, finishBounce, finishAny), Default: string(finishExact),
		Help: "Whether a count that overshoots the goal is unplayable, bounces back, or gets home.",
		ValueHelp: map[string]string{
			"exact":  "It takes an exact count to get home.",
			"bounce": "A token that overshoots the goal goes back by the steps left over.",
			"any":    "Any count that is high enough gets home.",
		},
	},
	{
		Key: "tries", Title: "Tries to get out", Group: GroupEntering, Kind: Number, Min: 1, Max: 3, Default: "1",
		Help:      "Rolls in a turn for a seat that has no token to move.",
		Sentence:  "A seat with no token to move has %s tries to bring one out.",
		ValueHelp: map[string]string{"1": ""},
	},
	{
		Key: "head-start", Title: "Head start", Group: GroupEntering, Kind: Switch, Default: "off",
		Help: "Each seat begins with one token on its start.",
	},
	{
		Key: "play-on", Title: "Play on for ranks", Group: GroupFinishing, Kind: Switch, Default: "off",
		Help: "The game goes on until every seat has a rank.",
	},
	{
		Key: "teams", Title: "Teams", Group: GroupPlayers, Kind: Switch, Default: "off",
		Help: "Opposite seats are partners, and win together.",
	},
	toWinSetting, roundsSetting, bankSetting, rollOffSetting, declineSetting,
}

func seatNames(seats seatSet) []string { return Values(seats.list()...) }

// sharedOptions is sharedSettings as the engine reads them.
type sharedOptions struct {
	seats                    seatSet
	tokens, tries, toWin     uint8
	again                    againOn
	third                    penalty
	finish                   finishing
	bank                     banking
	headStart, playOn, teams bool
	rollsOff, mayDecline     bool
	added                    []Rule // the options that are written as rules
	layout                   layoutID
}

func readShared(c Config, spec *Spec) (sharedOptions, error) {
	again := func(cause cause) bool { return slices.Contains(c.List("again"), string(cause)) }
	opts := sharedOptions{
		tokens: uint8(c.Int("tokens")), tries: uint8(c.Int("tries")),
		again: againOn{again(againSix), again(againDoubles), again(againCapture), again(againGoal)},
		third: penalty(c.Value("third")), finish: finishing(c.Value("finish")),
		headStart: c.On("head-start"), playOn: c.On("play-on"), teams: c.On("teams"),
		bank: banking(slices.Index(bankSetting.Values, c.Value("bank"))), rollsOff: c.On("roll-off"), mayDecline: c.On("decline"),
	}
	arms := spec.Board.Seats()
	seats, seatsKey, err := readSeats(c, arms)
	opts.seats = seats
	faults := []error{err}
	fault := func(key, other, code, text string, pairs ...string) {
		faults = append(faults, c.Refuse([]string{key, other}, code, text, pairs...))
	}
	nDice, thoseDice := strconv.Itoa(spec.Dice.N), c.named("dice", spec.Dice.N, "as in this game")
	if opts.again.doubles && spec.Dice.N != 2 {
		fault("again", "dice", "needs-two-dice", "{option} needs two dice, not "+thoseDice, "dice", nDice)
	}
	if n := seats.len() * int(opts.tokens); n > maxSlots {
		fault("tokens", seatsKey, "too-many-tokens", "{option} with "+c.text(seatsKey)+" makes {tokens} tokens for {seats} seats; the most is {max}",
			"tokens", strconv.Itoa(n), "seats", strconv.Itoa(seats.len()), "max", strconv.Itoa(maxSlots))
	}
	switch {
	case opts.teams && (arms < 4 || arms%2 != 0):
		fault("teams", "arms", "needs-even-arms", "{option} needs four or six arms, not "+c.named("arms", arms, "arms"), "arms", strconv.Itoa(arms))
	case opts.teams && err == nil && seats.len() != arms:
		fault("teams", seatsKey, "needs-every-seat", "{option} needs a seat on every arm, not {other}")
	}
	if opts.toWin = uint8(cmp.Or(c.Int("to-win"), c.Int("tokens"))); opts.toWin > opts.tokens {
		fault("to-win", "tokens", "needs-tokens", "{option} needs that many tokens, not {other}")
	} else if opts.toWin < opts.tokens {
		opts.added = append(opts.added, toWin(int(opts.toWin)))
	}
	if limit := c.Int("rounds"); limit > 0 {
		opts.added = append(opts.added, rounds(limit))
	}
	if opts.rollsOff {
		opts.added, faults = append(opts.added, rollOffFacts(seats, spec.Dice)), append(faults, c.Needs("roll-off", "rounds", "off"))
	}
	if opts.bank == bankAll && spec.FullRoll {
		fault("bank", "full-roll", "needs", "{option} needs full-roll=off, not {other}", "wanted", "full-roll=off")
	}
	if opts.bank != bankOff {
		if spec.Dice.N != 1 {
			fault("bank", "dice", "needs-one-die", "{option} needs one die, not "+thoseDice, "dice", nDice)
		}
		if spec.Combine != CombineOff {
			fault("bank", "combine", "needs-single-dice", "{option} needs combine=off")
		}
	}
	opts.layout, err = layOut(slices.Concat(spec.Rules, opts.added), spec.Dice)
	return opts, errors.Join(append(faults, err)...)
}

// readSeats returns the seats in play, and the key of the option that chose them.
func readSeats(c Config, arms int) (seats seatSet, key string, err error) {
	players := c.Int("players")
	for _, name := range c.List("seats") {
		seat, _ := board.ParseSeat(name)
		seats |= setOf(seat)
	}
	tooFewArms := func(key string) error {
		return c.Refuse([]string{key, "arms"}, "needs-larger-board", "{option} needs a larger board than "+c.named("arms", arms, "arms"), "arms", strconv.Itoa(arms))
	}
	switch {
	case seats == 0 && players > arms:
		return 0, "players", tooFewArms("players")
	case seats == 0:
		return seating(players, arms), "players", nil
	case seats.len() < 2:
		err = c.Refuse([]string{"seats"}, "needs-two-seats", "{option} needs two or more seats")
	case seats>>arms != 0:
		err = tooFewArms("seats")
	case players != 0 && players != seats.len():
		err = c.Refuse([]string{"seats", "players"}, "contradicts", "{option} contradicts {other}")
	}
	return seats, "seats", err
}

// seating spreads two or three players evenly if it can. Otherwise they take
// the first seats; no number means all.
func seating(players, arms int) seatSet {
	if players == 0 {
		players = arms
	}
	gap := 1
	if players <= 3 && arms%players == 0 {
		gap = arms / players
	}
	var seats seatSet
	for i := range players {
		seats |= setOf(board.Seat(i * gap))
	}
	return seats
}

// settleSeats rewrites players and seats so that equal rules have equal values.
func settleSeats(c Config, seats seatSet, arms int) {
	c.values["players"], c.values["seats"] = "all", "auto"
	switch {
	case seats != seating(seats.len(), arms):
		c.values["seats"] = strings.Join(seatNames(seats), ",")
	case seats.len() < arms:
		c.values["players"] = strconv.Itoa(seats.len())
	}
}
