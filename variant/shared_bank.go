package variant

var bankSetting = Setting{
	Key: "bank", Title: "Keep counts", Group: GroupDice, Kind: Switch, Default: "off", Added: true,
	Help: "After a repeating roll the seat rolls again first, and then spends all its counts in any order.",
}

// bank keeps the count of a repeating roll. The roll that gives a fourth count
// never repeats, since a state holds no more.
var bank = Rule{Throw: func(_ Rules, s State, t Throw) Throw {
	t.Repeats = t.Repeats && s.Kept().Len()+t.Counts.Len() < maxCounts
	t.Keep = t.Repeats
	return t
}}
