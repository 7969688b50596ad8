package locale

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/variant"
)

// Preset returns a preset with its title and its settings in the language. The
// settings are in the order of their groups, which Groups then keeps. If the
// Printer has no rules, it uses the preset's words.
func (p Printer) Preset(preset variant.Preset) variant.Preset {
	s := p.speaker()
	if p.Rules == (variant.Rules{}) {
		s.games = []string{preset.Name, preset.Variant, ""}
	}
	title, _ := s.find(Key("preset."+preset.Name), nil)
	preset.Title, preset.Settings = cmp.Or(title, preset.Title), slices.Concat(preset.Groups()...)
	for i, setting := range preset.Settings {
		preset.Settings[i] = s.setting(setting)
	}
	return preset
}

// Setting returns a setting with its Title, Group, Help, Sentence and ValueHelp
// in the language. Its messages are "group." and the group, and "setting.", its
// Code and ".title", ".help", ".rule" and ".rule.VALUE".
func (p Printer) Setting(setting variant.Setting) variant.Setting {
	return p.speaker().setting(setting)
}

func settingKey(setting variant.Setting, part string) Key {
	return Key("setting." + setting.Code + "." + part)
}

func groupKey(group variant.SettingGroup) Key {
	return Key("group." + strings.ReplaceAll(strings.ToLower(string(group)), " ", "-"))
}

// or returns a message, or else the English that its game declares.
func (s speaker) or(key Key, args values, english string) string {
	if text, ok := s.find(key, args); ok && english != "" {
		return text
	}
	return s.fallBack(english)
}

func (s speaker) setting(setting variant.Setting) variant.Setting {
	setting.Title = s.or(settingKey(setting, "title"), nil, setting.Title)
	setting.Group = variant.SettingGroup(s.or(groupKey(setting.Group), nil, string(setting.Group)))
	setting.Help = s.or(settingKey(setting, "help"), nil, setting.Help)
	setting.Sentence = s.or(settingKey(setting, "rule"), values{"value": "%s"}, setting.Sentence)
	setting.ValueHelp = maps.Clone(setting.ValueHelp)
	for value, help := range setting.ValueHelp {
		setting.ValueHelp[value] = s.or(settingKey(setting, "rule."+value), nil, help)
	}
	return setting
}

// Value returns a label for a value of a setting, or for each in a list. Its
// message is "setting.", the setting's Code and ".value.VALUE", or else "value.VALUE".
func (p Printer) Value(setting variant.Setting, value string) string {
	return p.speaker().value(setting, value)
}

func valueKeys(setting variant.Setting, value string) []Key {
	keys := []Key{settingKey(setting, "value."+value), Key("value." + value)}
	if seat, err := board.ParseSeat(value); err == nil && seat.String() == value {
		keys = append(keys, Key("seat."+value))
	}
	return keys
}

func (s speaker) value(setting variant.Setting, list string) string {
	return strings.Join(each(items(list), func(value string) string {
		// The language's general word is better than English for this setting.
		for _, l := range s.languages {
			for _, key := range valueKeys(setting, value) {
				if s.has(l, key) {
					return s.text(key, nil)
				}
			}
		}
		return label(value)
	}), s.text("list.comma", nil))
}

func (s speaker) has(l Language, key Key) bool {
	return slices.ContainsFunc(s.games, func(game string) bool {
		_, ok := s.shelf[l].messages[entry{game, key}]
		return ok
	})
}

func (s speaker) settingOf(key string) (variant.Setting, bool) {
	settings := s.Rules.Preset().Settings
	i := slices.IndexFunc(settings, func(setting variant.Setting) bool { return setting.Key == key })
	if i < 0 {
		return variant.Setting{}, false
	}
	return settings[i], true
}

// option words a key, or key=value.
func (s speaker) option(typed string) string {
	key, value, hasValue := strings.Cut(typed, "=")
	setting, ok := s.settingOf(key)
	if !ok || s.AsTyped {
		return typed
	}
	args := values{"title": cmp.Or(s.or(settingKey(setting, "title"), nil, setting.Title), key), "value": s.value(setting, value)}
	if !hasValue {
		return s.text("shown.key", args)
	}
	return s.text("shown.option", args)
}

// Explain says what an option does in the Printer's rules, in whole sentences,
// for a page of the rules in force. It returns "" if the game does not offer the
// option, if its value only turns a rule off, or if it has no effect here.
func (p Printer) Explain(key string) string {
	s := p.speaker()
	setting, ok := s.settingOf(key)
	if !ok {
		return ""
	}
	return s.explain(setting, p.Rules.InForce(key))
}

func (s speaker) explain(setting variant.Setting, value string) string {
	if value == "" {
		return ""
	}
	setting = s.setting(setting)
	help, hasHelp := setting.ValueHelp[value]
	list := items(value)
	if whole, isWord := setting.Words[value]; isWord {
		list = items(whole)
	}
	switch {
	case setting.Kind == variant.Switch && value == "on":
		return cmp.Or(help, setting.Help)
	case setting.Kind == variant.Switch:
		return help
	case value == "off", value == "0", len(list) == 0:
		return ""
	case hasHelp:
		return help
	}
	if helps := each(list, func(item string) string { return setting.ValueHelp[item] }); !slices.Contains(helps, "") {
		return strings.Join(helps, s.text("list.sentences", nil))
	}
	either := s.list(asAny, each(list, func(item string) string { return s.value(setting, item) }))
	if setting.Sentence == "" {
		return s.Sentence(s.text("because", values{"clause": cmp.Or(setting.Title, setting.Key), "reason": either}))
	}
	return s.or(settingKey(setting, "rule"), values{"value": either, "n": value}, strings.ReplaceAll(setting.Sentence, "%s", either))
}
