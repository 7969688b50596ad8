package ludo

import (
	"errors"

	"github.com/homeward-go/homeward/variant"
)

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
		spec.Rules = append(spec.Rules, variant.Rule{AfterMove: func(_ variant.Rules, _ variant.State, p variant.Path) (c variant.Change) {
			if p.Captures() != 0 {
				c.Bonus = steps
			}
			return c
		}})
	}
	if steps := c.Int("goal-bonus"); steps > 0 {
		spec.Rules = append(spec.Rules, variant.Rule{AfterMove: func(r variant.Rules, _ variant.State, p variant.Path) (c variant.Change) {
			if r.Board().Home(p.To()) && !r.Board().Home(p.From()) {
				c.Bonus = steps
			}
			return c
		}})
	}
	if c.Value("bank") == "all" {
		return needsNoBonus(c, "bank")
	}
	return nil
}

func needsNoBonus(c variant.Config, key string) error {
	return errors.Join(c.Needs(key, "capture-bonus", "0"), c.Needs(key, "goal-bonus", "0"))
}
