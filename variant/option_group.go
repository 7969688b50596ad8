package variant

import "slices"

// A SettingGroup is the heading under which a settings screen shows an option.
// A game may make up its own.
type SettingGroup string

// The groups that most games have a use for.
const (
	GroupPlayers   SettingGroup = "Players"
	GroupBoard     SettingGroup = "Board"
	GroupDice      SettingGroup = "Dice"
	GroupEntering  SettingGroup = "Getting out"
	GroupBlocking  SettingGroup = "Sharing and blocking"
	GroupCapturing SettingGroup = "Capturing"
	GroupFinishing SettingGroup = "Finishing"
	GroupOther     SettingGroup = "Other rules"
)

// Groups returns the preset's settings group by group, none empty, in the order
// to show them. A game's own groups come just before [GroupOther].
func (p Preset) Groups() [][]Setting {
	order := []SettingGroup{GroupPlayers, GroupBoard, GroupDice, GroupEntering, GroupBlocking, GroupCapturing, GroupFinishing, GroupOther}
	members := map[SettingGroup][]Setting{}
	for _, s := range p.Settings {
		if !slices.Contains(order, s.Group) {
			order = slices.Insert(order, len(order)-1, s.Group)
		}
		members[s.Group] = append(members[s.Group], s)
	}
	var groups [][]Setting
	for _, group := range order {
		if members[group] != nil {
			groups = append(groups, members[group])
		}
	}
	return groups
}
