package cardrace

import (
	"strconv"

	"github.com/homeward-go/homeward/dice"
	"github.com/homeward-go/homeward/variant"
)

// deck has how many there are of each card, from the 1 up.
var deck = [...]int{5, 4, 4, 4, 4, 0, 4, 4, 0, 4, 4, 4, 4}

// drawn counts those of each card that are out of the deck, as in drawn-7=2.
var drawn = func() (facts [len(deck)]variant.Fact) {
	for i, n := range deck {
		facts[i] = variant.Fact{Key: "drawn-" + strconv.Itoa(i+1), Max: n}
	}
	return facts
}()

func drawnFacts() (facts []variant.Fact) {
	for i, fact := range drawn {
		if deck[i] > 0 {
			facts = append(facts, fact)
		}
	}
	return facts
}

// left returns how many of each card the deck still has, and how many in all.
func left(facts variant.Facts) (each [len(deck)]int, all int) {
	for i, n := range deck {
		if n > 0 {
			each[i] = n - facts.Get(drawn[i])
			all += each[i]
		}
	}
	return each, all
}

func cardsLeft(_ variant.Rules, s variant.State, set dice.Set) dice.Set {
	if each, all := left(s.Facts()); all > 0 {
		set.Weights = dice.WeightsOf(each[:]...)
	}
	return set
}

// Shuffled is the event of drawing the last card, after which the deck is whole again.
const Shuffled variant.EventKind = "shuffled"

func draw(_ variant.Rules, s variant.State, roll dice.Roll, _ variant.Counts) variant.Change {
	facts, card := s.Facts(), roll.Face(0)-1
	n := facts.Get(drawn[card]) + 1
	if facts = facts.With(drawn[card], n); n < deck[card] {
		return variant.Change{Facts: facts}
	}
	if _, all := left(facts); all > 0 {
		return variant.Change{Facts: facts}
	}
	for _, fact := range drawn {
		facts = facts.With(fact, 0)
	}
	return variant.Change{Facts: facts, Note: Shuffled}
}
