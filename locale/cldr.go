//go:build !js

package locale

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// closest returns the candidate that suits a language best. It keeps to that
// language: what else a person reads is for their list to say.
func closest(wanted Language, candidates []Language) (Language, bool) {
	tag, err := language.All.Parse(string(wanted))
	base, sure := tag.Base()
	if err != nil || sure != language.Exact {
		return "", false
	}
	var kin []Language
	var tags []language.Tag
	for _, l := range candidates {
		other, err := language.All.Parse(string(l))
		if otherBase, _ := other.Base(); err == nil && otherBase == base {
			kin, tags = append(kin, l), append(tags, other)
		}
	}
	if kin == nil {
		return "", false
	}
	_, i, _ := language.NewMatcher(tags).Match(tag)
	return kin[i], true
}

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// pluralForm returns CLDR's name for the form that a number takes.
func pluralForm(l Language, n int) string {
	return formNames[plural.Cardinal.MatchPlural(language.Make(string(l)), n, 0, 0, 0, 0)]
}
