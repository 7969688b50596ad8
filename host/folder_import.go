//go:build (unix && !aix && !solaris) || windows

package host

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"go.etcd.io/bbolt"
)

// A journal is a table as earlier releases kept it: a file, <id>.jsonl, with a
// line for each change.
type journal struct {
	path string
	Write
}

var (
	journalName = regexp.MustCompile(`^([\w.-]{1,64})\.jsonl$`)
	// drawnID is the form of the ids that those releases made up.
	drawnID = regexp.MustCompile(`^[0-9a-f]{32}$`)
)

// importBatch is how many journals go into one transaction.
const importBatch = 100

// importJournals moves a folder's journals into the database. A file goes only
// once its table is committed, so after a crash it simply begins again.
func (f *Folder) importJournals(dir string) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(files, importBatch) {
		var journals []journal
		for _, file := range batch {
			name := journalName.FindStringSubmatch(file.Name())
			if name == nil || file.IsDir() {
				continue
			}
			j, err := readJournal(filepath.Join(dir, file.Name()), name[1])
			if err == nil {
				journals = append(journals, j)
			} else if drawnID.MatchString(name[1]) {
				j.leave(err)
			}
		}
		if err := f.move(journals); err != nil {
			return err
		}
	}
	return nil
}

func (j journal) leave(why error) {
	slog.Warn("host: a table's file is left out of the database", "file", j.path, "error", why)
}

// readJournal drops a last line without its end, which was never answered. It
// knows a journal from another program's file by its first line.
func readJournal(path, id string) (journal, error) {
	j := journal{path, Write{ID: id}}
	info, err := os.Stat(path)
	if err != nil {
		return j, err
	}
	if !info.Mode().IsRegular() {
		return j, errors.New("it is not a plain file")
	}
	file, err := os.Open(path)
	if err != nil {
		return j, err
	}
	defer file.Close()
	for lines := bufio.NewReader(file); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return j, err
		}
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) == 0 {
			continue
		}
		if j.Changes == nil && !opensTable(line) {
			break
		}
		j.Changes = append(j.Changes, line)
	}
	if j.Changes == nil {
		return j, errors.New("its first line does not open a table")
	}
	j.Index = map[string]int64{Unindexed: info.ModTime().UnixMilli()}
	return j, nil
}

func opensTable(line []byte) bool {
	var first struct{ Rules, Secret string }
	return json.Unmarshal(line, &first) == nil && first.Rules != "" && first.Secret != ""
}

func (f *Folder) move(journals []journal) error {
	if len(journals) == 0 {
		return nil
	}
	var moved []string
	err := f.db.Update(func(tx *bbolt.Tx) error {
		for _, j := range journals {
			_, saved, err := readTable(tx, j.ID, 0)
			switch {
			case errors.Is(err, ErrNoTable):
				err = saveTable(tx, j.Write)
			case err == nil && !slices.EqualFunc(saved[:min(len(saved), len(j.Changes))], j.Changes, bytes.Equal):
				j.leave(errors.New("the database has other changes under its id"))
				continue
			}
			if err != nil {
				return err
			}
			moved = append(moved, j.path)
		}
		return nil
	})
	for i := 0; err == nil && i < len(moved); i++ {
		err = os.Remove(moved[i])
	}
	return err
}
