package ai

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// A kind is a bot's name, the keys of its options, and how to make it from them.
type kind struct {
	name  string
	keys  []string
	build func(o *botOptions) Bot
}

var kinds = []kind{
	{"easy", nil, func(*botOptions) Bot { return Easy }},
	{"medium", nil, func(*botOptions) Bot { return Medium }},
	{"hard", nil, func(*botOptions) Bot { return Hard }},
	{"random", nil, func(*botOptions) Bot { return Random{} }},
	{"heuristic", nil, func(*botOptions) Bot { return Heuristic{} }},
	{"expectimax", []string{"depth", "evaluator", "playouts"}, func(o *botOptions) Bot {
		return Expectimax{Depth: o.number("depth", maxDepth), Evaluator: o.evaluator()}
	}},
	{"mcts", []string{"playouts"}, func(o *botOptions) Bot { return MCTS{Playouts: o.number("playouts", maxPlayouts)} }},
	{"expert", []string{"depth"}, func(o *botOptions) Bot { return Expert{Depth: o.number("depth", maxDepth)} }},
}

// Parse returns the bot that a text names. Every option may be left out.
//
//	easy
//	medium
//	hard
//	random
//	heuristic
//	expectimax depth=2 evaluator=heuristic
//	expectimax depth=1 evaluator=rollout playouts=1000
//	expectimax depth=2 evaluator=expert
//	mcts playouts=1000
//	expert depth=2
//
// Letter case and spacing do not matter. The error reports every fault.
func Parse(text string) (Bot, error) {
	fields, err := words.Fields(text)
	if err != nil {
		return nil, fmt.Errorf("bot: %w", err)
	}
	names := make([]string, len(kinds))
	for i, k := range kinds {
		names[i] = k.name
	}
	if len(fields) == 0 || fields[0].HasValue {
		return nil, fmt.Errorf("a bot's text starts with its name: %s", strings.Join(names, ", "))
	}
	i := slices.Index(names, fields[0].Key)
	if i < 0 {
		return nil, words.Unknown("bot", fields[0].Key, names)
	}
	o := kinds[i].read(fields[1:])
	bot := kinds[i].build(o)
	if err := words.JoinFaults(o.faults...); err != nil {
		return nil, fmt.Errorf("bot %s: %w", names[i], err)
	}
	return bot, nil
}

// botOptions holds the options of a text, and collects what is wrong with them.
type botOptions struct {
	values map[string]string
	faults []error
}

func (k kind) read(fields []words.Field) *botOptions {
	o := &botOptions{values: map[string]string{}}
	for _, f := range fields {
		switch {
		case k.keys == nil:
			o.faults = append(o.faults, fmt.Errorf("it has no options, but got %s", words.Quote(f.Key)))
		case !slices.Contains(k.keys, f.Key):
			o.faults = append(o.faults, words.Unknown("option", f.Key, k.keys))
		case f.Value == "":
			o.faults = append(o.faults, fmt.Errorf("%s needs a value, as in %s=VALUE", f.Key, f.Key))
		case o.values[f.Key] != "":
			o.faults = append(o.faults, fmt.Errorf("%s is given twice", f.Key))
		default:
			o.values[f.Key] = f.Value
		}
	}
	return o
}

// number returns an option from 1 to most, or 0 if it is left out.
func (o *botOptions) number(key string, most int) int {
	text, ok := o.values[key]
	if !ok {
		return 0
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		o.faults = append(o.faults, fmt.Errorf("%s must be a whole number from 1 to %d, not %s", key, most, words.Quote(text)))
	}
	return n
}

func (o *botOptions) evaluator() Evaluator {
	name, n := o.values["evaluator"], o.number("playouts", maxPlayouts)
	if name == "rollout" {
		return Rollout{Playouts: n}
	}
	if n != 0 {
		o.faults = append(o.faults, errors.New("playouts needs evaluator=rollout"))
	}
	switch name {
	case "expert":
		return Expert{}
	case "", "heuristic":
	default:
		o.faults = append(o.faults, words.Unknown("evaluator", name, []string{"heuristic", "expert", "rollout"}))
	}
	return nil
}

func optionText(key string, n int) string {
	if n == 0 {
		return ""
	}
	return " " + key + "=" + strconv.Itoa(n)
}
