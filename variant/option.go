package variant

import (
	"github.com/homeward-go/homeward/board"
	"github.com/homeward-go/homeward/internal/words"
)

// An Option is one choice among a variant's rules. Variant packages wrap these
// in functions that read as the rule is spoken, such as ludo.Players(2). Of two
// options with one key the later wins. The zero Option does nothing.
type Option struct {
	key, value string
	preset     string
	rule       *Rule
	board      *board.Board
	hasBoard   bool
}

// Set returns the option that the text key=value stands for.
func Set(key, value string) Option {
	return Option{key: words.Clean(key), value: words.Clean(value)}
}

// UsePreset returns the option that starts from a preset, by its full name. It
// applies before the other options wherever it stands.
func UsePreset(name string) Option { return Option{preset: words.Clean(name)} }

// With returns an option that adds a rule after the variant's own. Rules made
// with it have no text, and their games cannot be saved, unless it is part of a
// preset: see [Variant.Register].
func With(rule Rule) Option { return Option{rule: &rule} }

// OnBoard returns an option that replaces the variant's board with a copy of b.
// Like [With], it needs a preset to have a text.
func OnBoard(b *board.Board) Option {
	if b != nil {
		b = b.Clone()
	}
	return Option{board: b, hasBoard: true}
}
