package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

func loadGame(path string) (*variant.Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("-load: %w", err)
	}
	defer file.Close()
	game, err := variant.Load(file)
	if err != nil {
		return nil, fmt.Errorf("-load %s: %w", path, err)
	}
	return game, nil
}

// checkSavePath keeps a repeated command from wiping out yesterday's game.
func checkSavePath(path, loaded string) error {
	existing, err := os.Stat(path)
	if err != nil || existing.Size() == 0 || !existing.Mode().IsRegular() {
		return nil // saving reports whatever is wrong
	}
	if source, err := os.Stat(loaded); err == nil && os.SameFile(existing, source) {
		return nil
	}
	return fmt.Errorf("-save %s: the file exists; go on with it by -load, or remove it", path)
}

func (s *session) save() error {
	if s.savePath == "" {
		return nil
	}
	marshal := s.game.MarshalText
	if strings.EqualFold(filepath.Ext(s.savePath), ".json") {
		marshal = s.game.MarshalJSON
	}
	record, err := marshal()
	if err == nil {
		err = replaceFile(s.savePath, record)
	}
	if err != nil {
		return fmt.Errorf("-save %s: %w", s.savePath, err)
	}
	return nil
}

// replaceFile writes beside the file and renames, so that a crash cannot leave
// half a game.
func replaceFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".homeward-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
