package ai

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/homeward-go/homeward/variant"
)

var (
	errNoRules     = errors.New("ai: there are no rules")
	errNoGame      = errors.New("ai: there is no game")
	errNoMoves     = errors.New("ai: there is no move to choose")
	errOtherGame   = errors.New("ai: the state is another game's")
	errNilBotFunc  = errors.New("ai: the BotFunc is nil")
	errNoEvaluator = errors.New("ai: the evaluator is a nil pointer or function")
)

// checkState refuses a state that the rules did not make.
func checkState(r variant.Rules, s variant.State) error {
	if r == (variant.Rules{}) {
		return errNoRules
	}
	switch own, err := variant.ParseState(r, s.String()); {
	case err != nil:
		return fmt.Errorf("%w: %w", errOtherGame, err)
	case own != s:
		return fmt.Errorf("%w: %q did not make %v", errOtherGame, r, s)
	}
	return nil
}

// checkRange checks a bot's field, for which 0 means the default.
func checkRange(key string, n, most int) error {
	if n < 0 || n > most {
		return fmt.Errorf("ai: %s must be from 1 to %d, or 0 for the default, not %d", key, most, n)
	}
	return nil
}

func checkEvaluator(e Evaluator) error {
	if _, optional := e.(*Weights); !optional && holdsNil(e) {
		return errNoEvaluator
	}
	return nil
}

// holdsNil reports whether an interface holds a nil pointer or function, as one
// does that was given the result of a failed call.
func holdsNil(x any) bool {
	v := reflect.ValueOf(x)
	return (v.Kind() == reflect.Pointer || v.Kind() == reflect.Func) && v.IsNil()
}
