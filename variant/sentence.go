package variant

import (
	"slices"
	"strings"
)

// A Sentence states a rule for players. An option states its own through its
// [Setting]; a game, or a rule that several options shape, does so in
// [Rule.Sentences]. Package locale makes a page of them all.
type Sentence struct {
	// Code names it in catalogues. The part before any dot is its subject: it
	// replaces the earlier sentence on that subject, or that of the option with
	// that key. Every game begins with the subjects aim and turn, and score if
	// no rule changes the scores.
	Code string
	// Group is its heading. Those without one open the page.
	Group SettingGroup
	// When lists what must hold of the options in force, as in
	// "dice=2 safe!=off board=68,52". Nothing holds of an option without effect.
	When string
	// Text is English, in which {key} is an option's value. If it is empty,
	// nothing is said on the subject.
	Text string
}

// Sentences returns all that the rules may say, whatever their When. The zero
// Rules has those that games share.
func (r Rules) Sentences() []Sentence {
	all := slices.Clone(sharedSentences)
	if r.e == nil {
		return all
	}
	spec, _ := r.e.name.chosen.variant.spec(r.e.name.config)
	if r.e.hasOwnRepeats() {
		all = slices.DeleteFunc(all, func(s Sentence) bool { return strings.HasPrefix(s.Code, "third.") })
	}
	if slices.ContainsFunc(spec.Rules, func(rule Rule) bool { return rule.Score != nil }) {
		all = append(all, Sentence{Code: "score"})
	}
	for _, rule := range spec.Rules {
		all = append(all, rule.Sentences...)
	}
	return all
}

var sharedSentences = []Sentence{
	{Code: "aim", Text: "Be the first to bring all {tokens} of your tokens home."},
	{Code: "aim.single", When: "tokens=1", Text: "Be the first to bring your token home."},
	{Code: "aim.both", When: "tokens=2", Text: "Be the first to bring both your tokens home."},
	{Code: "aim.some", When: "to-win!=all", Text: "Be the first to bring {to-win} of your {tokens} tokens home."},
	{Code: "aim.teams", When: "teams=on", Text: "Race your tokens home. The first team in which both partners have finished wins."},
	{Code: "rounds", When: "rounds!=off", Text: "If no one has won when round {rounds} ends, the highest score wins."},
	{Code: "tokens", When: "teams=off"},
	{Code: "seats", Group: GroupPlayers, When: "seats!=auto", Text: "{seats:seat} play."},
	{
		Code: "teams", Group: GroupPlayers, When: "teams=on",
		Text: "Opposite seats are partners, and never capture each other. Once you have finished, you move your partner's tokens on your turns.",
	},
	{
		Code: "turn", Group: GroupDice,
		Text: "On your turn, roll and move one of your tokens by the count that you get. You must move if you can; a count that no token can play is lost.",
	},
	{Code: "turn.free", Group: GroupDice, When: "decline=on", Text: "On your turn, roll and move one of your tokens by the count that you get."},
	{
		Code: "third", Group: GroupDice, When: "third!=off",
		Text: "The third roll in a row that would earn another by what it shows is not played, and ends the turn.",
	},
	{Code: "third.six", Group: GroupDice, When: "third!=off again=six again!=doubles", Text: "The third 6 in a row is not played, and ends the turn."},
	{
		Code: "third.doubles", Group: GroupDice, When: "third!=off again=doubles again!=six",
		Text: "The third doubles in a row are not played, and end the turn.",
	},
	{
		Code: "penalty.last-moved", Group: GroupDice, When: "third=last-moved",
		Text: "The token that you moved last then goes back as if captured, unless it is home.",
	},
	{
		Code: "penalty.last-on-ring", Group: GroupDice, When: "third=last-on-ring",
		Text: "The token that you moved last then goes back as if captured, if it is on the ring.",
	},
	{
		Code: "penalty.moved", Group: GroupDice, When: "third=moved",
		Text: "The tokens that the first two moved then go back as if captured, unless they are home.",
	},
	{Code: "penalty.furthest", Group: GroupDice, When: "third=furthest", Text: "Your furthest token that is not home then goes back as if captured."},
	{Code: "penalty.all", Group: GroupDice, When: "third=all", Text: "All your tokens that are not home then go back as if captured."},
	{
		Code: "bank", Group: GroupDice, When: "bank!=off",
		Text: "When a roll earns another by what it shows, roll again before you move, until you hold four counts at most. Then play them in any order, each with any token.",
	},
	{
		Code: "at-once", Group: GroupDice, When: "bank=all",
		Text: "When a move earns a roll, make that at once too, and keep the counts that you have left.",
	},
	{
		Code: "roll-off", Group: GroupPlayers, When: "roll-off=on",
		Text: "Before the game everyone rolls once, and the highest begins. If several share the highest, they roll again.",
	},
	{Code: "decline", Group: GroupDice, When: "decline=on", Text: "You may always give up the counts that you have left instead of moving."},
	{Code: "to-win", When: "teams=off"},
	{
		Code: "score", Group: GroupFinishing, When: "rounds!=off",
		Text: "A token scores a point for each cell that it stands beyond its start. One that is home scores the length of the whole route on top.",
	},
	{Code: "tie", Group: GroupFinishing, When: "rounds!=off", Text: "Of equal scores, the one who plays later in the round wins."},
	{
		Code: "tie.teams", Group: GroupFinishing, When: "rounds!=off teams=on",
		Text: "Partners add up their scores. Of equal scores, the team that began later wins.",
	},
}
