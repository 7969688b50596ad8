package variant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant/internal/lanes"
)

// String returns the position's text, which [ParseState] reads back: each
// seat's places by token, then whose turn it is or who won, then whatever else
// the state holds.
//
//	red=-,-,13,56 blue=-,-,-,4 turn=red
func (s State) String() string {
	s.probe.refuse()
	var fields []string
	add := func(key, value string) {
		if value != "" {
			fields = append(fields, key+"="+value)
		}
	}
	for _, seat := range s.seats.list() {
		add(seat.String(), s.placesText(s.word(s.base(seat))))
	}
	if s.over() {
		add("winner", s.turn.String())
	} else {
		add("turn", s.turn.String())
	}
	for _, f := range turnFields {
		add(f.key, f.write(&s))
	}
	// The winners' finish goes without saying.
	if finished := s.standing.finished(); !s.over() || s.standing&stopped != 0 || finished != s.team(s.turn) {
		add("finished", s.rankedList(finished, 1))
	}
	add("resigned", s.rankedList(s.standing.resigned(), -1))
	if s.standing&stopped != 0 {
		var ranks []string
		for _, seat := range s.seats.list() {
			ranks = append(ranks, strconv.Itoa(s.Rank(seat)))
		}
		add("ranks", strings.Join(ranks, ","))
	}
	add(memo.Key, numberText(s.layout.spare().get(s.facts)))
	for _, field := range s.layout.fields() {
		switch value := field.get(s.facts); {
		case field.Key == rollKey:
		case field.Max > 0:
			add(field.Key, numberText(value))
		default:
			add(field.Key, strings.Join(seatNames(seatSet(value)), ","))
		}
	}
	return strings.Join(fields, " ")
}

// MarshalText returns the position's text. Reading it back takes the rules, so
// use [ParseState].
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s *State) placesText(word uint64) string {
	places := make([]string, min(s.tokens, MaxTokens))
	for token := range places {
		places[token] = placeOf(lanes.At(word, uint(token))).String()
	}
	return strings.Join(places, ",")
}

// rankedList names seats in order of rank, rising or falling, which is the
// order in which they finished or resigned.
func (s *State) rankedList(set seatSet, direction int) string {
	seats := set.list()
	slices.SortStableFunc(seats, func(a, b board.Seat) int { return direction * (s.Rank(a) - s.Rank(b)) })
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = seat.String()
	}
	return strings.Join(names, ",")
}

// A turnField is one of the things that say how far a turn has come, as a
// position's text has it.
type turnField struct {
	key   string
	write func(s *State) string // empty to leave the field out
	read  func(p *stateParser, key string)
	// needs returns what the field needs and the position or the rules lack.
	needs func(p *stateParser) string
}

// noCountsText stands for a roll that gave none, and is played by an offer.
const noCountsText = "none"

