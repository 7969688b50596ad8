package play

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"github.com/homeward-go/homeward/cli/internal/command"
	"github.com/homeward-go/homeward/locale"
	"github.com/homeward-go/homeward/variant"
)

// The program's own messages. Package locale has those about the game.
//
//go:embed words
var catalogues embed.FS

func init() {
	if err := locale.RegisterFS(catalogues); err != nil {
		panic(err)
	}
}

// preferredLanguages reads the environment as gettext does.
func preferredLanguages(getenv func(string) string) string {
	setting := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if name, _, _ := strings.Cut(setting, "."); name == "C" || name == "POSIX" {
		return ""
	}
	return getenv("LANGUAGE") + ":" + setting
}

// chooseLanguage takes the first of -lang, the catalogue of -words and the user's own.
func chooseLanguage(given, path, preferred string) (locale.Language, error) {
	if path != "" {
		added, err := command.Load(path, locale.Load)
		if err == nil {
			err = locale.Register(added)
		}
		if err != nil {
			return "", fmt.Errorf("-words: %w", err)
		}
		preferred = string(added.Language)
	}
	l, known := locale.Find(cmp.Or(given, preferred))
	if given != "" && !known {
		return "", fmt.Errorf("-lang: there is no language %.40q (known: %s); add one with -words", given, knownLanguages())
	}
	return l, nil
}

func knownLanguages() string {
	var known []string
	for _, l := range locale.Languages() {
		known = append(known, fmt.Sprintf("%s (%s)", l, l.Name()))
	}
	return strings.Join(known, ", ")
}

// A voice words the game and the program's own messages.
type voice struct{ locale.Printer }

func (s *session) voice() voice {
	p := locale.For(s.language, s.Game)
	p.AsTyped = true
	return voice{p}
}

// say returns one of the program's messages. The pairs are its arguments.
func (v voice) say(key locale.Key, pairs ...string) string {
	return v.Text("play."+key, variant.ArgsOf(pairs...))
}

func (v voice) join(items []string) string { return strings.Join(items, v.say("comma")) }

// byColour ignores the players' names.
func (v voice) byColour() voice {
	v.Names = nil
	return v
}

// tell prints one of the program's messages as a line.
func (s *session) tell(key locale.Key, pairs ...string) {
	fmt.Fprintln(s.out, s.voice().say(key, pairs...))
}
