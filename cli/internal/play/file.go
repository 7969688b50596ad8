package play

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/homeward-go/homeward/internal/wholefile"
)

// checkSavePath keeps a repeated command from wiping out yesterday's game.
func checkSavePath(path, loaded string) error {
	existing, err := os.Stat(path)
	if err != nil || existing.Size() == 0 || !existing.Mode().IsRegular() {
		return wholefile.Check(path)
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
	marshal := s.Game.MarshalText
	if strings.EqualFold(filepath.Ext(s.savePath), ".json") {
		marshal = s.Game.MarshalJSON
	}
	record, err := marshal()
	if err == nil {
		err = wholefile.Write(s.savePath, record, 0o600)
	}
	if err != nil {
		return fmt.Errorf("-save %s: %w", s.savePath, err)
	}
	return nil
}
