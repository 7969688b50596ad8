package ludo

import "github.com/homeward-go/homeward/variant"

// CaptureBonus sets the count, from 0 to 30, that a move earns by capturing.
func CaptureBonus(steps int) Option { return set("capture-bonus", steps) }

// GoalBonus sets the count, from 0 to 30, that a move earns by bringing a token home.
func GoalBonus(steps int) Option { return set("goal-bonus", steps) }

var (
	captureBonusSetting = variant.Setting{
		Key: "capture-bonus", Title: "Capture bonus", Group: variant.GroupCapturing, Kind: variant.Number, Max: 30, Default: "0",
		Help:     "The extra count that a capture earns.",
		Sentence: "A capture earns an extra move of %s.",
	}
	goalBonusSetting = variant.Setting{
		Key: "goal-bonus", Title: "Home bonus", Group: variant.GroupFinishing, Kind: variant.Number, Max: 30, Default: "0",
		Help:     "The extra count that bringing a token home earns.",
		Sentence: "Bringing a token home earns an extra move of %s.",
	}
)

func addBonuses(c variant.Config, spec *variant.Spec) error {
	if steps := c.Int("capture-bonus"); steps > 0 {
		spec.Rules = append(spec.Rules, variant.Rule{Land: rewardCapture, Bonus: steps, Watch: variant.WatchCaptured})
	}
	if steps := c.Int("goal-bonus"); steps > 0 {
		spec.Rules = append(spec.Rules, variant.Rule{Land: rewardHome, Bonus: steps, Watch: variant.WatchNothing})
	}
	return nil
}

func rewardCapture(_ variant.Rules, _ variant.State, _ variant.Path, l variant.Landing) variant.Landing {
	l.Bonus = l.Captures != 0
	return l
}

func rewardHome(r variant.Rules, _ variant.State, p variant.Path, l variant.Landing) variant.Landing {
	l.Bonus = r.Board().Home(p.To()) && !r.Board().Home(p.From())
	return l
}
