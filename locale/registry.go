package locale

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"
)

//go:embed catalogues/*.json
var builtIn embed.FS

// A book is all that has been registered for a language.
type book struct {
	name     string
	messages map[entry]string
}

// A shelf is never changed once it is in the registry, so readers need no lock.
type shelf map[Language]book

var registry struct {
	sync.Mutex
	shelf shelf
}

// registered reads the built-in catalogues when they are first needed.
func registered() shelf {
	registry.Lock()
	defer registry.Unlock()
	return registeredLocked()
}

func registeredLocked() shelf {
	if registry.shelf == nil {
		catalogues, err := loadAll(builtIn)
		if err != nil {
			panic("locale: " + err.Error())
		}
		registry.shelf = shelf{}.with(catalogues)
	}
	return registry.shelf
}

func (s shelf) with(catalogues []Catalogue) shelf {
	s = maps.Clone(s)
	for _, c := range catalogues {
		l := c.Language.clean()
		b := book{name: cmp.Or(c.Name, s[l].name), messages: map[entry]string{}}
		maps.Copy(b.messages, s[l].messages)
		maps.Copy(b.messages, c.entries())
		s[l] = b
	}
	return s
}

// Register adds catalogues to those that every [Printer] uses. A message takes
// the place of an earlier one with the same language, game and key. After an
// error, nothing has been added.
func Register(catalogues ...Catalogue) error {
	for _, c := range catalogues {
		if err := c.check(); err != nil {
			return err
		}
	}
	registry.Lock()
	defer registry.Unlock()
	registry.shelf = registeredLocked().with(catalogues)
	return nil
}

// RegisterFS registers every .json file under fsys, such as an embed.FS, in the
// order of their paths.
func RegisterFS(fsys fs.FS) error {
	catalogues, err := loadAll(fsys)
	if err != nil {
		return err
	}
	return Register(catalogues...)
}

func loadAll(fsys fs.FS) (catalogues []Catalogue, _ error) {
	err := fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() || !strings.EqualFold(path.Ext(name), ".json") {
			return err
		}
		file, err := fsys.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		c, err := Load(file)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		catalogues = append(catalogues, c)
		return nil
	})
	if err == nil && catalogues == nil {
		err = errors.New("there is no .json file")
	}
	return catalogues, err
}
