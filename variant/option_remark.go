package variant

import (
	"slices"
	"strings"
)

// A RemarkCode says what a [Remark] warns of.
type RemarkCode string

// The kinds of remark.
const (
	NoEffect RemarkCode = "no-effect" // an option does nothing in this mix
	ActsAs   RemarkCode = "acts-as"   // an option plays as another of its values does
	MayLock  RemarkCode = "may-lock"  // a game may get stuck; see [Rules.Stuck]
)

// A Remark is a note on a mix of options that is legal, but may not be what its
// user meant. A front end shows it where it would show an [OptionError].
type Remark struct {
	Code RemarkCode `json:"code"`
	// Keys has the option that the remark is about, then those that cause it.
	// It is empty for a lock that no option is known to cause.
	Keys []string `json:"keys"`
	// Like is a value of that option with which the game would play the same.
	// It is empty if any would, and for a lock.
	Like string `json:"like,omitempty"`
	Text string `json:"text"`
	// Args has that "option" with its value, the "others" as in a rule text,
	// and as "like" the option that it acts as.
	Args Args   `json:"args,omitempty"`
	Why  Reason `json:"why"`
}

// String returns the remark's Text.
func (r Remark) String() string { return r.Text }

// Remarks returns what may mislead in the rules' mix of options, leaving out an
// idle option that the preset itself has. Most remarks are those that the game
// declares through its [Config]. Locks are also looked for, in any game, by
// playing a few at random, so the first call takes some milliseconds.
func (r Rules) Remarks() []Remark {
	if r.e == nil {
		return nil
	}
	name := r.e.name
	preset := name.chosen.current()
	inPreset := name.chosen.variant.remarks(preset)
	remarks := slices.DeleteFunc(name.chosen.variant.remarks(name.config), func(remark Remark) bool {
		if remark.Code == MayLock {
			return false
		}
		s, _ := name.config.setting(remark.Keys[0])
		value := name.config.values[s.Key]
		// Such a value asks for nothing, so it cannot disappoint.
		unused := s.Added && value == s.Default || remark.Like == "" && value == preset.values[s.Key]
		return unused || slices.ContainsFunc(inPreset, func(other Remark) bool { return other.Text == remark.Text })
	})
	if !slices.ContainsFunc(remarks, func(remark Remark) bool { return remark.Code == MayLock }) {
		if position := lockedInPlay(r); position != "" {
			why := reasonOf(Because(ErrStuck, "no seat can ever move from {position}", "case", "position", "position", position))
			remarks = append(remarks, Remark{Code: MayLock, Keys: []string{}, Text: "the game may lock: " + why.Text, Why: why})
		}
	}
	return remarks
}

// InForce returns the value that an option acts as in these rules, for a page
// that explains them. It is "" if the game lacks the option, or it has no effect.
func (r Rules) InForce(key string) string {
	if r.e == nil {
		return ""
	}
	c := r.e.name.config
	for _, remark := range r.e.name.chosen.variant.remarks(c) {
		switch {
		case remark.Code == MayLock || remark.Keys[0] != key:
		case remark.Code == NoEffect:
			return ""
		default:
			return remark.Like
		}
	}
	return c.values[key]
}

// lockedInPlay returns a position in which a random game got stuck, or "".
var lockedInPlay = PerRules(func(r Rules) string {
	const rollsInAll, rollsInGame = 10_000, 2_000
	for seed, left := uint64(0), rollsInAll; left > 0; seed++ {
		end, rolls := r.Playout(r.Start(), seed, rollsInGame)
		if r.Stuck(end) {
			return end.String()
		}
		left -= max(rolls, 1)
	}
	return ""
})

// remarks builds the game once more, this time listening.
func (v *Variant) remarks(c Config) []Remark {
	c.remarks = new([]Remark)
	if spec, _ := v.spec(c); spec.Board != nil {
		shared := v.forEngine(c)
		shared.settings = v.shared // so that none is about a key that the game has taken
		remarkOnShared(shared, &spec)
	}
	return *c.remarks
}

// NoEffect notes, for [Rules.Remarks], that the option key does nothing, because
// of the options others: the game plays as if key had the value off, or if that
// is empty, any value; why is from [NewReason]. Call it from Build.
// Like ActsAs, it does nothing if the game lacks the option, or it has that
// value or a remark already.
func (c Config) NoEffect(key, off string, why error, others ...string) {
	if c.wantsRemark(key, off) {
		c.remark(NoEffect, c.text(key)+" does nothing", off, why, key, others)
	}
}

// ActsAs notes that the option key plays as if it had the value like.
func (c Config) ActsAs(key, like string, why error, others ...string) {
	if c.wantsRemark(key, like) {
		c.remark(ActsAs, c.text(key)+" acts as "+key+"="+like, like, why, key, others)
	}
}

// MayLock notes that with the option key, beside the others, a game may get stuck.
func (c Config) MayLock(key string, why error, others ...string) {
	if c.remarks != nil {
		c.remark(MayLock, c.text(key)+" may lock the game", "", why, key, others)
	}
}

func (c Config) wantsRemark(key, like string) bool {
	return c.remarks != nil && hasKey(c.offered(), key) && c.values[key] != like &&
		!slices.ContainsFunc(*c.remarks, func(r Remark) bool { return r.Code != MayLock && r.Keys[0] == key })
}

func (c Config) remark(code RemarkCode, text, like string, why error, key string, others []string) {
	keys, causes := []string{key}, []string(nil)
	for _, other := range others {
		if hasKey(c.offered(), other) && !slices.Contains(keys, other) {
			keys, causes = append(keys, other), append(causes, c.text(other))
		}
	}
	if causes != nil {
		text += " with " + strings.Join(causes, " ")
	}
	args := ArgsOf("option", c.text(key), "others", strings.Join(causes, " "))
	if code == ActsAs {
		args = args.With("like", key+"="+like)
	}
	remark := Remark{Code: code, Keys: keys, Like: like, Text: text, Args: args}
	if why != nil {
		remark.Why = reasonOf(why)
		remark.Text += ": " + remark.Why.Text
	}
	*c.remarks = append(*c.remarks, remark)
}
