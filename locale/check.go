package locale

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

// Check reports all that a language would say in English or leave unsaid, a line
// each: a message that it lacks, an argument that a message drops or makes up,
// a word that is nowhere defined, and a preset that its game lacks. Call it from
// a test.
//
// It goes by the English catalogues, so list your own reasons and events there,
// and by the presets and settings of the games that are imported.
func Check(l Language) error {
	shelf := registered()
	own := map[entry]string{}
	for _, wider := range slices.Backward(shelf.widening(l)) {
		maps.Copy(own, shelf[wider].messages)
	}
	if len(own) == 0 {
		return fmt.Errorf("there is no catalogue for %.40q", l)
	}
	c := checker{own: own, english: maps.Clone(shelf[English].messages), variants: map[string]string{"": ""}}
	for _, v := range variant.Variants() {
		for _, preset := range v.Presets() {
			c.variants[preset.Name] = preset.Variant
			if !slices.Contains(shelf.widening(l), English) {
				c.declare(preset)
			}
		}
	}
	var faults []error
	for _, at := range slices.SortedFunc(maps.Keys(c.english), entry.compare) {
		if _, imported := c.variants[at.game]; imported && c.lacks(at) {
			faults = append(faults, fmt.Errorf("%s lacks %v: %s", l, at, c.english[at]))
		}
	}
	for _, at := range slices.SortedFunc(maps.Keys(own), entry.compare) {
		for _, fault := range c.faultsOf(at) {
			faults = append(faults, fmt.Errorf("%s: %v %s", l, at, fault))
		}
	}
	return errors.Join(faults...)
}

type checker struct {
	own, english map[entry]string
	variants     map[string]string // of each preset
}

// declare adds what a preset says of itself to the English messages.
func (c checker) declare(preset variant.Preset) {
	add := func(key Key, english string) {
		if _, known := c.english[entry{key: key}]; !known && english != "" {
			c.english[entry{key: key}] = strings.ReplaceAll(strings.ReplaceAll(english, "{", "{{"), "%s", "{value}")
		}
	}
	has := func(key Key) bool {
		_, ok := c.lookUp(c.own, entry{preset.Name, key})
		return ok
	}
	need := func(english string, keys ...Key) {
		if !slices.ContainsFunc(keys[1:], has) {
			add(keys[0], english)
		}
	}
	add(Key("preset."+preset.Name), preset.Title)
	// A sentence belongs to the widest of all games, the variant and the preset that has it.
	for _, game := range []string{"", preset.Variant, preset.Name} {
		rules, _ := variant.Parse(game) // "" gives the zero Rules
		if game != "" {
			for _, o := range rules.Offers() {
				if _, known := c.lookUp(c.english, entry{game, Key("offer." + o.Name())}); !known {
					c.english[entry{game, Key("offer." + o.Name())}] = o.Text()
				}
			}
		}
		for _, s := range rules.Sentences() {
			if _, known := c.lookUp(c.english, entry{game, sentenceKey(s)}); !known && s.Text != "" {
				c.english[entry{game, sentenceKey(s)}] = s.Text
				add(groupKey(s.Group), string(s.Group))
			}
		}
	}
	for _, s := range preset.Settings {
		add(groupKey(s.Group), string(s.Group))
		add(settingKey(s, "title"), s.Title)
		add(settingKey(s, "help"), s.Help)
		add(settingKey(s, "rule"), s.Sentence)
		for value, help := range s.ValueHelp {
			add(settingKey(s, "rule."+value), help)
		}
		for _, value := range slices.AppendSeq(s.Values, maps.Keys(s.Words)) {
			if !isNumber(value) {
				need(label(value), valueKeys(s, value)...)
			}
		}
	}
}

// lookUp finds a message as a Printer does within one language.
func (c checker) lookUp(messages map[entry]string, at entry) (string, bool) {
	for _, game := range []string{at.game, c.variants[at.game], ""} {
		if template, ok := messages[entry{game, at.key}]; ok {
			return template, true
		}
	}
	return "", false
}

func (c checker) lacks(at entry) bool {
	if _, ok := c.own[at]; ok {
		return false
	}
	// A game that has its own word for a token in English needs one in every language.
	if at.key == wordPrefix+"token" {
		return true
	}
	if strings.HasPrefix(string(at.key), wordPrefix) {
		return false
	}
	if _, ok := c.lookUp(c.own, at); ok {
		return false
	}
	// A language need not have English's singular, and a game's own message may be under the game.
	if general, counted := at.general(); counted && !strings.HasPrefix(string(at.key), "setting.") {
		_, ok := c.lookUp(c.own, general)
		return !ok
	}
	return at.game != "" || !c.everyGameHas(at.key)
}

// everyGameHas reports whether a key about one game's setting or preset is under that game.
func (c checker) everyGameHas(key Key) bool {
	for game := range c.variants {
		_, ok := c.own[entry{game, key}]
		if ok && (key == Key("preset."+game) || strings.HasPrefix(string(key), "setting."+game+".")) {
			return true
		}
	}
	return false
}

// general returns the entry without its suffix, if that is a number or a plural form.
func (e entry) general() (entry, bool) {
	dot := strings.LastIndexByte(string(e.key), '.')
	suffix := string(e.key[dot+1:])
	if dot < 0 || !isNumber(suffix) && !slices.Contains([]string{"zero", "one", "two", "few", "many"}, suffix) {
		return e, false
	}
	return entry{e.game, e.key[:dot]}, true
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

func (c checker) faultsOf(at entry) (faults []string) {
	// A catalogue may also serve games that are not imported.
	game, _, _ := strings.Cut(at.game, "/")
	if _, known := c.variants[at.game]; !known && c.variants[game] != "" {
		faults = append(faults, "is for a preset that the game does not have")
	}
	for p := range partsOf(c.own[at]) {
		_, defined := c.lookUp(c.own, entry{at.game, p.wordKey()})
		if p.word != "" && !defined {
			faults = append(faults, fmt.Sprintf("uses {@%s}, but there is no %q", p.word, p.wordKey()))
		}
	}
	general, counted := at.general()
	model, known := c.lookUp(c.english, at)
	plural, hasPlural := c.lookUp(c.english, general)
	if !known && !hasPlural {
		return faults
	} else if !known {
		model = plural
	}
	used := argumentsOf(c.own[at])
	for _, arg := range argumentsOf(model) {
		// The number of a singular may be spelt out.
		if !slices.Contains(used, arg) && (!counted || arg != "n") {
			faults = append(faults, fmt.Sprintf("lacks {%s}", arg))
		}
	}
	for _, arg := range used {
		if !slices.Contains(argumentsOf(model+plural), arg) {
			faults = append(faults, fmt.Sprintf("has {%s}, which the English does not", arg))
		}
	}
	return faults
}

// argumentsOf lists a template's arguments, each with its format.
func argumentsOf(template string) (args []string) {
	for p := range partsOf(template) {
		if arg := strings.TrimSuffix(p.arg+":"+string(p.format), ":"); arg != "" && !slices.Contains(args, arg) {
			args = append(args, arg)
		}
	}
	return args
}
