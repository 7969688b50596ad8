package locale

import (
	"slices"
	"strings"
	"sync"
	"syscall/js"
)

// JavaScript has CLDR's data in Intl, so x/text's copy, 106 KB compressed, stays
// out of the download. The functions here answer as those of cldr.go do.

// closest prefers the same script, then the same region, then its group.
func closest(wanted Language, candidates []Language) (best Language, found bool) {
	want, ok := likely(wanted)
	most := -1
	for _, l := range candidates {
		have, known := likely(l)
		if !ok || !known || have.base != want.base {
			continue
		}
		score := 0
		for _, same := range []bool{have.script == want.script, have.region == want.region, have.abroad() == want.abroad()} {
			if score *= 2; same {
				score++
			}
		}
		if score > most {
			best, most = l, score
		}
	}
	return best, most >= 0
}

type subtags struct{ base, script, region string }

// likely fills in the script and the region that a tag leaves out.
func likely(l Language) (subtags, bool) {
	tag, ok := intl("Locale", l)
	if !ok || strings.HasPrefix(string(l), "und") {
		return subtags{}, false
	}
	tag = tag.Call("maximize")
	return subtags{tag.Get("language").String(), tag.Get("script").String(), tag.Get("region").String()}, true
}

// homelands has the languages that CLDR parts into two groups of regions, each
// with its smaller group. Intl does not tell them.
var homelands = map[string]string{
	"en": "AS GU MH MP PR UM US VI",
	"es": "EA ES GQ IC PH",
	"pt": "BR",
	"zh": "HK MO",
}

func (t subtags) abroad() bool { return !slices.Contains(strings.Fields(homelands[t.base]), t.region) }

var pluralRules sync.Map // of each Language

func pluralForm(l Language, n int) string {
	rules, known := pluralRules.Load(l)
	if !known {
		// For a language that it lacks, Intl would use the system's.
		if made, ok := intl("PluralRules", l); ok && js.Global().Get("Intl").Get("PluralRules").Call("supportedLocalesOf", string(l)).Length() > 0 {
			rules = made
		}
		pluralRules.Store(l, rules)
	}
	if rules, ok := rules.(js.Value); ok {
		return rules.Call("select", n).String()
	}
	return "other"
}

// intl makes an object of one of Intl's classes, which throw for a tag that is not well formed.
func intl(class string, l Language) (object js.Value, ok bool) {
	defer func() { ok = recover() == nil }()
	return js.Global().Get("Intl").Get(class).New(string(l)), true
}
