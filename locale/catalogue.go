package locale

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/internal/words"
)

// A Key names a message, as in "event.captured" or "reason.exact".
type Key string

// Messages holds templates by their keys. In a template,
//
//	{name}               is an argument
//	{name:seat}          is the name of a seat, or of several
//	{name:and} {name:or} is a list
//	{name:option}        is an option, or several; {name:or-option} joins them by "or"
//	{@token} {@Token}    is the message "word.token", plain or with a capital
//	{{                   is a brace
//
// Before a key, the same with "." and a suffix is tried: first the argument
// "case", then "n", and then the plural form that n takes in the language, which
// is zero, one, two, few, many or other. A case may have such suffixes too.
type Messages map[Key]string

// A Catalogue holds some or all of the messages of one language.
type Catalogue struct {
	Language Language `json:"language"`
	Name     string   `json:"name,omitempty"`   // the language's name for itself
	Source   string   `json:"source,omitempty"` // who or what wrote it
	Messages Messages `json:"messages,omitempty"`
	// Games has, by the name of a variant or a preset, the messages that only
	// it has, or that it words in its own way.
	Games map[string]Messages `json:"games,omitempty"`
}

const (
	maxCatalogue = 4 << 20
	maxTemplate  = 2000
)

// Load reads a catalogue from JSON of at most 4 MiB, and checks its templates.
func Load(r io.Reader) (Catalogue, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxCatalogue+1))
	if err != nil {
		return Catalogue{}, err
	}
	if len(data) > maxCatalogue {
		return Catalogue{}, fmt.Errorf("the catalogue has more than %d bytes", maxCatalogue)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := words.CheckJSON(data); err != nil {
		return Catalogue{}, err
	}
	var c Catalogue
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil {
		return Catalogue{}, located(data, err)
	}
	if rest := bytes.TrimSpace(data[decoder.InputOffset():]); len(rest) > 0 {
		return Catalogue{}, fmt.Errorf("line %d: there is more after the catalogue", words.LineAt(data, int(decoder.InputOffset())))
	}
	if err := c.check(); err != nil {
		return Catalogue{}, err
	}
	return c, nil
}

func located(data []byte, err error) error {
	var syntax *json.SyntaxError
	var wrongType *json.UnmarshalTypeError
	switch {
	case errors.As(err, &syntax):
		return fmt.Errorf("line %d: %w", words.LineAt(data, int(syntax.Offset)-1), err)
	case errors.As(err, &wrongType):
		return fmt.Errorf("line %d: a JSON %s does not belong there", words.LineAt(data, int(wrongType.Offset)-1), wrongType.Value)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the catalogue is empty or cut short")
	}
	return err
}

func (c Catalogue) check() error {
	var faults []error
	if !c.Language.clean().valid() {
		faults = append(faults, fmt.Errorf(`the language is %s; give a tag such as "fr" or "pt-BR"`, words.Quote(string(c.Language))))
	}
	if !words.Printable(c.Name) {
		faults = append(faults, errors.New("the name has a control character"))
	}
	entries := c.entries()
	for _, at := range slices.SortedFunc(maps.Keys(entries), entry.compare) {
		if err := checkTemplate(entries[at]); err != nil {
			faults = append(faults, fmt.Errorf("%v: %w", at, err))
		}
	}
	return words.JoinFaults(faults...)
}

// An entry is where a message stands in a language.
type entry struct {
	game string // or "" for every game
	key  Key
}

func (e entry) String() string {
	if e.game == "" {
		return fmt.Sprintf("%.100q", e.key)
	}
	return fmt.Sprintf("%.100q of %.100q", e.key, e.game)
}

func (e entry) compare(other entry) int {
	return slices.Compare([]string{e.game, string(e.key)}, []string{other.game, string(other.key)})
}

func (c Catalogue) entries() map[entry]string {
	entries := map[entry]string{}
	add := func(game string, messages Messages) {
		for key, template := range messages {
			entries[entry{words.Clean(game), Key(strings.TrimSpace(string(key)))}] = template
		}
	}
	for game, messages := range c.Games {
		add(game, messages)
	}
	add("", c.Messages)
	return entries
}