// turnFields is in the order of the text. Each is read after those before it.
var turnFields = []turnField{
	{
		key: "counts", needs: needs(gameGoesOn),
		write: func(s *State) string {
			switch {
			case s.bothDice:
				return s.counts.join("+")
			case s.Phase() == Moving && s.counts.Len() == 0:
				return noCountsText
			}
			return s.Counts().join(",")
		},
		read: (*stateParser).readCounts,
	},
	{
		key: "kept", needs: needs(gameGoesOn, noCounts, need{"rules that keep counts", func(p *stateParser) bool { return p.e.bank != bankOff || p.e.open }}),
		write: func(s *State) string { return s.Kept().join(",") },
		read:  (*stateParser).readCounts,
	},
	{
		key: "again", needs: needs(gameGoesOn, need{"counts", func(p *stateParser) bool { return hasCounts.met(p) || p.e.bank == bankAll || p.e.open }}),
		write: func(s *State) string { return onText(s.RollsAgain()) },
		read:  func(p *stateParser, key string) { p.s.flags |= earnedRoll * turnFlags(lanes.Bit(p.on(key))) },
	},
	{
		key: "whole", needs: needs(hasCounts, need{"rules that ask for a whole roll", func(p *stateParser) bool { return p.e.afterRoll != nil }}),
		write: func(s *State) string { return onText(s.wholeRoll) },
		read:  func(p *stateParser, key string) { p.s.wholeRoll = p.on(key) },
	},
	{
		key: rollKey, needs: needs(gameGoesOn, need{"rules that remember it", func(p *stateParser) bool { return p.e.rollBits != 0 }}, hasCounts),
		write: func(s *State) string { return s.Roll().String() },
		read:  (*stateParser).readRoll,
	},
	{
		key: "run", needs: needs(gameGoesOn, need{"rules that punish a third roll", func(p *stateParser) bool { return p.e.countsRuns }}),
		write: func(s *State) string { return numberText(uint64(s.Run())) },
		read: func(p *stateParser, key string) {
			p.s.flags |= turnFlags(p.number(key, 2+uint64(lanes.Bit(p.e.third == thirdOff)))) * oneRun
		},
	},
	{
		key: "tries", needs: needs(gameGoesOn, need{"rules with more than one try", func(p *stateParser) bool { return p.e.tries > 1 }}),
		write: func(s *State) string {
			if s.flags&triesBits == triesBits {
				return "over"
			}
			return numberText(uint64(s.Tries()))
		},
		read: func(p *stateParser, key string) {
			if p.fields[key] == "over" {
				p.s.flags |= triesBits
			} else {
				p.s.flags |= turnFlags(p.number(key, uint64(p.e.tries)-1)) * oneTry
			}
		},
	},
	{
		key: "moved",
		needs: needs(need{"a run, and a penalty that sends moved tokens back", func(p *stateParser) bool {
			return p.s.Run() > 0 && p.e.third.marksTokens()
		}}),
		write: func(s *State) string { return tokensText(s.moved) },
		read: func(p *stateParser, key string) {
			if p.s.moved = p.tokens(key); p.e.third != thirdMoved && p.e.joiners == nil && !p.e.open && p.s.moved&(p.s.moved-1) != 0 {
				p.fault(key, "only one token can have moved last")
			}
		},
	},
	{
		key: "advanced", needs: needs(hasCounts, need{"rules that combine dice only", func(p *stateParser) bool { return p.e.Combine == CombineOnly || p.e.open }}),
		write: func(s *State) string { return tokensText(s.advanced) },
		read:  func(p *stateParser, key string) { p.s.advanced = p.tokens(key) },
	},
	{
		key: "stacked", needs: needs(hasCounts, need{"rules that remember stacks", func(p *stateParser) bool { return p.e.mates }}),
		write: func(s *State) string {
			if s.stacked() == 0 {
				return ""
			}
			return s.placesText(s.stacked())
		},
		read: func(p *stateParser, key string) { p.s.setStacked(p.places(key)) },
	},
	{
		key: "late", needs: needs(gameGoesOn, need{"rules that remember arrivals", func(p *stateParser) bool { return p.e.remember&RememberArrivals != 0 }}),
		write: func(s *State) string { return strings.Join(seatNames(s.earlierCameLast), ",") },
		read: func(p *stateParser, key string) {
			for _, seat := range p.seats(key) {
				if p.s.earlierCameLast |= setOf(seat); !p.e.contested(&p.s, seat) {
					p.fault(key, "%v's start does not hold one token each of two rivals", seat)
				}
			}
		},
	},
}

// stateKeys returns the keys that a position may have under any rules, but for the seats.
func stateKeys() []string {
	keys := []string{"turn", "winner"}
	for _, f := range turnFields {
		keys = append(keys, f.key)
	}
	return append(keys, "finished", "resigned", "ranks")
}

type need struct {
	what string
	met  func(p *stateParser) bool
}

var (
	gameGoesOn = need{"a game that is not over", func(p *stateParser) bool { return !p.s.over() }}
	hasCounts  = need{"counts", func(p *stateParser) bool { return p.fields["counts"] != "" }}
	noCounts   = need{"a position with no counts", func(p *stateParser) bool { return p.fields["counts"] == "" }}
)

func needs(all ...need) func(*stateParser) string {
	return func(p *stateParser) string {
		var texts []string
		for _, n := range all {
			if !n.met(p) {
				texts = append(texts, n.what)
			}
		}
		return strings.Join(texts, ", and ")
	}
}

func onText(on bool) string {
	if on {
		return "on"
	}
	return ""
}

func numberText(n uint64) string { return strings.TrimLeft(strconv.FormatUint(n, 10), "0") }

func tokensText(set uint8) string {
	var numbers []string
	for ; set != 0; set &= set - 1 {
		numbers = append(numbers, strconv.Itoa(int(lanes.Lowest(set))+1))
	}
	return strings.Join(numbers, ",")
}
